"""One visitor's game, as a process that textual-serve talks to."""

import asyncio
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aiohttp.web import WebSocketResponse
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from game.packs.reading.files import checkout

_SECONDS_TO_SAVE = 2.0
_LONGEST_SETTING = 40
"""Bytes. Before its first frame, the game only sends short codes that set the terminal up."""
_OF_THE_SERVERS_TERMINAL = ("NO_COLOR", "LC_ALL", "LANG")


# It takes a game that a reload ends early for a failure. A real one still prints its error.
logging.getLogger("textual-serve").disabled = True


class GameProcess(AppService):
    def __init__(self, command: Sequence[str], home: Path, socket: WebSocketResponse) -> None:
        super().__init__(
            "",
            write_bytes=self._show,
            write_str=self._ignore,
            close=self._ignore,
            download_manager=DownloadManager(),
        )
        self._arguments, self._home, self._socket = command, home, socket
        self._ending = False
        self._sending: asyncio.Task[None] | None = None
        self.drawn = asyncio.Event()
        """Textual would overrule a new size that came before this with the one that it began at."""

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """With no shell, so that a signal reaches the game itself."""
        given = self._build_environment(width, height)
        environment = {key: given[key] for key in given.keys() - _OF_THE_SERVERS_TERMINAL} | {
            "DEEPWICK_HOME": str(self._home),
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            "PYTHONUTF8": "1",
            "PYTHONIOENCODING": "utf-8",
        }
        if source := checkout():
            paths = (str(source), environment.get("PYTHONPATH"))
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", *self._arguments),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=environment,
            start_new_session=True,
        )
        self._stdin = self._process.stdin
        return self._process

    async def wait(self) -> int:
        """Until it ends, by itself or by ``end``. Returns its exit status."""
        assert self._process is not None
        return await self._process.wait()

    async def end(self) -> None:
        """It saves its run on the signal. If it must be killed, its journal has every move."""
        self._ending, process = True, self._process
        if process is None or self._task is None:
            return
        if self._sending:
            self._sending.cancel()
        with suppress(ProcessLookupError):
            process.terminate()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), _SECONDS_TO_SAVE)
        with suppress(ProcessLookupError):
            process.kill()
        await asyncio.wait([self._task], timeout=0.2)

    async def _show(self, data: bytes) -> None:
        """The game's output must go on being read after the visitor has gone, or it would block."""
        if len(data) > _LONGEST_SETTING:
            self.drawn.set()
        if not self._ending:
            self._sending = asyncio.create_task(self._socket.send_bytes(data))
            await asyncio.gather(self._sending, return_exceptions=True)

    async def _ignore(self, *_: str) -> None:
        """The game opens no links and sends no files this way, and ``wait`` tells of its end."""
