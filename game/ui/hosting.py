"""What is different for a visitor, whose files are on somebody else's machine."""

import re
import sys

from game.storage.files import StorageError, home

MOST_MB = 50


def require_room() -> None:
    used = sum(path.stat().st_size for path in home().rglob("*") if path.is_file())
    if used > MOST_MB * 10**6:
        raise StorageError(
            f"Your runs fill the {MOST_MB} MB that this server gives each visitor. "
            "Download what you want to keep, and delete some under Saved runs or Records."
        )


def for_a_visitor(text: str) -> str:
    """Trouble with a file is the host's to mend, and its path is the host's to know."""
    host = home().parents[1]
    if str(host) not in text:
        return text
    print(f"deepwick: a visitor was told: {text}", file=sys.stderr, flush=True)
    return re.sub(rf"{re.escape(str(host))}\S*?(?=[:;,.]?(\s|$))", "a file on the server", text)
