"""Spreading work over all cores."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import active_children, parent_process
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_AHEAD = 1024
"""Tasks that are handed out before the first result is taken: a search may have millions."""
_job: Callable[[Any], Any]


def on_all_cores(job: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
    """The results in the order of the tasks. Stopping early stops the work.

    Raises ``ChildProcessError`` if a worker dies.
    """
    others = set(active_children())
    with ProcessPoolExecutor(initializer=_prepare, initargs=(job,)) as pool:
        try:
            yield from _results(pool, tasks)
        except BrokenExecutor as error:
            raise ChildProcessError(
                "a worker process was killed, perhaps for want of memory, so the work is unfinished"
            ) from error
        except BaseException:
            for worker in set(active_children()) - others:  # The pool would wait for them.
                worker.terminate()
            raise


def _results(pool: ProcessPoolExecutor, tasks: Iterable[Any]) -> Iterator[Any]:
    waiting: deque[Future[Any]] = deque()
    for task in tasks:
        waiting.append(pool.submit(_do, task))
        if len(waiting) == _AHEAD:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def _prepare(job: Callable[[Any], Any]) -> None:
    """The job carries the content, which is too big to send with every task."""
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A pool stops its workers with this, and waits for ever on one that has inherited a handler.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    """One that was killed tells its workers nothing."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do(task: Any) -> Any:
    return _job(task)
