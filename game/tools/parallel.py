"""Spreading work over all cores."""

import signal
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_job: Callable[[Any], Any]


def on_all_cores(job: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
    """The results in the order of the tasks. Stopping early stops the work."""
    with Pool(initializer=_prepare, initargs=(job,)) as pool:
        yield from pool.imap(_do, tasks)
        pool.close()
        pool.join()


def _prepare(job: Callable[[Any], Any]) -> None:
    """The job carries the content, which is too big to send with every task."""
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A pool stops its workers with this, and waits for ever on one that has inherited a handler.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _do(task: Any) -> Any:
    return _job(task)
