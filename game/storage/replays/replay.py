"""A replay: one shareable file, made from a journal.

It is xz-compressed lines: the journal's header, the content, the journal's entries, and their
count. Each line is JSON, a tab, and a checksum of the file so far.
"""

import io
import lzma
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from game.packs.problems import PackError
from game.storage import journal
from game.storage.files import MOST_UNPACKED, StorageError, cannot_read, write_safely
from game.storage.journal import Entry, Header
from game.storage.replays.frames import ReplayFrame

MOST_COMMANDS = 250_000
_MOST_MEMORY = 100_000_000
_CHUNK = 512
_SEAL_BYTES = len(b"\t00000000\n")


class _End(Struct):
    commands: int


class ReplayFault(Struct, frozen=True):
    """``command`` counts from 1, and is 0 if the damage comes before the first."""

    command: int
    reason: str
    proven: bool = True
    """If not, the run may be true, and the fault lie with a library that differs here."""

    @property
    def where(self) -> str:
        return f"at command {self.command:,}" if self.command else "before command 1"

    def __str__(self) -> str:
        if self.proven:
            return f"does not verify {self.where}: {self.reason}"
        return f"cannot be checked here: {self.reason}"


class Replay(Struct):
    """As much of a file as can be read."""

    header: Header
    content: bytes
    """A ``ContentCopy`` as JSON. It is not parsed for watching, so any edition's will do."""
    entries: list[Entry]
    damage: ReplayFault | None = None
    """Where it is first not as it was written."""

    def frames(self) -> list[ReplayFrame]:
        """One more than there are commands. One that cannot be read changes nothing."""
        return [_frame(saw) for saw in (self.header.saw, *(entry.saw for entry in self.entries))]

    def content_digest(self) -> str:
        """Empty if the content is of format 1, and cannot be loaded."""
        from game.storage.content_copy import ContentCopy  # Only now: the title loads no packs.

        try:
            return self.header.content or ContentCopy.parse(self.content).load(checked=True).digest
        except (PackError, ValueError):
            return ""


_FRAME = msgspec.json.Decoder(ReplayFrame)


def _frame(saw: Raw) -> ReplayFrame:
    try:
        return _FRAME.decode(saw)
    except (ValueError, RecursionError):
        return ReplayFrame()


def write(path: Path, header: Header, content: Struct, entries: Sequence[Entry]) -> str:
    """As ``packed``, whose warning it returns."""
    data, shortfall = packed(header, content, entries)
    write_safely(path, data, keep_previous=False)
    return shortfall


def packed(header: Header, content: Struct, entries: Sequence[Entry]) -> tuple[bytes, str]:
    """The file, and a warning if it is not the whole run. ``content`` is a ``ContentCopy``.

    What ``read`` would refuse is never written, so a run that is past the limits is cut at them.
    """
    bodies = [msgspec.json.encode(part) for part in (header, content, *entries[:MOST_COMMANDS])]
    sizes = list(accumulate(len(body) + _SEAL_BYTES for body in bodies))
    last_line = len(msgspec.json.encode(_End(len(entries)))) + _SEAL_BYTES
    del bodies[bisect_right(sizes, MOST_UNPACKED - last_line) :]
    if (count := len(bodies) - 2) < 0:
        raise StorageError(f"a replay would unpack to over {MOST_UNPACKED // 10**6} MB")
    lines, seal = [], 0
    for body in (*bodies, msgspec.json.encode(_End(count))):
        seal = zlib.crc32(body, seal)
        lines.append(b"%b\t%08x\n" % (body, seal))
    cut = f"The replay has room for only the first {count:,} of the {len(entries):,} commands."
    return lzma.compress(b"".join(lines)), cut if count < len(entries) else ""


def read(path: Path) -> Replay:
    """Raises ``StorageError`` only if it has not even a header, or is past the limits."""
    data, whole = _unpacked(path)
    if not data:
        raise StorageError(f"{path} is not a Deepwick replay, or is damaged before command 1")
    lines = _unsealed(data)
    first, sealed = next(lines)
    replay = Replay(journal.parse_header(first, path), b"", [])
    if not sealed:
        replay.damage = ReplayFault(0, "its header has been altered")
    replay.content, sealed = next(lines, (b"", False))
    if not sealed:
        replay.damage = replay.damage or ReplayFault(0, "its content has been altered or cut")
    _read_entries(replay, lines, path)
    if not whole:
        replay.damage = replay.damage or ReplayFault(
            len(replay.entries), "the end of the file is cut or altered"
        )
    return replay


def _read_entries(replay: Replay, lines: Iterator[tuple[bytes, bool]], path: Path) -> None:
    entries = replay.entries
    for body, sealed in lines:
        if len(entries) > MOST_COMMANDS:
            raise StorageError(f"{path} has over {MOST_COMMANDS:,} commands")
        if sealed and body == msgspec.json.encode(_End(len(entries))) and not next(lines, None):
            return
        if (entry := journal.parse_entry(body)) is None:
            break
        entries.append(entry)
        if not sealed:
            replay.damage = replay.damage or ReplayFault(len(entries), "its line has been altered")
    replay.damage = replay.damage or ReplayFault(
        len(entries) + 1, "the file is cut or altered there"
    )


def _unsealed(data: bytes) -> Iterator[tuple[bytes, bool]]:
    """Each line's JSON, and whether its checksum is right."""
    seal = 0
    for line in io.BytesIO(data):
        body, _, given = line.removesuffix(b"\n").partition(b"\t")
        seal = zlib.crc32(body, seal)
        yield body, given == b"%08x" % seal


def _unpacked(path: Path) -> tuple[bytes, bool]:
    """All that comes before any damage, and whether there is none."""
    unpacker, data = lzma.LZMADecompressor(lzma.FORMAT_XZ, _MOST_MEMORY), bytearray()
    try:
        with path.open("rb") as file:
            while not unpacker.eof and (chunk := file.read(_CHUNK)):
                data += unpacker.decompress(chunk, MOST_UNPACKED + 1 - len(data))
                if len(data) > MOST_UNPACKED or file.tell() > MOST_UNPACKED:
                    raise StorageError(f"{path} unpacks to over {MOST_UNPACKED // 10**6} MB")
            return bytes(data), unpacker.eof and not (unpacker.unused_data or file.read(1))
    except lzma.LZMAError:
        return bytes(data), False
    except OSError as error:
        raise cannot_read(path, error) from error
