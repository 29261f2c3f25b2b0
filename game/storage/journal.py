"""The append-only journal: a header, then one JSON line for each accepted command.

Each line is *sealed*: its last two keys are its number, and a checksum of all that comes before.
"""

import re
import zlib
from collections.abc import Sequence
from io import FileIO
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from game.packs.problems import has_controls
from game.storage import formats
from game.storage.files import Damaged, cannot_read, cannot_write, write_safely

NAME = "journal.jsonl"
NO_FRAME = Raw(b"{}")
LONGEST_NAME = 24
_FIRST_SEALED_FORMAT = 3
_SEAL = re.compile(rb',"line":([0-9]{1,7}),"crc":"([0-9a-f]{8})"}\r?\Z')
_LONGEST_SEAL = 40

Count = Annotated[int, Meta(ge=0, le=10**12)]
_Ending = Annotated[str, Meta(pattern=r"^(won|retired|died)\Z")]
_Landmark = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]
_CopyName = Annotated[str, Meta(pattern=r"^[0-9]{1,4}-[0-9a-f]{0,64}\Z")]


class Header(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a run began."""

    format: int
    version: str
    """Of the Deepwick that began it."""
    edition: Count
    """Of the rules that it began under."""
    later_edition: Count = 0
    """The latest that it has been opened under since, if the rules have moved."""
    hashing: int
    """Which of ``hashes.METHODS`` its hashes are made by."""
    libraries: tuple[str, ...] = ()
    """Each that could change the run, with its version. Formats 1 and 2 named none."""
    seed: str
    mode: str
    quick: bool
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{0,32}\Z")] = ""
    """Drawn at random, and the same in every copy of the run. Format 1 had none."""
    runner: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """The name in the settings when it began."""
    started: str
    """In UTC, as ISO 8601."""
    packs: tuple[str, ...] = ()
    content: str
    """The content's digest. Format 1 did not store it, so it is empty until it is worked out."""
    copy: _CopyName
    """The name of its ``ContentCopy``."""
    practised: bool = False
    """Whether the runner had seen the seed, in any way, before or between its sittings."""
    assisted: bool = False
    times_lost: bool = False
    """Whether damage has taken some of its real times, so that they cannot be ranked."""
    saw: Raw = NO_FRAME
    """The opening ``ReplayFrame``."""

    def __post_init__(self) -> None:
        texts = (self.version, self.seed, self.mode, self.started, self.content, *self.packs)
        if has_controls("".join((*texts, self.runner, *self.libraries))):
            raise ValueError("a header holds no control characters")


class Entry(Struct, frozen=True, omit_defaults=True):
    """One accepted command."""

    do: str
    """The command. It is empty in the place of a line that was lost to damage."""
    hash: str
    """The run's, after the command. None of what follows is in it."""
    ms: Count
    """The time played so far."""
    ending: _Ending | None = None
    haul: Count = 0
    """Given with the ending, as ``rounds`` and ``score`` are."""
    score: Count | None = None
    """Format 1 kept none."""
    rounds: Count = 0
    splits: dict[_Landmark, Count] | None = None
    """The rounds at any landmark that it passed."""
    resumed: bool = False
    """Whether it is the first command since the save was opened."""
    paused: bool = False
    """Whether the clock was paused since the command before."""
    assisted: bool = False
    saw: Raw = NO_FRAME
    """A ``ReplayFrame``, which is read only if it is wanted."""

    @property
    def lost(self) -> bool:
        return not self.do


class Journal(Struct):
    """A journal as far as it can be read."""

    header: Header | Damaged
    entries: list[Entry]
    """A line that is missing or cannot be read is there as a ``lost`` entry."""
    sealed: bool
    """If not, it is of an older format, in which damage that leaves a line readable is unseen."""
    damaged: bool
    """Whether any whole line after the header is not as it was written."""
    torn: bool
    """Whether it ends in part of a line, which is left out."""

    def sound_header(self) -> Header:
        if isinstance(self.header, Damaged):
            raise self.header
        return self.header


_ENTRY = msgspec.json.Decoder(Entry)


def encode(header: Header, entries: Sequence[Entry] = ()) -> bytes:
    parts: tuple[Header | Entry, ...] = (replace(header, format=formats.JOURNAL.version), *entries)
    return b"".join(_line(number, part) for number, part in enumerate(parts))


def _line(number: int, part: Header | Entry) -> bytes:
    body = b'%b,"line":%d,"crc":"' % (msgspec.json.encode(part)[:-1], number)
    return b'%b%08x"}\n' % (body, zlib.crc32(body))


def _seal(line: bytes) -> re.Match[bytes] | None:
    return _SEAL.search(line, max(0, len(line) - _LONGEST_SEAL))


def _number(line: bytes) -> int | None:
    """None unless its seal is whole."""
    seal = _seal(line)
    if seal and zlib.crc32(line[: seal.start(2)]) == int(seal[2], 16):
        return int(seal[1])
    return None


def write(path: Path, header: Header, entries: Sequence[Entry] = ()) -> None:
    write_safely(path, encode(header, entries), keep_previous=False)


def parse_header(line: bytes, path: Path) -> Header:
    """Of any format. Raises ``Damaged`` or ``TooNew``."""
    try:
        document = formats.JOURNAL.upgrade(msgspec.json.decode(line), path)
        return msgspec.json.decode(msgspec.json.encode(document), type=Header)
    except (ValueError, RecursionError) as error:
        raise Damaged(f"{path} is damaged in its first line") from error


def parse_entry(line: bytes) -> Entry | None:
    try:
        return _ENTRY.decode(line)
    except (ValueError, RecursionError):
        return None


def read(path: Path) -> Journal:
    """One that is missing reads as an empty one. Raises ``TooNew``."""
    try:
        first, *lines = (path.read_bytes() if path.exists() else b"").split(b"\n")
    except OSError as error:
        raise cannot_read(path, error) from error
    header: Header | Damaged
    try:
        header = _sound_header(first, path)
    except Damaged as damage:
        header = damage
    found = Journal(header, [], sealed=any(map(_seal, (first, *lines))), damaged=False, torn=False)
    if lines and parse_entry(lines[-1]) is None:  # It is whatever follows the last newline.
        found.torn = bool(lines.pop())
    for line in lines:
        _take_in(found, line)
    return found


def _sound_header(line: bytes, path: Path) -> Header:
    """The seal is tried first, since a spoilt ``format`` would pass for a later release's."""
    damage = Damaged(f"{path} is damaged in its first line")
    if _seal(line) and _number(line) != 0:
        raise damage
    header = parse_header(line, path)
    if not _seal(line) and msgspec.json.decode(line)["format"] >= _FIRST_SEALED_FORMAT:
        raise damage
    return header


def _take_in(found: Journal, line: bytes) -> None:
    entries, entry = found.entries, parse_entry(line)
    number = _number(line) if found.sealed else len(entries) + 1
    if entry and number == len(entries) + 1:
        entries.append(entry)
        return
    found.damaged = True
    ms = entries[-1].ms if entries else 0
    if entry is None:
        entries.append(Entry("", "", ms))
    elif not number:
        # The rules can still prove its command and what came of it. Nothing can prove its time.
        entries.append(replace(entry, ms=ms))
        if (entry.splits or entry.ending) and isinstance(found.header, Header):
            found.header = replace(found.header, times_lost=True)
    elif all(other.lost for other in entries[number - 1 :]):  # Or else it is there twice.
        del entries[number - 1 :]
        entries += [Entry("", "", ms)] * (number - 1 - len(entries))
        entries.append(entry)


class Writer:
    """Unbuffered, so that a line survives the process being killed. What fails is tried again."""

    def __init__(self, path: Path, entries: int) -> None:
        """``entries`` is how many the file has already."""
        self._path, self._entries = path, entries
        self._unwritten = b""
        self._file: FileIO | None = None

    @property
    def is_behind(self) -> bool:
        return bool(self._unwritten)

    def append(self, entry: Entry) -> None:
        self._entries += 1
        self._unwritten += _line(self._entries, entry)
        self.flush()

    def flush(self) -> None:
        try:
            while self._unwritten:
                self._file = self._file or self._path.open("ab", buffering=0)
                self._unwritten = self._unwritten[self._file.write(self._unwritten) :]
        except OSError as error:
            raise cannot_write(self._path, error) from error

    def rewrite(self, header: Header, entries: Sequence[Entry]) -> None:
        """The file is let go first, since Windows cannot replace one that is open."""
        self._let_go()
        write(self._path, header, entries)
        self._entries, self._unwritten = len(entries), b""

    def close(self) -> int:
        """Returns how many entries could never be written."""
        self._let_go()
        lost, self._unwritten = self._unwritten.count(b"\n"), b""
        return lost

    def _let_go(self) -> None:
        if self._file:
            self._file.close()
        self._file = None
