"""The public face of a run. What is here must keep working in every later release."""

from game.engine.events import Event
from game.packs.content import Content
from game.play.live_run import LiveRun
from game.play.seeds import DEFAULT_MODE
from game.play.view import View


class Run:
    """One hero's game. The same seed, mode, content and commands always give the same run.

    ``quick`` starts on floor 1 with the suggested kit. A bad seed or mode raises ``ValueError``.
    """

    def __init__(
        self,
        seed: str,
        *,
        mode: str = DEFAULT_MODE,
        quick: bool = False,
        content: Content | None = None,
    ) -> None:
        self._run = LiveRun(seed, mode=mode, quick=quick, content=content)

    def apply(self, command: str) -> tuple[Event, ...]:
        """Carry out a command and return what happened, or raise ``Refused`` and change nothing.

        Raises ``PackError`` on reaching a floor that the packs make impossible to build.
        """
        return self._run.apply(command)

    def view(self) -> View:
        """What the player knows now."""
        return self._run.view()

    def legal(self) -> list[str]:
        """Commands that would be accepted now: a typical few where there are very many."""
        return self._run.legal()

    def chance(self, command: str) -> float | None:
        """The chance that a cast, a talk, a door or a road choice succeeds, or else None.

        Raises ``Refused`` if the command would be.
        """
        return self._run.chance(command)

    @property
    def ending(self) -> str | None:
        """``won``, ``retired`` or ``died``, or None while the run goes on."""
        return self._run.ending

    @property
    def commands(self) -> int:
        """How many commands have been accepted."""
        return self._run.commands

    @property
    def hash(self) -> str:
        """A running digest of every command and what came of it."""
        return self._run.hash
