"""Ending the process on a signal: tidily if it can be, and in any case within a few seconds."""

import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

_PATIENCE = 2.0
"""Seconds that each way of leaving is given before the next is tried."""


class Stuck(Exception):
    """Raised in code that was still running long after a signal."""


def leave_on_signals(leave: Callable[[], object]) -> None:
    """First ``leave`` is called. Then whatever is running is broken off. Then the process dies."""
    asked, overdue = threading.Event(), threading.Event()

    def remind(number: int) -> None:
        overdue.set()
        signal.raise_signal(number)

    def handle(number: int, _: FrameType | None) -> None:
        if not asked.is_set():
            asked.set()
            _later(remind, number)
            leave()
        elif overdue.is_set():
            signal.signal(number, signal.SIG_DFL)
            _later(signal.raise_signal, number)
            raise Stuck

    for name in ("SIGHUP", "SIGINT", "SIGTERM", "SIGBREAK"):
        with suppress(AttributeError, ValueError):  # Not on this system, or not the main thread.
            signal.signal(getattr(signal, name), handle)


def _later(act: Callable[[int], None], number: int) -> None:
    timer = threading.Timer(_PATIENCE, act, [number])
    timer.daemon = True
    timer.start()
