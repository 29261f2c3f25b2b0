"""Where things are stored, and how a file is replaced without risk to the old one."""

import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.packs.files import checkout

FORMAT = 1
"""The version that every stored file carries."""


class StorageError(Exception):
    """Something could not be read or written. The message is for the player."""


def home() -> Path:
    if chosen := os.environ.get("DEEPWICK_HOME"):
        return Path(chosen).expanduser()
    if source := checkout():
        return source / "saves"
    return platformdirs.user_data_path("deepwick", appauthor=False)


def check_format(version: object, path: Path) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise StorageError(f"{path} was saved by a newer Deepwick; upgrade to open it")


def slug(seed: str) -> str:
    """As much of a seed as is safe in a file's name."""
    return re.sub(r"[^a-z0-9]+", "-", seed)[:30].strip("-")


def previous(path: Path) -> Path:
    return path.with_name(f"{path.stem}.previous{path.suffix}")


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


def cannot_write(path: Path, error: OSError) -> StorageError:
    return StorageError(f"cannot write {path}: {error.strerror}")


def cannot_read(path: Path, error: OSError) -> StorageError:
    return StorageError(f"cannot read {path}: {error.strerror}")
