"""Which tips the player has read. Losing this file only shows them again, so it never complains."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.storage.files import FORMAT, StorageError, home, write_safely


class _File(Struct):
    format: int
    seen: list[str]


def _path() -> Path:
    return home() / "tips.json"


def load() -> set[str]:
    try:
        return set(msgspec.json.decode(_path().read_bytes(), type=_File).seen)
    except (OSError, ValueError, RecursionError):
        return set()


def save(seen: set[str]) -> None:
    with suppress(StorageError):
        write_safely(_path(), msgspec.json.encode(_File(FORMAT, sorted(seen))), keep_previous=False)
