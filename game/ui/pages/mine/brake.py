"""The brake on a held key. Terminals do not say when a key is let go, so it goes by the pauses."""

from game.rules.time import Pace
from game.ui.playing.controller import Controller
from game.ui.toolkit.keys import HELD

_LET_GO = 0.7
"""Longer than a keyboard waits before it repeats, or than a repeat is held up on a slow link."""


def brakes(controller: Controller) -> bool:
    """Quick taps look like a held key, so there is no brake for a player who is racing."""
    racing = controller.view.pace is Pace.HASTE or controller.practising
    return controller.shell.preferences.settings.brake and not racing


class Brake:
    """Repeats of one key are dropped once danger appears. Other keys never are."""

    def __init__(self) -> None:
        self._danger = self._held = False

    def drops(self, pause: float) -> bool:
        """Whether to ignore a key that was last pressed so long ago."""
        if pause > _LET_GO:
            self._danger = self._held = False
        self._held |= pause < HELD
        return self._danger and self._held

    def apply(self) -> None:
        self._danger = True
