"""Asking before a look at a seed costs the player their first attempt at it."""

from collections.abc import Callable

from game.ui.shell import Shell
from game.ui.widgets.dialogs import Confirm

_QUESTION = (
    "You have not finished your first attempt at this seed. "
    "If you go on, it will be ranked as practised. Go on?"
)


def before_seeing(shell: Shell, seed: str, then: Callable[[], None]) -> None:
    shell.history.refresh()
    if shell.history.has_first_attempt_open(seed):
        shell.open(Confirm(shell, _QUESTION, then, careful=True))
    else:
        then()
