"""``python -m tests.formats`` writes down new keys and new versions. It refuses what breaks."""

import sys

from tests.formats.shapes import ROOTS, advice, as_toml, describe, file_of

refusals = []
for name in ROOTS:
    breaks, what = advice(name)
    if breaks and file_of(name).exists():
        refusals.append(what)
    elif what:
        file_of(name).write_text(as_toml(describe(name)), "utf-8")
sys.exit("\n".join(refusals) or 0)
