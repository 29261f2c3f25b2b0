"""A program in a pseudo-terminal, seen from outside (Unix only)."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time
from pathlib import Path
from typing import Self

import pyte

# Keyboard and mode requests that pyte would print as text.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[(?:[<>=][\d;]*[um]|\?[\d;]*\$p)")
_PATIENCE = 60


def use_bytecode(root: Path) -> None:
    """As an installed copy would, programs that are run from now on start from bytecode."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(root / "bytecode")


class Terminal:
    def __init__(
        self, argv: list[str], width: int = 120, height: int = 40, env: dict[str, str] | None = None
    ) -> None:
        self._screen = pyte.Screen(width, height)
        self._stream = pyte.ByteStream(self._screen)
        self.output = bytearray()
        self._parsed = 0
        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))
        usual = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "LINES", "COLUMNS")}
        env = usual | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {})
        self.started = time.perf_counter()
        self.process = subprocess.Popen(argv, stdin=child, stdout=child, stderr=child, env=env)
        os.close(child)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._fd)

    def type(self, keys: str) -> None:
        os.write(self._fd, keys.encode(errors="surrogateescape"))

    def read_until_quiet(self, quiet: float, first: float = 0) -> float | None:
        """When the last byte came, if any did. The first may take longer than the rest."""
        last = None
        while select.select([self._fd], [], [], quiet if last else max(quiet, first))[0]:
            try:
                data = os.read(self._fd, 1 << 16)
            except OSError:  # The program has ended.
                break
            if not data:
                break
            self.output += data
            last = time.perf_counter()
        return last

    def text(self) -> str:
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", self.output[self._parsed :]))
        self._parsed = len(self.output)
        return "\n".join(self._screen.display)

    def wait_for(self, words: str) -> float:
        """When the output that showed them ended."""
        deadline, last = time.monotonic() + _PATIENCE, time.perf_counter()
        while words not in self.text():
            if time.monotonic() > deadline:
                raise TimeoutError(f"{words!r} never appeared:\n{self.text()}")
            last = self.read_until_quiet(0.05) or last
        return last

    def wait_for_exit(self) -> int:
        deadline = time.monotonic() + _PATIENCE
        while self.process.poll() is None:
            if time.monotonic() > deadline:
                raise TimeoutError(f"it never ended:\n{self.text()}")
            self.read_until_quiet(0.05)
        self.read_until_quiet(0)
        return self.process.returncode

    def wait_until_stopped(self) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not os.waitid(os.P_PID, self.process.pid, os.WSTOPPED | os.WNOHANG):
            if time.monotonic() > deadline:
                raise TimeoutError(f"it never stopped:\n{self.text()}")
            self.read_until_quiet(0.05)
        self.read_until_quiet(0)

    def wipe(self) -> None:
        """Spoil the screen, as another program might."""
        self.read_until_quiet(0.05)
        self.text()
        self._screen.reset()

    def resize(self, width: int, height: int) -> None:
        self.text()
        self._screen.resize(height, width)
        fcntl.ioctl(self._fd, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))
        self.process.send_signal(signal.SIGWINCH)

    def is_restored(self) -> bool:
        """Whether it echoes lines again, on the ordinary screen and with a cursor."""
        modes = termios.tcgetattr(self._fd)[3]
        pairs = ((b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"?1003h", b"?1003l"))
        undone = all(self.output.rfind(on) < self.output.rfind(off) for on, off in pairs)
        return undone and bool(modes & termios.ICANON and modes & termios.ECHO)
