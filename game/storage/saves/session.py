"""A run that somebody is playing, before there is any question of saving it."""

import time

from game.engine.events import Event
from game.play.commands import Command
from game.play.live_run import LiveRun
from game.storage.journal import Header
from game.storage.records.splits import Split
from game.storage.records.summary import Listing

_LEAST_SLEEP_SECONDS = 3.0


def _time_unseen() -> float:
    """It grows while the machine sleeps, on systems whose steady clock then stops."""
    return time.time() - time.monotonic()


class Session:
    """A run with its clock. On its own it keeps nothing, as suits the sandbox."""

    def __init__(self, run: LiveRun, played_ms: int = 0) -> None:
        self.run = run
        self.notices: list[str] = []
        """Things to tell the player about the save."""
        self.splits: dict[str, Split] = {}
        self.assisted = False
        """Set to say that the next command did not come from a hand on the keys."""
        self.ever_assisted = False
        self.paused = False
        """Whether the clock has been paused since the last command."""
        self.header: Header | None = None
        self.published: Listing | None = None
        """The run's listing, once its replay has been written."""
        self._before_ms = played_ms
        self._since: float | None = time.monotonic()
        self._unseen = _time_unseen()

    @property
    def played_ms(self) -> int:
        running = 0 if self._since is None else time.monotonic() - self._since
        return self._before_ms + round(running * 1000)

    def stop_the_clock(self) -> None:
        self._before_ms, self._since = self.played_ms, None

    def pause(self) -> None:
        self.stop_the_clock()
        self.paused = True

    def start_the_clock(self) -> None:
        self._before_ms, self._since = self.played_ms, time.monotonic()

    def _notice_sleep(self) -> None:
        """A closed lid stops the clock as a pause does, and is marked as one."""
        before, self._unseen = self._unseen, _time_unseen()
        self.paused |= self._unseen - before > _LEAST_SLEEP_SECONDS

    def apply(self, command: Command) -> tuple[Event, ...]:
        return self.run.apply(command)

    @property
    def is_saved(self) -> bool:
        """Whether every move so far is on the disk."""
        return False

    def repeat_the_start_of(self, earlier: "Session") -> tuple[Event, ...]:
        """Only a run that is recorded has a start to repeat."""
        return ()

    def save(self) -> None:
        """There is nothing to save."""

    def save_if_due(self) -> None:
        """Nor is there later."""

    def close(self) -> None:
        """There is nothing to put away."""

    def discard_if_unplayed(self) -> None:
        """There is nothing to discard."""
