"""Spreading work over all cores."""

import signal
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from typing import Any, TypeVar

R = TypeVar("R")
_job: Callable[[str], Any]


def on_all_cores(job: Callable[[str], R], seeds: Iterable[str]) -> Iterator[R]:
    """The results in the order of the seeds. Stopping early stops the work."""
    with Pool(initializer=_prepare, initargs=(job,)) as pool:
        yield from pool.imap(_do, seeds)


def _prepare(job: Callable[[str], Any]) -> None:
    """The job carries the content, which is too big to send with every seed."""
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _do(seed: str) -> Any:
    return _job(seed)
