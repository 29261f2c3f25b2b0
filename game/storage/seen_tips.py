"""Which tips the player has read. Losing this file only shows them again, so it never complains."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.storage import formats
from game.storage.files import StorageError, home, write_safely


class TipsFile(Struct):
    format: int
    seen: list[str]


def _path() -> Path:
    return home() / "tips.json"


def load() -> set[str]:
    try:
        document = formats.TIPS.upgrade(msgspec.json.decode(_path().read_bytes()), _path())
        return set(msgspec.convert(document, TipsFile).seen)
    except (OSError, StorageError, ValueError, RecursionError):
        return set()


def save(seen: set[str]) -> None:
    with suppress(StorageError):
        write_safely(
            _path(),
            msgspec.json.encode(TipsFile(formats.TIPS.version, sorted(seen))),
            keep_previous=False,
        )
