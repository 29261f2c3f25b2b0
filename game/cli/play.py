"""``deepwick`` and ``deepwick play``."""

import sys
from argparse import Namespace

from game.cli.common import (
    BAD_CALL,
    WRONG,
    Failure,
    content_for,
    mode_for,
    pack_paths,
    seed_for,
    warn,
)
from game.packs.content import Content
from game.packs.load import load_packs
from game.packs.problems import PackError
from game.storage.catalog import list_runs
from game.storage.files import StorageError
from game.storage.saved_run import SavedRun


def run(args: Namespace) -> None:
    content, problems = _title_content(args) if args.command == "title" else (content_for(args), [])
    mode = mode_for(args, content)
    try:
        saved = None if args.command == "title" else _open(args, content, mode)
    except StorageError as error:
        raise Failure(error, WRONG) from error
    _require_terminal()
    from game.ui.app import Deepwick

    app = Deepwick(content, mode, saved, problems)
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


def _title_content(args: Namespace) -> tuple[Content, list[str]]:
    """With a broken pack the title still opens, on the core pack, and says what is wrong."""
    try:
        return load_packs(pack_paths(args)), []
    except PackError as error:
        if sys.stdout.isatty() and pack_paths(args):
            core_only = Namespace(first_packs=[], pack=[])
            return content_for(core_only), [str(problem) for problem in error.problems]
    return content_for(args), []


def _open(args: Namespace, content: Content, mode: str) -> SavedRun:
    if not args.resume:
        seed = seed_for(args)
        _require_terminal()
        return SavedRun.start(seed, content, mode=mode, quick=args.quick)
    if args.quick or pack_paths(args):
        raise Failure("--continue takes no --quick or --pack: a run keeps its own", BAD_CALL)
    listings, errors = list_runs()
    for error in errors:
        warn(error)
    alive = [run for run in listings if run.ending is None and args.mode in (None, run.mode)]
    if not alive:
        raise Failure("there is no run to continue; start one with `deepwick play`", WRONG)
    _require_terminal()
    return SavedRun.resume(alive[0].folder)


def _require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Failure("playing needs a terminal; programs can use `deepwick bot`", BAD_CALL)
