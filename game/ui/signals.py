"""Signals: ending the process within a few seconds, and stopping it for the shell."""

import os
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


def can_stop() -> bool:
    return hasattr(signal, "SIGTSTP")


def on_job_control(stop: Callable[[], object], resume: Callable[[], object]) -> None:
    """In the place of Textual's handlers, which start reading keys twice on a stray SIGCONT."""
    with suppress(AttributeError, ValueError):  # Not on this system, or not the main thread.
        signal.signal(signal.SIGTSTP, lambda *_: stop())
        signal.signal(signal.SIGCONT, lambda *_: resume())


def stop_until_continued() -> None:
    """A launcher such as ``uv run`` must stop too, or the shell would not get the terminal."""
    if _in_the_foreground():
        handler = signal.signal(signal.SIGTSTP, signal.SIG_IGN)
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
    signal.raise_signal(signal.SIGSTOP)
    while _in_the_foreground() is False:  # After `bg`, there is no screen to draw on.
        signal.raise_signal(signal.SIGSTOP)


def _in_the_foreground() -> bool | None:
    """None if the terminal has no job control."""
    try:
        return os.tcgetpgrp(0) == os.getpgrp()
    except OSError:
        return None
