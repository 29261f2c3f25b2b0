"""Where things are stored, and how a file is replaced without risk to the old one."""

import gzip
import hashlib
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.packs.problems import printable
from game.packs.reading.files import checkout

REPLAY_SUFFIX = ".dwr"
MOST_UNPACKED = 50_000_000
"""The most bytes that a compressed file may hold."""


class StorageError(Exception):
    """Something could not be read or written. The message is for the player."""

    def __init__(self, message: str) -> None:
        super().__init__("\n".join(map(printable, message.split("\n"))))


class Damaged(StorageError):
    """A file is not as it was written."""


class TooNew(StorageError):
    """A file is from a later release, and is left as it is."""


class WouldLoseMoves(StorageError):
    """A save can only be opened without its last moves. Its files are as they were."""

    def __init__(self, message: str, folder: Path) -> None:
        super().__init__(message)
        self.folder = folder


def home() -> Path:
    if chosen := os.environ.get("DEEPWICK_HOME"):
        return Path(chosen).expanduser()
    if source := checkout():
        return source / "saves"
    return platformdirs.user_data_path("deepwick", appauthor=False)


def runs_folder() -> Path:
    return home() / "runs"


def replays_folder() -> Path:
    return home() / "replays"


def slug(seed: str) -> str:
    """As much of a seed as is safe in a file's name."""
    return re.sub(r"[^a-z0-9]+", "-", seed)[:30].strip("-")


def distinct_slug(text: str) -> str:
    """As ``slug``, but no two texts have the same."""
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=3).hexdigest()
    return text if slug(text) == text else f"{slug(text)}-{digest}".lstrip("-")


def previous(path: Path) -> Path:
    stem, dot, suffixes = path.name.partition(".")
    return path.with_name(f"{stem}.previous{dot}{suffixes}")


def write_safely(path: Path, data: bytes, *, keep_previous: bool = True) -> None:
    """Write, sync and read back under another name; only then replace, keeping the previous."""
    draft = path.with_name(f"{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if draft.read_bytes() != data:
            raise StorageError(f"{path} did not read back as it was written")
        if keep_previous and path.exists():
            _keep_previous(path)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise cannot_write(path, error) from error


def _keep_previous(path: Path) -> None:
    """By a second name where the file system allows, so that the first is never missing."""
    previous(path).unlink(missing_ok=True)
    try:
        previous(path).hardlink_to(path)
    except (OSError, NotImplementedError):
        path.replace(previous(path))


def read_gzip(path: Path) -> bytes:
    """Raises ``Damaged`` if its checksum is wrong, or it unpacks to more than is ever stored."""
    try:
        with gzip.open(path) as file:
            data = file.read(MOST_UNPACKED + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise Damaged(f"{path} is damaged") from error
    except OSError as error:
        raise cannot_read(path, error) from error
    if len(data) > MOST_UNPACKED:
        raise Damaged(f"{path} unpacks to over {MOST_UNPACKED // 10**6} MB")
    return data


def cannot_write(path: Path, error: OSError) -> StorageError:
    return StorageError(f"cannot write {path}: {error.strerror}")


def cannot_read(path: Path, error: OSError) -> StorageError:
    return StorageError(f"cannot read {path}: {error.strerror}")
