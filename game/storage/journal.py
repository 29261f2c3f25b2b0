"""The append-only journal: a header, then one JSON line for each accepted command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from game.packs.problems import has_controls
from game.storage import formats
from game.storage.files import Damaged, cannot_read, cannot_write, write_safely

NAME = "journal.jsonl"
NO_FRAME = Raw(b"{}")
LONGEST_NAME = 24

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
        if has_controls("".join((*texts, self.runner))):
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
    """A damaged line is there as a ``lost`` entry."""
    damaged: bool
    """Whether any whole line after the header cannot be read."""
    torn: bool
    """Whether it ends in part of a line, which is left out."""

    def sound_header(self) -> Header:
        if isinstance(self.header, Damaged):
            raise self.header
        return self.header


_ENTRY = msgspec.json.Decoder(Entry)


def encode(header: Header, entries: Sequence[Entry] = ()) -> bytes:
    return msgspec.json.Encoder().encode_lines((header, *entries))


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
        header = parse_header(first, path)
    except Damaged as damage:
        header = damage
    parsed = list(map(parse_entry, lines))
    torn = False
    if parsed and parsed[-1] is None:  # It is whatever follows the last newline.
        torn = bool(lines[-1])
        parsed.pop()
    entries: list[Entry] = []
    for entry in parsed:
        entries.append(entry or Entry("", "", entries[-1].ms if entries else 0))
    return Journal(header, entries, not all(parsed), torn)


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
        self._unwritten += msgspec.json.encode(entry) + b"\n"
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
