"""A run's whole state in one file, so that a save loads without being replayed."""

import gzip
import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
import tomli
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.events import Event
from game.play.live_run import Progress
from game.storage import formats, journal
from game.storage.files import Damaged, StorageError, cannot_read, previous, read_gzip
from game.storage.journal import Count, Header
from game.world.state.floor import Grid
from game.world.state.run import State

NAME = "snapshot.json.gz"
_FORMAT_1_NAME = "snapshot.toml"


class SnapshotFile(Struct, kw_only=True, forbid_unknown_fields=True):
    format: int
    header: dict[str, Any] | None = None
    """A spare copy of the journal's. Format 1 had none."""
    ms: Count = 0
    """The time played."""
    commands: Count
    hash: str
    hashing: int
    state: State
    letters: dict[int, Annotated[str, Meta(pattern=r"^[a-zA-Z]?\Z")]] = {}
    log: Any = None
    """Lists of events. They are read one by one, so that none can spoil the rest of the file."""


class Snapshot(Struct):
    progress: Progress
    header: Header | None
    ms: int


def paths_in(folder: Path) -> list[Path]:
    """A save's snapshots, the latest first."""
    latest = (folder / NAME, folder / _FORMAT_1_NAME)
    return [path for file in latest for path in (file, previous(file)) if path.exists()]


def encode(progress: Progress, header: Header, ms: int) -> bytes:
    document = SnapshotFile(
        format=formats.SNAPSHOT.version,
        header=msgspec.to_builtins(replace(header, saw=journal.NO_FRAME)),
        ms=ms,
        commands=progress.commands,
        hash=progress.hash,
        hashing=progress.hashing,
        state=progress.state,
        letters=progress.letters,
        log=progress.log,
    )
    return gzip.compress(msgspec.json.encode(document, enc_hook=Grid.rows), compresslevel=3)


def read(path: Path) -> Snapshot:
    """Of any format. Raises ``StorageError``."""
    try:
        data = _read_toml(path) if path.suffix == ".toml" else msgspec.json.decode(read_gzip(path))
        document = formats.SNAPSHOT.upgrade(data, path)
        file = msgspec.convert(document, SnapshotFile, dec_hook=_grid, str_keys=True)
    except (ValueError, OverflowError, RecursionError) as error:
        raise Damaged(f"{path} is damaged ({str(error)[:200]})") from error
    progress = Progress(
        state=file.state,
        commands=file.commands,
        hash=file.hash,
        hashing=file.hashing,
        letters=file.letters,
        log=_readable_log(file.log),
    )
    header = journal.parse_header(msgspec.json.encode(file.header), path) if file.header else None
    return Snapshot(progress, header, file.ms)


class _Label(Struct):
    hash: str
    header: msgspec.Raw


def spare_header(folder: Path) -> tuple[str, Header | None]:
    """The latest snapshot's hash and header, if it is sound, without reading its state."""
    with suppress(StorageError, ValueError, RecursionError):
        if (path := folder / NAME).is_file():
            label = msgspec.json.decode(read_gzip(path), type=_Label)
            return label.hash, journal.parse_header(bytes(label.header), path)
    return "", None


def _read_toml(path: Path) -> dict[str, Any]:
    """Format 1, whose first line is a checksum of the rest."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise cannot_read(path, error) from error
    document = tomli.loads(data.decode())
    checksum = hashlib.blake2b(data.partition(b"\n")[2], digest_size=8).hexdigest()
    if document.get("format") == 1 and document.get("checksum") != checksum:
        raise ValueError("the checksum does not match")
    return document


def _grid(_: type, rows: list[str]) -> Grid:
    return Grid.from_rows(rows)


def _readable_log(log: Any) -> list[tuple[Event, ...]]:
    """Without the events that have since changed or gone."""
    kinds, kept = _event_kinds(), []
    for news in log if isinstance(log, list) else ():
        events = []
        for event in news if isinstance(news, list) else ():
            with suppress(ValueError, KeyError, TypeError):
                events.append(msgspec.convert(event, kinds[event["type"]]))
        if events:
            kept.append(tuple(events))
    return kept


@cache
def _event_kinds() -> dict[object, type[Event]]:
    return {kind.__struct_config__.tag: kind for kind in Event.__subclasses__()}
