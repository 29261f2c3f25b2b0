"""A run that journals every command, so that leaving in any way loses nothing."""

import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Self

from filelock import FileLock
from msgspec.structs import replace

from game.engine.events import Arrived, Event
from game.packs.content import Content
from game.play.commands import Command, Refused
from game.play.live_run import LiveRun
from game.play.seeds import DEFAULT_MODE, is_a_later_daily
from game.storage import content_copy, journal, seen_seeds, settings
from game.storage.content_copy import ContentCopy
from game.storage.files import StorageError, WouldLoseMoves, cannot_read, write_safely
from game.storage.journal import Entry, Header
from game.storage.records import verdicts
from game.storage.records.history import History
from game.storage.records.ranking import Course
from game.storage.records.report import account
from game.storage.records.summary import StoredRun, listing
from game.storage.replays import replay
from game.storage.saves import folders, snapshot, stopwatch
from game.storage.saves.recording import Recording, header_for
from game.storage.saves.restore import RestoredSave, restore
from game.storage.saves.session import Session

IDLE_SECONDS = 1.0
"""A snapshot is due once the player has paused for this long,"""
_MOST_SECONDS_UNSAVED = 10.0
"""or has played for this long without a pause."""


class SavedRun(Recording):
    """Apply, append, then draw: a command that raises is never journalled, or replayed."""

    def __init__(
        self,
        folder: Path,
        lock: FileLock,
        run: LiveRun,
        header: Header,
        copy: ContentCopy,
        earlier: Sequence[Entry] = (),
    ) -> None:
        super().__init__(run, header, earlier, 0 if run.ending else stopwatch.read(folder))
        self.folder, self.copy = folder, copy
        self.failed: str | None = None
        """The command that raised, if one has."""
        self._lock = lock
        self._earlier = earlier
        self._journal = journal.Writer(folder / journal.NAME, len(earlier))
        self._owes_replay = False
        self._packed: tuple[bytes, str] | None = None
        """The replay, which is too slow to make at every try."""
        self._saved_at: int | None = None
        self._last_command = self._last_snapshot = time.monotonic()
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
        history: History | None = None,
    ) -> Self:
        run = LiveRun(seed, mode=mode, quick=quick, content=content)
        seed, copy = run.view().seed, ContentCopy.of(run.content)
        practised = (
            practised or is_a_later_daily(seed) or (history or History()).has_seen(seed, mode)
        )
        header = header_for(run, quick=quick, runner=settings.runner(), practised=practised)
        content_copy.share(copy)
        folder = folders.create(seed, header.runner)
        lock = folders.lock(folder)
        try:
            journal.write(folder / journal.NAME, header)
            return cls(folder, lock, run, header, copy)
        except StorageError:
            lock.release()
            folders.discard(folder)
            raise

    @classmethod
    def resume(cls, folder: Path, *, accept_loss: bool = False) -> Self:
        """Raises ``StorageError``, which is ``WouldLoseMoves`` if the player must be asked."""
        lock = folders.lock(folder)
        try:
            found = restore(folder)
            if found.loss and not accept_loss:
                raise WouldLoseMoves(found.loss, folder)
            if _has_looked_ahead(found):
                found.header = replace(found.header, practised=True)
            with suppress(StorageError):  # It was found this time, and can be again.
                content_copy.share(found.copy)
            _rewrite_journal(folder / journal.NAME, found)
            saved = cls(folder, lock, found.run, found.header, found.copy, found.entries)
        except BaseException:
            lock.release()
            raise
        saved.notices += found.notices
        if saved.run.ending and not StoredRun(name=folder.name).replay.exists():
            saved._publish()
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
        self._last_command = time.monotonic()
        if self.run.ending or any(isinstance(event, Arrived) for event in news):
            self.save()
        if self.run.ending:
            self._publish()
        return news

    @property
    def is_saved(self) -> bool:
        return not self._journal.is_behind and (self.folder / journal.NAME).exists()

    def repeat_the_start_of(self, earlier: Session) -> tuple[Event, ...]:
        """Its commands as far as the mine, each at the time that it took. Returns the last news."""
        news: tuple[Event, ...] = ()
        if not isinstance(earlier, SavedRun) or Course.of(earlier.header) != Course.of(self.header):
            return news
        self.stop_the_clock()
        with suppress(Refused):
            for entry in chain(earlier._earlier, earlier.entries):
                if self.run.view().depth or self.run.ending:
                    break
                self._before_ms, self.assisted = entry.ms, entry.assisted
                news = self.apply(entry.do)
        self.start_the_clock()
        return news

    def _keep(self, entry: Entry) -> None:
        super()._keep(entry)
        try:
            self._journal.append(entry)
        except StorageError as error:
            self._warn(error)

    def _publish(self) -> None:
        """The replay, and the account beside it. If they cannot be written, they are owed."""
        entries = [*self._earlier, *self.entries]
        try:
            if not self.header.practised and self.entries and seen_seeds.has(self.header.seed):
                practised = replace(self.header, practised=True)  # It was seen during the run.
                self._journal.rewrite(practised, entries)
                self.header, self._packed = practised, None
            whole = replay.Replay(self.header, b"", entries)
            summary = listing(self.folder.name, whole, is_save=True)
            self._packed = self._packed or replay.packed(self.header, self.copy, entries)
            data, shortfall = self._packed
            write_safely(summary.replay, data, keep_previous=False)
            text = account(self.run, summary, whole.frames())
            write_safely(summary.replay.with_suffix(".txt"), text.encode(), keep_previous=False)
        except StorageError as error:
            self._owes_replay = True
            self._tell(f"The replay is not written: {error}. It will be, once that is mended.")
            return
        self._owes_replay, self.published = False, summary
        if not self._earlier:  # It has just been played from its seed, which proves it.
            verdicts.remember(summary.digest, "")
        if shortfall:
            self._tell(shortfall)

    def save(self) -> None:
        """Take a snapshot. The journal alone loses nothing, but only these rules can replay it."""
        if self._saved_at == self.run.commands or self.failed:
            return
        self._last_command = self._last_snapshot = time.monotonic()
        try:
            self._journal.flush()
            content_copy.keep_shared(self.copy, self.header.copy)
            spare = replace(self.header, assisted=self.ever_assisted)
            data = snapshot.encode(self.run.progress(), spare, self.played_ms)
            write_safely(self.folder / snapshot.NAME, data)
            self._saved_at = self.run.commands
        except StorageError as error:
            self._warn(error)

    def save_if_due(self) -> None:
        stopwatch.write(self.folder, self.played_ms)
        now = time.monotonic()
        idle, unsaved = now - self._last_command, now - self._last_snapshot
        if idle >= IDLE_SECONDS or unsaved >= _MOST_SECONDS_UNSAVED:
            self.save()
        if self._saved_at == self.run.commands:
            self._last_snapshot = now
        if self._owes_replay:
            self._publish()

    def close(self) -> None:
        keep = self.run.commands or not self._unwanted
        if keep:
            self.save()
            stopwatch.write(self.folder, self.played_ms)
        if self._owes_replay:
            self._publish()
        self._owes_replay = False
        if lost := self._journal.close():
            self.notices.append(
                f"What could not be saved is lost: the last {lost} of the run's moves."
            )
        self._lock.release()
        if not keep:
            seen_seeds.add(*([self.header.seed] if self.header.quick else []))
            folders.discard(self.folder)

    def discard_if_unplayed(self) -> None:
        """A hero who is turned down leaves no save behind on closing."""
        self._unwanted = True

    def _warn(self, error: StorageError) -> None:
        self._tell(f"The run is not being saved: {error}. It will be, once that is mended.")

    def _tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def _has_looked_ahead(found: RestoredSave) -> bool:
    """Whether the player has seen more of a first attempt's seed since they left it."""
    header = found.header
    if header.practised or header.later_edition or found.run.ending:
        return False
    return History().has_seen(header.seed, header.mode, apart_from=header.id)


def _rewrite_journal(path: Path, found: RestoredSave) -> None:
    """If it is of an older format or edition, or is damaged. A damaged one is kept beside it."""
    try:
        old = path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise cannot_read(path, error) from error
    if old == journal.encode(found.header, found.entries):
        return
    if found.repaired and old:
        kept = path.with_name(f"journal.kept-{time.time_ns()}.jsonl")
        write_safely(kept, old)
        found.notices.append(f"The journal as it was is kept as {kept.name}.")
    journal.write(path, found.header, found.entries)
