"""The append-only journal: a header, then one JSON line for each accepted command."""

import shutil
import time
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from game.storage.files import StorageError, cannot_read, cannot_write, check_format
from game.storage.stills import Count

NAME = "journal.jsonl"
_NO_CHANGE = Raw(b"{}")


class Header(Struct, frozen=True, kw_only=True):
    """``content`` is a digest of the merged packs, and ``saw`` the opening ``Still``.

    A seed is ``practised`` if it had been played or raced before.
    """

    format: int
    edition: int
    seed: str
    mode: str
    quick: bool
    started: str
    packs: tuple[str, ...] = ()
    content: str = ""
    practised: bool = False
    assisted: bool = False
    saw: Raw = _NO_CHANGE


class Entry(Struct, frozen=True, omit_defaults=True):
    """``hash`` is the run's after the command. The rest is outside the hash.

    ``ms`` is the time played, and ``splits`` the rounds at any landmark that it passed. ``haul``
    and ``rounds`` come with the ``ending``. ``saw`` is a ``Still``, which is read only if wanted.
    """

    do: str
    hash: str
    ms: Count
    ending: str | None = None
    haul: Count = 0
    rounds: Count = 0
    splits: dict[str, Count] | None = None
    resumed: bool = False
    assisted: bool = False
    saw: Raw = _NO_CHANGE


class Contents(Struct):
    """``ends`` has the offset at which the header, and then each entry, ends."""

    header: Header
    entries: list[Entry]
    ends: list[int]


class _Versioned(Struct):
    format: int


def encode(line: Header | Entry) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def parse_header(line: bytes, path: Path) -> Header:
    try:
        check_format(msgspec.json.decode(line, type=_Versioned).format, path)
        return msgspec.json.decode(line, type=Header)
    except (ValueError, RecursionError) as error:
        raise StorageError(f"{path} is damaged in its first line") from error


def read_header(path: Path) -> Header:
    try:
        with path.open("rb") as file:
            return parse_header(file.readline(), path)
    except OSError as error:
        raise cannot_read(path, error) from error


def read(path: Path) -> Contents:
    """As much of a journal as is whole."""
    try:
        first, *lines = path.read_bytes().splitlines(keepends=True) or [b""]
    except OSError as error:
        raise cannot_read(path, error) from error
    contents = Contents(parse_header(first, path), [], [len(first)])
    decoder = msgspec.json.Decoder(Entry)
    for line in lines:
        try:
            entry = decoder.decode(line)
        except ValueError:
            break
        if not line.endswith(b"\n"):
            break
        contents.entries.append(entry)
        contents.ends.append(contents.ends[-1] + len(line))
    return contents


def cut(path: Path, length: int) -> Path:
    """Shorten a journal to its good part. Returns the copy that keeps the whole of it."""
    kept = path.with_name(f"journal.kept-{time.time_ns()}.jsonl")
    try:
        shutil.copyfile(path, kept)
        with path.open("r+b") as file:
            file.truncate(length)
    except OSError as error:
        raise cannot_write(path, error) from error
    return kept


class Writer:
    """Unbuffered, so that a line survives the process being killed. What fails is tried again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten = b""
        try:
            self._file = path.open("ab", buffering=0)
        except OSError as error:
            raise cannot_write(path, error) from error

    def append(self, entry: Entry) -> None:
        self._unwritten += encode(entry)
        self.flush()

    def flush(self) -> None:
        try:
            while self._unwritten:
                self._unwritten = self._unwritten[self._file.write(self._unwritten) :]
        except OSError as error:
            raise cannot_write(self._path, error) from error

    def close(self) -> int:
        """Returns how many entries could never be written."""
        self._file.close()
        lost, self._unwritten = self._unwritten.count(b"\n"), b""
        return lost
