"""A program in a pseudo-terminal, seen from outside (Unix only)."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from typing import Self

import pyte

# Keyboard and mode requests that pyte would print as text.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[(?:[<>=][\d;]*[um]|\?[\d;]*\$p)")


class Terminal:
    def __init__(self, argv: list[str], width: int = 120, height: int = 40) -> None:
        self._screen = pyte.Screen(width, height)
        self._stream = pyte.ByteStream(self._screen)
        self._unparsed = b""
        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))
        env = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "LINES", "COLUMNS")}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.process = subprocess.Popen(argv, stdin=child, stdout=child, stderr=child, env=env)
        os.close(child)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._fd)

    def type(self, keys: str) -> None:
        os.write(self._fd, keys.encode())

    def read_until_quiet(self, quiet: float) -> float | None:
        """When the last byte came, if any did."""
        last = None
        while select.select([self._fd], [], [], quiet)[0]:
            try:
                data = os.read(self._fd, 1 << 16)
            except OSError:  # The program has ended.
                break
            if not data:
                break
            self._unparsed += data
            last = time.perf_counter()
        return last

    def text(self) -> str:
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", self._unparsed))
        self._unparsed = b""
        return "\n".join(self._screen.display)

    def wait_for(self, words: str, patience: float = 60) -> None:
        deadline = time.monotonic() + patience
        while words not in self.text():
            if time.monotonic() > deadline:
                raise TimeoutError(f"{words!r} never appeared:\n{self.text()}")
            self.read_until_quiet(0.05)
