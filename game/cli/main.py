"""The ``deepwick`` command."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parser
from game.cli.common import BAD_CALL, WRONG, Failure, warn
from game.cli.encoding import suit_the_terminal
from game.packs.problems import PackError
from game.storage.files import StorageError

_INTERRUPTED = 130
_OBJECTS_A_COLLECTION = 200_000


def main(argv: Sequence[str] | None = None) -> int:
    tune_for_starting()
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        warn("standard output is closed")
        return BAD_CALL
    suit_the_terminal()
    try:
        try:
            return _run(parser().parse_args(argv))
        finally:
            sys.stdout.flush()
    except OSError as error:
        # Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # Whoever was reading has had enough.
            return 0
        warn(f"cannot use {error.filename or 'standard input or output'}: {error.strerror}")
        return WRONG
    except KeyboardInterrupt:
        return _INTERRUPTED


def tune_for_starting() -> None:
    # The game does no linear algebra, and numpy starts faster without a pool of threads for it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Starting makes many objects and little garbage, so frequent collections only slow it.
    gc.set_threshold(_OBJECTS_A_COLLECTION)


def _run(args: Namespace) -> int:
    try:
        import_module(f"game.cli.commands.{args.command}").run(args)
    except Failure as failure:
        if str(failure):
            warn(failure)
        return failure.status
    except (PackError, StorageError, ChildProcessError) as error:
        warn(error)
        return WRONG
    return 0
