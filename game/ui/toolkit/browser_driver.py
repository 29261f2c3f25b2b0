"""Textual's driver for a game that is played in a browser, through ``deepwick serve``."""

import signal
from contextlib import suppress
from socket import socket
from threading import Thread
from typing import Any, ClassVar

import msgspec
from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from game.storage import page_messages
from game.ui.toolkit.key_parser import PageKeyParser

_SET_UP = "\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h"
"""The other screen, no cursor, the mouse, and marked pastes."""


class FromThePage(Message):
    """Anything but what a terminal would send."""

    def __init__(self, request: page_messages.PageRequest) -> None:
        super().__init__()
        self.request = request


class BrowserDriver(Driver):
    link: ClassVar[socket]
    """To the server."""

    def __init__(self, *args: Any, **keys: Any) -> None:
        super().__init__(*args, **keys)
        self._unsent: list[str] = []

    def write(self, data: str) -> None:
        self._unsent.append(data)

    def flush(self) -> None:
        text, self._unsent = "".join(self._unsent), []
        if text:
            self.send(page_messages.SCREEN, text.encode())

    @classmethod
    def send(cls, kind: bytes, data: bytes) -> None:
        with suppress(OSError):  # The server has gone, and the reader will say so.
            cls.link.sendall(page_messages.packet(kind, data))

    def start_application_mode(self) -> None:
        self._fit(*(self._size or (80, 24)))
        Thread(target=self._read, name="page", daemon=True).start()

    def disable_input(self) -> None:
        """The reader goes with the process."""

    def stop_application_mode(self) -> None:
        """The page keeps the last screen, under its message."""

    def _fit(self, width: int, height: int) -> None:
        self.write(_SET_UP)
        self._size = width, height
        self.send_message(events.Resize(Size(width, height), Size(width, height)))

    def _read(self) -> None:
        """A server that is killed sends no signal, but its end of the link closes."""
        parser = PageKeyParser()
        decode = msgspec.json.Decoder(page_messages.PageRequest).decode
        with suppress(OSError, RuntimeError):
            for request in map(decode, self.link.makefile("rb")):
                if isinstance(request, page_messages.Typed):
                    # The parser takes a character for each byte.
                    typed = request.text.encode().decode("ascii", "surrogateescape")
                    for event in parser.feed(typed) if typed else ():
                        event.time = request.time
                        self.process_message(event)
                    continue
                if isinstance(request, page_messages.Fit):
                    self._fit(request.width, request.height)
                self.send_message(FromThePage(request))
        signal.raise_signal(signal.SIGTERM)
