"""What the player has met, and won with. It is only shown, so losing it never brings an error."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.storage import formats
from game.storage.files import StorageError, home, write_safely


class Marks(Struct):
    """Each is a kind and an id, as in ``monster.rat``."""

    format: int = formats.CODEX.version
    met: set[str] = set()
    won: set[str] = set()


def _path() -> Path:
    return home() / "codex.json"


def load() -> Marks:
    try:
        document = formats.CODEX.upgrade(msgspec.json.decode(_path().read_bytes()), _path())
        return msgspec.convert(document, Marks)
    except (OSError, StorageError, ValueError, RecursionError):
        return Marks()


def add(met: Iterable[str], won: Iterable[str] = ()) -> None:
    before = load()
    after = Marks(met=before.met.union(met), won=before.won.union(won))
    if after != before:
        with suppress(StorageError):
            write_safely(_path(), msgspec.json.encode(after, order="sorted"), keep_previous=False)
