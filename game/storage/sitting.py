"""A run that somebody is playing, before there is any question of saving it."""

import time

from game.engine.events import Event
from game.play.commands import Command
from game.play.run import Run


class Sitting:
    """On its own it keeps nothing, as suits the sandbox. ``notices`` are for the player."""

    def __init__(self, run: Run, played_ms: int = 0) -> None:
        self.run = run
        self.notices: list[str] = []
        self._origin = time.monotonic() - played_ms / 1000

    @property
    def played_ms(self) -> int:
        return round((time.monotonic() - self._origin) * 1000)

    def apply(self, command: Command) -> tuple[Event, ...]:
        return self.run.apply(command)

    def close(self) -> None:
        """There is nothing to put away."""

    def discard_if_unplayed(self) -> None:
        """There is nothing to discard."""
