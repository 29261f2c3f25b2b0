"""A visit: one visitor's game, which outlives the pages that come and go on it."""

import asyncio
from contextlib import suppress
from pathlib import Path

import msgspec
from aiohttp import WSMsgType
from aiohttp.web import WebSocketResponse

from game.storage import page_messages
from game.storage.page_messages import Fit, GameState, Kept, PageRequest, Ping
from game.web.game_process import GameProcess, Start

LEFT = "You have left the game."
CRASHED = "The game has stopped on a fault."
IDLE = "You were away for a while, so the game was closed."
ELSEWHERE = "Your game has been opened in another tab."
KEPT = {
    Kept.NOTHING: "",
    Kept.SAVED: " Your run is saved.",
    Kept.UNSAVED: " The server could not save your latest moves.",
}
FOR_GOOD, FOR_NOW = 4000, 4001
"""Closing codes. After the second, the page tries again by itself."""
_SECONDS_TO_SAY_GOODBYE = 0.3
_SECONDS_TO_SEND = 5
"""A page that takes nothing for this long is let go, so that its game never waits for it."""


async def say_goodbye(socket: WebSocketResponse, why: str, code: int = FOR_GOOD) -> None:
    """The page shows the reason, which must fit in 123 bytes."""
    with suppress(TimeoutError, ConnectionError):
        closing = socket.close(code=code, message=why.encode())
        await asyncio.wait_for(closing, _SECONDS_TO_SAY_GOODBYE)


class Visit:
    def __init__(self, home: Path, idle: float, fit: Fit, *, resume: bool) -> None:
        self._idle, self._clock = idle, asyncio.get_running_loop()
        self._start = Start(str(home), (fit.width, fit.height), resume)
        self._game: GameProcess | None = None
        self._started = asyncio.Event()
        self._state = GameState()
        self._farewell: tuple[str, int] | None = None
        self.socket: WebSocketResponse | None = None
        """None while no page is on it."""
        self.last_used = self._clock.time()
        self.over = asyncio.Event()
        """Set once its game has ended, and let go of its saves."""

    @property
    def is_ending(self) -> bool:
        return self._farewell is not None

    @property
    def crashed(self) -> bool:
        return self._farewell == (CRASHED, FOR_GOOD)

    def end(self, why: str, code: int = FOR_GOOD) -> None:
        if self._farewell is None:
            self._farewell = why, code
            if self._game:
                self._game.ask_to_end()

    async def run(self) -> None:
        """Until its game ends."""
        watch = asyncio.create_task(self._end_when_idle())
        try:
            game = self._game = await GameProcess.begin(self._start)
            self._started.set()
            if self._farewell:
                game.ask_to_end()
            while packet := await game.receive():
                await self._pass_to_page(*packet)
            game.close()
        finally:
            watch.cancel()
            self._started.set()
            self._farewell = self._farewell or (LEFT if self._state.left else CRASHED, FOR_GOOD)
            if self.socket:
                why, code = self._farewell
                await say_goodbye(self.socket, why + KEPT[self._state.kept], code)

    async def _pass_to_page(self, kind: bytes, data: bytes) -> None:
        if kind == page_messages.STATE:
            self._state = msgspec.json.decode(data, type=GameState)
            self.last_used = self._clock.time()
        if (socket := self.socket) is None:
            return
        try:
            async with asyncio.timeout(_SECONDS_TO_SEND):
                is_text = kind == page_messages.STATE
                await socket.send_frame(data, WSMsgType.TEXT if is_text else WSMsgType.BINARY)
        except (TimeoutError, ConnectionError):
            self._let_go(socket)
            await say_goodbye(socket, "", FOR_NOW)

    def _let_go(self, socket: WebSocketResponse) -> None:
        if self.socket is socket:
            self.socket = None

    async def _end_when_idle(self) -> None:
        while (left := self.last_used + self._idle - self._clock.time()) > 0 or (
            self._state.busy and self.socket
        ):
            await asyncio.sleep(max(left, 1))
        self.end(IDLE)

    async def serve(self, socket: WebSocketResponse, fit: Fit) -> None:
        """A page, in the place of any other, until it goes."""
        earlier, self.socket = self.socket, socket
        self.last_used = self._clock.time()
        decode = msgspec.json.Decoder(PageRequest).decode
        try:
            if earlier:
                await say_goodbye(earlier, ELSEWHERE)
            await self._started.wait()
            self._send(fit)
            async for message in socket:
                with suppress(msgspec.MsgspecError, RecursionError, TypeError, ConnectionError):
                    if isinstance(request := decode(message.data), Ping):
                        await socket.send_str("")
                    elif self.socket is socket:
                        self._send(request)
        finally:
            self._let_go(socket)

    def _send(self, request: PageRequest) -> None:
        if not isinstance(request, Fit):
            self.last_used = self._clock.time()
        if self._game:
            self._game.send(request)
