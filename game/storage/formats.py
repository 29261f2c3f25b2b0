"""The version of each kind of stored file, and the migrations that bring an older one up to it.

A migration takes a file's plain data from one version to the next. It must not use today's
classes, which will move on. ``tests/formats`` writes down each version's keys, and fails when a
change to a class needs a migration here.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.storage import snapshot_2_to_3
from game.storage.files import TooNew

Document = dict[str, Any]


class Format(Struct, frozen=True):
    migrations: tuple[Callable[[Document], Document], ...] = ()
    """The first is from version 1 to 2, and so on."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def upgrade(self, document: Any, path: Path) -> Document:
        """Raises ``TooNew``, or ``ValueError`` if the data is not of the version that it says."""
        version = document.get("format") if isinstance(document, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("its `format` must be a whole number from 1")
        if version > self.version:
            raise TooNew(f"{path} was saved by a newer Deepwick; upgrade to open it")
        try:
            for migrate in self.migrations[version - 1 :]:
                document = migrate(document)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"it is not in format {version}") from error
        return {**document, "format": self.version}


_STOCK_OF_FORMAT_1 = {"21a6f01801929bcd": "adde862864847592"}
"""The released core pack's old digest, and its new one. Any other is worked out from its copy."""


def _journal_1_to_2(header: Document) -> Document:
    """Format 1's ``content`` was a digest of prose and all, which now only names the copy."""
    return header | {
        "version": "0.1.0",
        "hashing": 1,
        "copy": f"1-{header.get('content', '')}",
        "content": _STOCK_OF_FORMAT_1.get(header.get("content", ""), ""),
    }


def _snapshot_1_to_2(snapshot: Document) -> Document:
    """Format 1 kept each event of the log as a string of JSON."""
    log = []
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        log = [list(map(msgspec.json.decode, news)) for news in snapshot["log"]]
    kept = {key: value for key, value in snapshot.items() if key != "checksum"}
    return kept | {"hashing": 1, "log": log}


def _content_1_to_2(copy: Document) -> Document:
    """Format 1 knew a monster's attacks and abilities by their names, and its snapshots do."""

    def with_ids(monster: Document) -> Document:
        return monster | {
            key: [{"id": _value_of("name", part)} | part for part in monster[key]]
            for key in ("attacks", "abilities")
            if key in monster
        }

    monsters = {name: with_ids(keys) for name, keys in copy["tables"]["monster"].items()}
    return copy | {"tables": copy["tables"] | {"monster": monsters}}


def _only_new_keys(document: Document) -> Document:
    """The version rose so that an older release refuses keys that it does not know."""
    return document


def _value_of(key: str, table: Document) -> Any:
    """An author may have written the key in any case."""
    return {written.strip().lower(): value for written, value in table.items()}[key]


JOURNAL = Format((_journal_1_to_2, _only_new_keys))
"""A replay holds a journal's lines, and has its version. The migrations are given the header."""
SNAPSHOT = Format((_snapshot_1_to_2, snapshot_2_to_3.migrate))
CONTENT = Format((_content_1_to_2, _only_new_keys))
"""Old words in a pack are put into today's as it is read, in a copy as in an author's file."""
SETTINGS = Format((_only_new_keys, _only_new_keys))
TIPS = Format()
CODEX = Format()
