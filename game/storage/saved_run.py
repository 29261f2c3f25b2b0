"""A run that journals every command, so that leaving in any way loses nothing."""

import shutil
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout
from msgspec.structs import replace

from game.engine.events import Arrived, Event
from game.packs.content import Content
from game.packs.files import read_text
from game.packs.load import load_alone
from game.packs.problems import PackError
from game.play.commands import Command, Refused
from game.play.run import DEFAULT_MODE, Run
from game.storage import journal, replay, snapshot
from game.storage.catalog import listing
from game.storage.files import (
    StorageError,
    cannot_write,
    home,
    previous,
    slug,
    write_safely,
)
from game.storage.journal import Entry, Header
from game.storage.recording import Recording, as_a_pack, header_for, stock_if_same
from game.storage.records import has_been_played
from game.storage.report import account

CONTENT = "content.toml"


class SavedRun(Recording):
    """Apply, append, then draw: a command that raises is never journalled, or replayed.

    ``failed`` is such a command.
    """

    def __init__(
        self, folder: Path, lock: FileLock, run: Run, header: Header, earlier: Sequence[Entry] = ()
    ) -> None:
        super().__init__(run, header, earlier)
        self.folder = folder
        self._lock = lock
        self._journal = journal.Writer(folder / journal.NAME)
        self._saved_at: int | None = None
        self.failed: str | None = None
        self._unwanted = False

    @classmethod
    def start(
        cls,
        seed: str,
        content: Content,
        *,
        mode: str = DEFAULT_MODE,
        quick: bool = False,
        practised: bool = False,
    ) -> Self:
        run = Run(seed, mode=mode, quick=quick, content=content)
        seed = run.view().seed
        header = header_for(run, quick=quick, practised=practised or has_been_played(seed, mode))
        folder = home() / "runs" / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{slug(seed)}".rstrip("-")
        try:
            folder.mkdir(parents=True)
        except OSError as error:
            raise cannot_write(folder.parent, error) from error
        lock = _locked(folder)
        try:
            write_safely(folder / CONTENT, as_a_pack(content).encode())
            write_safely(folder / journal.NAME, journal.encode(header))
            return cls(folder, lock, run, header)
        except StorageError:
            lock.release()
            shutil.rmtree(folder, ignore_errors=True)
            raise

    @classmethod
    def resume(cls, folder: Path) -> Self:
        lock = _locked(folder)
        try:
            run, contents, notices = _restore(folder)
            saved = cls(folder, lock, run, contents.header, contents.entries)
        except BaseException:
            lock.release()
            raise
        saved.notices += notices
        return saved

    def apply(self, command: Command | str) -> tuple[Event, ...]:
        try:
            news = super().apply(command)
        except Refused:
            raise
        except BaseException:
            # The state may be half changed, and must not reach a snapshot.
            self.failed = str(command)
            raise
        if self.run.ending or any(isinstance(event, Arrived) for event in news):
            self.save()
        if self.run.ending:
            self._publish()
        return news

    def _keep(self, entry: Entry) -> None:
        try:
            self._journal.append(entry)
        except StorageError as error:
            self._warn(error)

    def _publish(self) -> None:
        """The replay, and the account beside it."""
        try:
            contents = journal.read(self.folder / journal.NAME)
            kept = replay.Replay(contents.header, as_a_pack(self.run.content), contents.entries)
            summary = listing(self.folder, kept.header, kept.entries)
            replay.write(summary.replay, kept.header, kept.content, kept.entries)
            text = account(self.run, summary, kept.stills())
            write_safely(summary.replay.with_suffix(".txt"), text.encode(), keep_previous=False)
            self.published = summary
        except StorageError as error:
            self.notices.append(f"The replay could not be written: {error}.")

    def save(self) -> None:
        """Take a snapshot. The journal alone loses nothing, but would have to be replayed."""
        if self._saved_at == self.run.commands or self.failed:
            return
        try:
            self._journal.flush()
            write_safely(self.folder / snapshot.NAME, snapshot.encode(self.run.progress()))
            self._saved_at = self.run.commands
        except StorageError as error:
            self._warn(error)

    def close(self) -> None:
        keep = self.run.commands or not self._unwanted
        if keep:
            self.save()
        if lost := self._journal.close():
            self.notices.append(
                f"What could not be saved is lost: the last {lost} of the run's moves."
            )
        self._lock.release()
        if not keep:
            shutil.rmtree(self.folder, ignore_errors=True)

    def discard_if_unplayed(self) -> None:
        """A hero who is turned down leaves no save behind on closing."""
        self._unwanted = True

    def _warn(self, error: StorageError) -> None:
        notice = f"The run is not being saved: {error}. It will be, once that is mended."
        if notice not in self.notices:
            self.notices.append(notice)


def _locked(folder: Path) -> FileLock:
    """A lock held by the operating system, which a crash cannot leave behind."""
    lock = FileLock(folder / "lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError("that run is open in another copy of Deepwick") from None
    except OSError as error:
        raise cannot_write(folder, error) from error
    return lock


def _restore(folder: Path) -> tuple[Run, journal.Contents, list[str]]:
    """The latest good snapshot, and then as much of the journal as still matches."""
    path = folder / journal.NAME
    contents = journal.read(path)
    try:
        content = stock_if_same(read_text(folder / CONTENT)) or load_alone(folder / CONTENT)
    except PackError as error:
        raise StorageError(f"the save's copy of its content is damaged:\n{error}") from error
    content = replace(content, packs=contents.header.packs)
    notices: list[str] = []
    good = contents.entries
    while True:
        run = _starting_point(folder, contents.header, good, content, notices)
        matched = _replay(run, good)
        if matched == len(good):
            break
        # The command that went astray has changed the run, so start again and stop short of it.
        good = good[:matched]
    if len(good) < len(contents.entries) and contents.entries[-1].ending == "died":
        raise StorageError("that run ended in death, under rules that have since changed")
    if contents.ends[len(good)] < path.stat().st_size:
        kept = journal.cut(path, contents.ends[len(good)])
        notices.append(
            f"The journal does not match after command {len(good)}, so the run goes on from "
            f"there. The whole journal is kept as {kept.name}."
        )
    return run, replace(contents, entries=good), list(dict.fromkeys(notices))


def _starting_point(
    folder: Path,
    header: journal.Header,
    entries: list[journal.Entry],
    content: Content,
    notices: list[str],
) -> Run:
    latest = folder / snapshot.NAME
    for path in filter(Path.exists, (latest, previous(latest))):
        try:
            progress = snapshot.read(path)
        except snapshot.DamagedSnapshot as error:
            notices.append(f"{error}, so the run was rebuilt from its journal.")
            continue
        place = progress.commands
        if place == 0 or (place <= len(entries) and entries[place - 1].hash == progress.hash):
            return Run.resume(progress, content)
        if place > len(entries) and progress.state.ending:
            raise StorageError("that run has ended, though its journal is cut short")
    try:
        return Run(header.seed, mode=header.mode, quick=header.quick, content=content)
    except ValueError as error:
        raise StorageError(f"{folder / journal.NAME} is damaged: {error}") from error


def _replay(run: Run, entries: list[journal.Entry]) -> int:
    """How many entries match."""
    for place in range(run.commands, len(entries)):
        try:
            run.apply(entries[place].do)
        except Refused:
            return place
        if run.hash != entries[place].hash:
            return place
    return len(entries)
