"""A save's folder as a whole: making it, locking it and deleting it."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from game.storage import content_copy, seen_seeds
from game.storage.files import StorageError, cannot_write, runs_folder, slug
from game.storage.records.history import History
from game.storage.records.summary import Listing, StoredRun


def create(seed: str, runner: str) -> Path:
    """Its name is also its replay's, which friends must tell apart."""
    parts = (f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}", slug(runner.lower()), slug(seed))
    folder = runs_folder() / "-".join(filter(None, parts))
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        raise cannot_write(folder.parent, error) from error
    return folder


def lock(folder: Path) -> FileLock:
    """A lock held by the operating system, which a crash cannot leave behind."""
    held = FileLock(folder / "lock", thread_local=False)
    try:
        held.acquire(blocking=False)
    except Timeout:
        raise StorageError("that run is open in another copy of Deepwick") from None
    except OSError as error:
        raise cannot_write(folder, error) from error
    return held


def delete(run: StoredRun) -> None:
    """Its replay, its account and its save, and so its place in the records."""
    lock(run.folder).release()
    if isinstance(run, Listing) and run.saw_the_mine:
        seen_seeds.add(run.header.seed)
    try:
        run.replay.unlink(missing_ok=True)
        run.replay.with_suffix(".txt").unlink(missing_ok=True)
        shutil.rmtree(run.folder)
    except OSError as error:
        raise StorageError(f"cannot delete {error.filename}: {error.strerror or error}") from error
    _sweep_up_content()


def discard(folder: Path) -> None:
    """One in which nothing was played."""
    shutil.rmtree(folder, ignore_errors=True)
    _sweep_up_content()


def _sweep_up_content() -> None:
    """A save that cannot be read may need any of the copies."""
    saves = History().saves()
    readable = [save for save in saves if isinstance(save, Listing)]
    if len(readable) == len(saves):
        content_copy.remove_all_but({save.header.copy for save in readable})
