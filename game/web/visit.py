"""A visit: from a page's connecting to its game's end, with what passes between them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from aiohttp import WSMsgType
from aiohttp.web import WebSocketResponse

from game.web.game_process import GameProcess

LEFT = "You have left the game. Your runs are saved."
CRASHED = "The game has stopped on a fault. Your run is saved up to its last move."
IDLE = "You were away for a while, so the game was closed. Your run is saved."
_LARGEST_SCREEN = (300, 120)
_SECONDS_TO_SAY_GOODBYE = 0.3


def screen_size(width: object, height: object) -> tuple[int, int]:
    """Whatever a page says, the game is not asked to draw anything huge."""
    try:
        wide, high = msgspec.convert((width, height), tuple[int, int], strict=False)
    except msgspec.ValidationError:
        return 80, 24
    return max(1, min(wide, _LARGEST_SCREEN[0])), max(1, min(high, _LARGEST_SCREEN[1]))


async def say_goodbye(socket: WebSocketResponse, why: str) -> None:
    """The page shows the reason, which must fit in 123 bytes."""
    with suppress(TimeoutError, ConnectionError):
        await asyncio.wait_for(socket.close(message=why.encode()), _SECONDS_TO_SAY_GOODBYE)


class Visit:
    def __init__(
        self, socket: WebSocketResponse, command: Sequence[str], home: Path, idle: float
    ) -> None:
        self._socket, self._idle = socket, idle
        self._game = GameProcess(command, home, socket)
        self._sent_away: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.over = asyncio.Event()
        """Set once its game has ended, and let go of its saves."""

    def send_away(self, why: str) -> None:
        if not self._sent_away.done():
            self._sent_away.set_result(why)

    async def run(self, size: tuple[int, int], after: "Visit | None") -> None:
        """``after`` is the same visitor's last, whose game must end first."""
        why = CRASHED
        try:
            if after:
                await after.over.wait()
            if not self._sent_away.done():
                await self._game.start(*size)
                await self._play()
            why = self._sent_away.result()
        finally:
            await self._game.end()
            self.over.set()
            await say_goodbye(self._socket, why)

    async def _play(self) -> None:
        tasks = [asyncio.create_task(watch) for watch in (self._listen(), self._watch_the_game())]
        try:
            await asyncio.shield(self._sent_away)
        finally:
            for task in tasks:
                task.cancel()

    async def _watch_the_game(self) -> None:
        self.send_away(CRASHED if await self._game.wait() else LEFT)

    async def _listen(self) -> None:
        """Only a key or the mouse keeps a visit from being idle."""
        clock, why = asyncio.get_running_loop(), LEFT
        try:
            await self._game.drawn.wait()
            async with asyncio.timeout(self._idle) as limit:
                async for message in self._socket:
                    if message.type is WSMsgType.TEXT and await self._pass_on(message.data):
                        limit.reschedule(clock.time() + self._idle)
        except TimeoutError:
            why = IDLE
        finally:
            self.send_away(why)

    async def _pass_on(self, text: str) -> bool:
        """Whether it was input. What textual-serve's script would not send is ignored."""
        message: Any = None
        with suppress(msgspec.DecodeError, RecursionError):
            message = msgspec.json.decode(text)
        match message:
            case ["stdin", str(keys)]:
                return await self._game.send_bytes(keys.encode())
            case ["resize", {"width": width, "height": height}]:
                await self._game.set_terminal_size(*screen_size(width, height))
        return False
