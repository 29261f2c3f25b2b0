"""A run's own copy of its content, so that changing or removing a pack cannot affect it.

A replay holds its copy. Saves share theirs, one file for each content, in the ``content`` folder.
"""

import gzip
import hashlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import msgspec
import tomli
from msgspec import Struct

from game.packs.content import Content
from game.packs.load import load_packs, load_tables
from game.packs.problems import PackError
from game.storage import formats
from game.storage.files import MOST_UNPACKED, Damaged, StorageError, home, read_gzip, write_safely
from game.storage.journal import Header

_FORMAT_1_FILE = "content.toml"


class ContentCopy(Struct, frozen=True):
    """The merged packs. A copy stays in the format that it was made in, and is migrated to load."""

    format: int
    tables: dict[str, dict[str, dict[str, Any]]]
    """Raw TOML by kind, id and key."""

    @classmethod
    def of(cls, content: Content) -> Self:
        return cls(formats.CONTENT.version, content.source)

    @classmethod
    def parse(cls, data: bytes) -> Self:
        """From JSON, in which format 1 is a string of TOML. Raises ``ValueError``."""
        try:
            value = msgspec.json.decode(data)
            if isinstance(value, str):
                value = {"format": 1, "tables": tomli.loads(value)}
            return msgspec.convert(value, cls)
        except RecursionError as error:
            raise ValueError("it is nested too deeply") from error

    @property
    def name(self) -> str:
        """Its format, and a digest of every word of it."""
        text = msgspec.json.encode(self.tables, order="sorted")
        return f"{self.format}-{hashlib.blake2b(text, digest_size=8).hexdigest()}"

    def load(self, *, checked: bool) -> Content:
        """``checked`` is as for ``load_tables``. Raises ``PackError`` or ``ValueError``."""
        for stock in map(load_packs().for_mode, load_packs().modes):
            if self == ContentCopy.of(stock):
                return stock
        document = {"format": self.format, "tables": self.tables}
        tables = formats.CONTENT.upgrade(document, Path("the run's content"))["tables"]
        return load_tables(tables, checked=checked)


def share(copy: ContentCopy) -> None:
    """Put it in the shared folder, unless it is there and sound."""
    path, data = _shared(copy.name), msgspec.json.encode(copy, order="sorted")
    if len(data) > MOST_UNPACKED:
        raise StorageError(f"the packs come to over {MOST_UNPACKED // 10**6} MB, too much to save")
    with suppress(StorageError):
        if read_gzip(path) == data:
            return
    write_safely(path, gzip.compress(data, compresslevel=3), keep_previous=False)


def keep_shared(copy: ContentCopy, name: str) -> None:
    """Put it back if it has gone, as when another process swept up just as its run began."""
    if not _shared(name).exists():
        share(copy)


def remove_all_but(names: Collection[str]) -> None:
    """If one of these is missing, its name may be spoilt and stand for another, so all are kept.

    One of format 1 may still be in its save's own folder.
    """
    if all(name.startswith("1-") or _shared(name).exists() for name in names):
        for path in {*_shared("").parent.glob("*.json.gz")}.difference(map(_shared, names)):
            with suppress(OSError):  # It will go with the next run that does.
                path.unlink()


def of_save(folder: Path, header: Header) -> tuple[ContentCopy, Content]:
    """A save's own, or else the stock pack if that is the same. Raises ``StorageError``."""
    stock, fault = load_packs().for_mode(header.mode), "it is missing or cannot be read"
    for copy, checked in _candidates(folder, header, stock):
        try:
            return copy, copy.load(checked=checked)
        except (PackError, ValueError) as error:
            fault = str(error).splitlines()[0]
    raise Damaged(f"the content of the save {folder} is damaged: {fault}")


def _candidates(folder: Path, header: Header, stock: Content) -> Iterator[tuple[ContentCopy, bool]]:
    """The best first, each with whether it is known to be the one that was checked."""
    stock_as_then = ContentCopy(int(header.copy.partition("-")[0]), stock.source)
    if stock_as_then.name == header.copy:
        yield stock_as_then, True
    with suppress(StorageError, ValueError):
        shared = ContentCopy.parse(read_gzip(_shared(header.copy)))
        yield shared, shared.name == header.copy
    with suppress(OSError, ValueError, RecursionError):
        text = (folder / _FORMAT_1_FILE).read_text("utf-8-sig")
        beside = msgspec.convert({"format": 1, "tables": tomli.loads(text)}, ContentCopy)
        yield beside, beside.name == header.copy
    if header.content == stock.digest:
        yield stock_as_then, True


def _shared(name: str) -> Path:
    return home() / "content" / f"{name}.json.gz"
