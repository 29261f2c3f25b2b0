"""Visitors' games as processes, each forked from one warm process where the system can."""

import asyncio
import multiprocessing
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.process import BaseProcess
from typing import Self

import msgspec
from msgspec import Struct

from game.packs.reading.files import checkout
from game.storage import page_messages

_VISITOR = "game.cli.visitor"
_VARIABLE = "DEEPWICK_SERVED"
_SECONDS_TO_SAVE = 2.0
_MOST_UNREAD = 1_000_000
"""Bytes of input. A game that is this far behind takes no more."""
_CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")


class Served(Struct, frozen=True):
    """What all games share. The warm process takes no arguments, so it is in the environment."""

    packs: list[str]
    mode: str
    board: str

    @classmethod
    def from_environment(cls) -> Self:
        return msgspec.json.decode(os.environ[_VARIABLE], type=cls)


class Start(Struct, frozen=True):
    home: str
    size: tuple[int, int]
    resume: bool


def warm_up(served: Served) -> None:
    os.environ[_VARIABLE] = msgspec.json.encode(served).decode()
    os.environ["PYTHONSAFEPATH"] = "1"
    if source := checkout():
        paths = (str(source), os.environ.get("PYTHONPATH"))
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    _CONTEXT.set_forkserver_preload([_VISITOR])
    start(int).join()


def start(job: Callable[..., object], *arguments: object) -> BaseProcess:
    process: BaseProcess = _CONTEXT.Process(target=job, args=arguments)  # type: ignore[attr-defined]
    process.start()
    return process


def _play(link: socket.socket, how: Start) -> None:
    import_module(_VISITOR).play(link, how)


class GameProcess:
    def __init__(
        self, process: BaseProcess, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self._process, self._reader, self._writer = process, reader, writer

    @classmethod
    async def begin(cls, how: Start) -> Self:
        ours, theirs = socket.socketpair()
        with theirs:
            process = await asyncio.to_thread(start, _play, theirs, how)
        return cls(process, *await asyncio.open_connection(sock=ours))

    def send(self, request: page_messages.PageRequest) -> None:
        if (
            not self._writer.is_closing()
            and self._writer.transport.get_write_buffer_size() < _MOST_UNREAD
        ):
            self._writer.write(msgspec.json.encode(request) + b"\n")

    async def receive(self) -> tuple[bytes, bytes] | None:
        """A packet's kind and data. None once the game has ended."""
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            head = await self._reader.readexactly(page_messages.HEAD_BYTES)
            return head[:1], await self._reader.readexactly(int.from_bytes(head[1:]))
        return None

    def ask_to_end(self) -> None:
        """It saves its run on the signal. If it must be killed, its journal has every move."""
        self._process.terminate()
        asyncio.get_running_loop().call_later(_SECONDS_TO_SAVE, self._process.kill)

    def close(self) -> None:
        self._writer.close()
