"""Handing the terminal to the game, and taking it back."""

import errno
import io
import os
import sys
import traceback
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.common import BAD_CALL, WRONG, Failure, given_packs, standard_input, warn
from game.storage.files import StorageError
from game.ui.loaded_packs import LoadedPacks
from game.ui.signals import Stuck

if TYPE_CHECKING:
    from game.ui.game_shell import GameShell


_STREAM_ERRORS = (errno.EPIPE, errno.ENOSPC, errno.EIO, errno.EBADF)
"""What a closed or full standard stream gives. Storage reports its own errors another way."""


def is_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def require_terminal(instead: str = "`play --plain` and `bot` need none") -> None:
    if not is_a_terminal():
        raise Failure(f"this needs a terminal; {instead}", BAD_CALL)
    if os.environ.get("TERM") == "dumb":
        raise Failure("this terminal cannot move its cursor; try `deepwick play --plain`", BAD_CALL)


def require_player(args: Namespace) -> None:
    if args.plain:
        standard_input()
    else:
        require_terminal()


def packs_for(args: Namespace) -> LoadedPacks:
    """With a broken pack the title still opens, on the core pack, and says what is wrong."""
    packs = LoadedPacks(given_packs(args))
    if packs.problems and not (is_a_terminal() or args.plain):
        raise Failure("\n".join(["the packs cannot be loaded:", *packs.problems]), WRONG)
    return packs


def run_screen(shell: "GameShell") -> None:
    # The game's own palettes reduce the colours, and Textual is to pass them on as they are.
    os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
    from game.ui.app import Deepwick

    if not sys.stderr.isatty():
        # Textual draws on the original standard error, which `2>errors.txt` would swallow.
        sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
    with_crash_report(shell, Deepwick(shell).play)


def run_plain(shell: "GameShell") -> None:
    from game.ui.plain.loop import PlainMode

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(
            encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace"
        )
    with_crash_report(shell, PlainMode(shell, sys.stdin, sys.stdout).play)


def with_crash_report(shell: "GameShell", play: Callable[[], None]) -> None:
    try:
        play()
    except Stuck:
        raise Failure(
            "stopped in the middle of a move; the moves before it are saved", WRONG
        ) from None
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _STREAM_ERRORS:
            raise
        raise Failure(_crash_message(shell, error), WRONG) from error
    finally:
        for notice in shell.close_run():
            warn(notice)


def _crash_message(shell: "GameShell", error: Exception) -> str:
    from game.storage.crash import write_report
    from game.storage.saves.saved_run import SavedRun

    saved = shell.controller.session if shell.controller else None
    lines = [f"the game has crashed ({type(error).__name__})."]
    if isinstance(saved, SavedRun) and not saved.run.ending:
        lines.append("Your run is safe: `deepwick play --continue` goes on from the last move.")
    try:
        lines.append(f"A report for its makers is in {write_report(error, saved)}")
    except StorageError as unwritten:
        lines += [f"There is no report: {unwritten}", *traceback.format_exception(error)]
    return "\n".join(lines)
