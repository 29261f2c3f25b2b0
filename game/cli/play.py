"""``deepwick`` and ``deepwick play``."""

import sys
from argparse import Namespace

from game.cli.common import (
    BAD_CALL,
    WRONG,
    Failure,
    given_packs,
    mode_for,
    seed_for,
    warn,
)
from game.packs.content import Content
from game.play.run import Run
from game.storage.catalog import list_runs
from game.storage.files import StorageError
from game.storage.saved_run import SavedRun
from game.storage.sitting import Sitting
from game.ui.library import Library


def run(args: Namespace) -> None:
    library = Library(given_packs(args))
    # With a broken pack the title still opens, on the core pack, and says what is wrong.
    if library.problems and not _is_a_terminal():
        raise Failure("\n".join(["the packs cannot be loaded:", *library.problems]), WRONG)
    playing = args.command == "play"
    sandbox = playing and args.sandbox
    if sandbox and args.mode is None:
        args.mode = max(library.content.modes.values(), key=lambda mode: mode.floors).id
    mode = mode_for(args, library.content)
    try:
        starts = playing and (args.resume or sandbox or not library.problems)
        saved = _open(args, library.content, mode) if starts else None
    except StorageError as error:
        raise Failure(error, WRONG) from error
    _require_terminal()

    from game.ui.app import Deepwick
    from game.ui.navigation import GameShell

    app = Deepwick(GameShell(library, mode, saved, sandbox=sandbox))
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


def _open(args: Namespace, content: Content, mode: str) -> Sitting:
    if not args.resume:
        seed = seed_for(args)
        _require_terminal()
        if args.sandbox:
            return Sitting(Run(seed, mode=mode, quick=True, content=content))
        return SavedRun.start(seed, content, mode=mode, quick=args.quick)
    if args.quick or args.sandbox or given_packs(args):
        raise Failure(
            "--continue takes no --quick, --sandbox or --pack: a run keeps its own", BAD_CALL
        )
    listings, errors = list_runs()
    for error in errors:
        warn(error)
    alive = [run for run in listings if run.ending is None and args.mode in (None, run.mode)]
    if not alive:
        raise Failure("there is no run to continue; start one with `deepwick play`", WRONG)
    _require_terminal()
    return SavedRun.resume(alive[0].folder)


def _is_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _require_terminal() -> None:
    if not _is_a_terminal():
        raise Failure("playing needs a terminal; programs can use `deepwick bot`", BAD_CALL)
