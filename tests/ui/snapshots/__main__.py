"""``python -m tests.ui.snapshots`` renews the snapshots. Read their diff before committing it."""

import os
import tempfile

from tests.ui.snapshots.pages import PAGES, file_of, text_of

for name in PAGES:
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEEPWICK_HOME"] = home
        file_of(name).write_text(text_of(name), "utf-8")
