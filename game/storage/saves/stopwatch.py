"""The time played, kept beside a journal so that leaving refunds none since the last move."""

import re
from contextlib import suppress
from pathlib import Path

NAME = "clock"
_DIGITS = 12


def read(folder: Path) -> int:
    """In milliseconds. Without it, the journal's time stands."""
    try:
        found = re.fullmatch(rb"[0-9]{%d}" % _DIGITS, (folder / NAME).read_bytes())
    except OSError:
        return 0
    return int(found[0]) if found else 0


def write(folder: Path, ms: int) -> None:
    """In place and at one length, so that a kill cannot leave it empty."""
    path = folder / NAME
    with suppress(OSError), path.open("r+b" if path.exists() else "wb") as file:
        file.write(b"%0*d" % (_DIGITS, ms))
        file.truncate()
