"""A run's whole state as TOML, so that a save loads without being replayed."""

import hashlib
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any

import msgspec
import tomli
import tomli_w

from game.engine.events import Event
from game.play.run import Progress
from game.storage.files import FORMAT, StorageError, check_format
from game.world.floor import Grid

NAME = "snapshot.toml"

_LOG = msgspec.json.Decoder(reduce(or_, Event.__subclasses__()))


def encode(progress: Progress) -> bytes:
    """The log is a JSON string for each event: as TOML tables it would be most of the file."""
    document = msgspec.to_builtins(
        msgspec.structs.replace(progress, log=[]), enc_hook=Grid.rows, str_keys=True
    )
    document["log"] = [[msgspec.json.encode(e).decode() for e in news] for news in progress.log]
    body = tomli_w.dumps({"format": FORMAT} | _without_none(document)).encode()
    return _checksum(body) + body


def _checksum(body: bytes) -> bytes:
    """The first line. A file that is cut between tables would otherwise still parse."""
    return f'checksum = "{hashlib.blake2b(body, digest_size=8).hexdigest()}"\n'.encode()


def read(path: Path) -> Progress:
    try:
        data = path.read_bytes()
        document = tomli.loads(data.decode())
        check_format(document.get("format"), path)
        if not data.startswith(_checksum(data.partition(b"\n")[2])):
            raise ValueError("the checksum does not match")
        log = [tuple(map(_LOG.decode, news)) for news in document.pop("log")]
        progress = msgspec.convert(document, Progress, dec_hook=_grid, str_keys=True)
    except OSError as error:
        raise DamagedSnapshot(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError) as error:
        raise DamagedSnapshot(f"{path} is damaged") from error
    progress.log = log
    return progress


class DamagedSnapshot(StorageError):
    pass


def _grid(_: type, rows: list[str]) -> Grid:
    return Grid.from_rows(rows)


def _without_none(value: Any) -> Any:
    """TOML has no null. Every field that can be None has that as its default."""
    if isinstance(value, dict):
        return {key: _without_none(part) for key, part in value.items() if part is not None}
    return [_without_none(part) for part in value] if isinstance(value, list) else value
