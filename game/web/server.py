"""The web server: its routes, its limits, and how it stops."""

import asyncio
import signal
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct

from game.web import downloads
from game.web.homes import Homes
from game.web.origin_checks import Addresses
from game.web.visit import Visit, say_goodbye, screen_size

FULL = "As many people are playing as this server allows. Please try again in a while."
NO_MORE_HOMES = "This server keeps the saves of as many visitors as it can, and takes no new ones."
NO_COOKIE = "The game needs a cookie, to find your saves. Allow this page one, and reload it."
ELSEWHERE = "Your game has been opened in another tab."
STOPPING = "The server has stopped. Your run is saved."

_PAGE = Path(__file__).with_name("page")
_TERMINAL = Path(str(files("textual_serve") / "static"))
_COOKIE_SECONDS = 400 * 24 * 3600
"""The most that browsers allow. Each visit starts it again."""
_LONGEST_MESSAGE = 64_000
_HEADERS = {
    # The terminal's script writes its own styles.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
}


class Limits(Struct, frozen=True):
    sessions: int
    idle_seconds: float


class Server:
    """``command`` is the arguments to Python that run one visitor's game."""

    def __init__(
        self, command: Sequence[str], homes: Homes, addresses: Addresses, limits: Limits
    ) -> None:
        self._command, self._limits = command, limits
        self._homes, self._addresses = homes, addresses
        self._visits: dict[Path, Visit] = {}
        self._stopping = asyncio.Event()

    async def serve(self, host: str, port: int, announce: Callable[[int], None]) -> None:
        """Until a signal. ``announce`` is given the port once it is open."""
        loop = asyncio.get_running_loop()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(self._stopping.set))
        runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=0.15)
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
            announce(runner.addresses[0][1])
            await self._stopping.wait()
            visits = list(self._visits.values())
            for visit in visits:
                visit.send_away(STOPPING)
            await asyncio.gather(*(visit.over.wait() for visit in visits))
        finally:
            await runner.cleanup()

    def _application(self) -> web.Application:
        @web.middleware
        async def only_by_our_names(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._addresses.is_ours(request.host):
                raise web.HTTPForbidden(text="To serve by this name, give it to --url.")
            return await handler(request)

        async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
            response.headers.update(_HEADERS)

        application = web.Application(middlewares=[only_by_our_names])
        application.on_response_prepare.append(add_headers)
        application.add_routes(
            [
                web.get("/", self._front_page),
                web.get("/ws", self._play),
                web.get("/downloads", self._list_downloads),
                web.get("/downloads/{name}", self._download),
                web.static("/page", _PAGE),
                web.static("/terminal", _TERMINAL),
            ]
        )
        return application

    def _cookie(self, request: web.Request) -> str:
        return request.cookies.get(self._homes.cookie_name, "")

    async def _front_page(self, request: web.Request) -> web.Response:
        home = self._homes.of(self._cookie(request))
        if not self._homes.has_room_for(home):
            raise web.HTTPServiceUnavailable(text=NO_MORE_HOMES)
        page = (_PAGE / "index.html").read_text("utf-8")
        response = web.Response(text=page, content_type="text/html")
        response.set_cookie(
            self._homes.cookie_name,
            self._cookie(request) if home else self._homes.new_cookie(),
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",  # With Strict, a link from elsewhere would bring a new home.
            secure=self._addresses.secure,
        )
        return response

    async def _play(self, request: web.Request) -> web.StreamResponse:
        if not self._addresses.is_our_page(request.headers.get("Origin", ""), request.host):
            raise web.HTTPForbidden(text="The game can only be played from its own page.")
        socket = web.WebSocketResponse(heartbeat=20, max_msg_size=_LONGEST_MESSAGE)
        await socket.prepare(request)
        home = self._homes.of(self._cookie(request))
        if home is None or (why_not := self._refusal(home)):
            await say_goodbye(socket, why_not if home else NO_COOKIE)
            return socket
        home.mkdir(exist_ok=True)
        if earlier := self._visits.get(home):
            earlier.send_away(ELSEWHERE)
        visit = self._visits[home] = Visit(socket, self._command, home, self._limits.idle_seconds)
        try:
            size = screen_size(request.query.get("width"), request.query.get("height"))
            await visit.run(size, after=earlier)
        finally:
            if request.transport and request.transport.get_write_buffer_size():
                request.transport.abort()  # The page has stopped reading.
            if self._visits.get(home) is visit:
                del self._visits[home]
                self._homes.give_up_if_unused(home)
        return socket

    def _refusal(self, home: Path) -> str:
        if self._stopping.is_set():
            return STOPPING
        if home not in self._visits and len(self._visits) >= self._limits.sessions:
            return FULL
        return "" if self._homes.has_room_for(home) else NO_MORE_HOMES

    def _files(self, request: web.Request) -> dict[str, Path]:
        home = self._homes.of(self._cookie(request))
        return downloads.files_in(home) if home else {}

    async def _list_downloads(self, request: web.Request) -> web.Response:
        return web.Response(text=downloads.page(self._files(request)), content_type="text/html")

    async def _download(self, request: web.Request) -> web.StreamResponse:
        if (path := self._files(request).get(request.match_info["name"])) is None:
            raise web.HTTPNotFound(text="You have no such file.")
        return web.FileResponse(path, headers={"Content-Disposition": "attachment"})
