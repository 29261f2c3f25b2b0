"""The append-only journal: a header, then one JSON line for each accepted command."""

import shutil
import time
from pathlib import Path

import msgspec
from msgspec import Struct

from game.storage.files import StorageError, cannot_write, check_format

NAME = "journal.jsonl"


class Header(Struct, frozen=True):
    format: int
    edition: int
    seed: str
    mode: str
    quick: bool
    started: str
    packs: tuple[str, ...] = ()


class Entry(Struct, frozen=True, omit_defaults=True):
    """``hash`` is the run's after the command. ``ms``, the time played, is outside the hash."""

    do: str
    hash: str
    ms: int
    ending: str | None = None


class Contents(Struct):
    """``ends`` has the offset at which the header, and then each entry, ends."""

    header: Header
    entries: list[Entry]
    ends: list[int]


class _Versioned(Struct):
    format: int


def encode(line: Header | Entry) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def read(path: Path) -> Contents:
    """As much of a journal as is whole."""
    try:
        first, *lines = path.read_bytes().splitlines(keepends=True) or [b""]
        check_format(msgspec.json.decode(first, type=_Versioned).format, path)
        contents = Contents(msgspec.json.decode(first, type=Header), [], [len(first)])
    except OSError as error:
        raise StorageError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise StorageError(f"{path} is damaged in its first line") from error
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

    def close(self) -> None:
        self._file.close()
