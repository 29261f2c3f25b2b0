"""Handing the terminal to the Textual app."""

import sys
from typing import TYPE_CHECKING

from game.cli.common import BAD_CALL, WRONG, Failure, warn

if TYPE_CHECKING:
    from game.ui.navigation import GameShell


def is_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def require_terminal(instead: str = "programs can use `deepwick bot`") -> None:
    if not is_a_terminal():
        raise Failure(f"this needs a terminal; {instead}", BAD_CALL)


def show(shell: "GameShell") -> None:
    from game.ui.app import Deepwick

    app = Deepwick(shell)
    if not sys.stderr.isatty():
        # Textual draws on the original standard error, which `2>errors.txt` would swallow.
        sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
    try:
        app.run()
    finally:
        for notice in app.shell.close_run():
            warn(notice)
    if app.return_code:
        raise Failure("the game has crashed; `deepwick play --continue` resumes the run", WRONG)
