"""The ``deepwick`` command."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parser

_INTERRUPTED = 130
_OBJECTS_A_COLLECTION = 200_000


def main(argv: Sequence[str] | None = None) -> int:
    args = parser().parse_args(argv)
    # The game does no linear algebra, and numpy starts faster without a pool of threads for it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Starting makes many objects and little garbage, so frequent collections only slow it.
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    from game.cli.common import WRONG, Failure, warn
    from game.storage.files import StorageError

    module = "play" if args.command == "title" else args.command
    try:
        import_module(f"game.cli.{module}").run(args)
        sys.stdout.flush()
    except Failure as failure:
        if str(failure):
            warn(failure)
        return failure.status
    except StorageError as error:
        warn(error)
        return WRONG
    except BrokenPipeError:
        # Whoever was reading has gone. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
