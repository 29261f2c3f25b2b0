"""The web server: its routes, its limits, and how it stops."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import jinja2
import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct

from game.play.seeds import daily_seed
from game.storage import seen_seeds
from game.storage.page_messages import Fit
from game.storage.server_board import ServerBoard
from game.web import downloads
from game.web.board_keeper import keep_ranked
from game.web.homes import Homes
from game.web.origin_checks import Addresses
from game.web.visit import FOR_NOW, IDLE, Visit, say_goodbye

FULL = "As many people are playing as this server allows. You will be let in when there is room."
NO_MORE_HOMES = "This server keeps the saves of as many visitors as it can, and takes no new ones."
NO_COOKIE = "The game needs a cookie, to find your saves. Allow this page one, and reload it."
STOPPING = "The server has stopped."

_PAGE = Path(__file__).with_name("page")
_TERMINAL = Path(str(files("textual_serve") / "static"))
_TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader("game.web"), autoescape=True)
_SECONDS_BETWEEN_COMPLAINTS = 600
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


def _html(template: str, **values: object) -> web.Response:
    text = _TEMPLATES.get_template(template).render(values)
    return web.Response(text=text, content_type="text/html")


class Server:
    def __init__(
        self, homes: Homes, board: ServerBoard, addresses: Addresses, limits: Limits
    ) -> None:
        self._homes, self._board, self._addresses, self._limits = homes, board, addresses, limits
        self._visits: dict[Path, Visit] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._crashed: set[Path] = set()
        """Those whose next game opens on the title, and not on the run that may be to blame."""
        self._complained: dict[str, float] = {}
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
        ranking = asyncio.create_task(keep_ranked(self._board))
        try:
            await web.TCPSite(runner, host, port).start()
            announce(runner.addresses[0][1])
            await self._stopping.wait()
            visits = list(self._visits.values())
            for visit in visits:
                visit.end(STOPPING, FOR_NOW)
            await asyncio.gather(*(visit.over.wait() for visit in visits))
        finally:
            ranking.cancel()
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
        for path in dict.fromkeys(("", self._addresses.path)):
            application.add_routes(
                [
                    web.get(f"{path}/", self._front_page),
                    web.get(f"{path}/ws", self._play),
                    web.get(f"{path}/downloads", self._list_downloads),
                    web.get(f"{path}/downloads/{{name}}", self._download),
                    web.get(f"{path}/board", self._show_board),
                    web.get(f"{path}/board/{{name}}", self._download_from_board),
                    web.static(f"{path}/page", _PAGE),
                    web.static(f"{path}/terminal", _TERMINAL),
                ]
            )
        return application

    def _cookie(self, request: web.Request) -> str:
        return request.cookies.get(self._homes.cookie_name, "")

    async def _front_page(self, request: web.Request) -> web.Response:
        home = self._homes.of(self._cookie(request))
        if not self._homes.has_room_for(home):
            self._complain("--max-homes")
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
        socket = web.WebSocketResponse(heartbeat=20, max_msg_size=_LONGEST_MESSAGE, compress=False)
        await socket.prepare(request)
        home = self._homes.of(self._cookie(request))
        fit = Fit(80, 24)
        with suppress(msgspec.ValidationError):
            fit = msgspec.convert(dict(request.query), Fit, strict=False)
        if home is None:
            await say_goodbye(socket, NO_COOKIE)
        elif isinstance(visit := await self._visit_of(home, fit), str):
            await say_goodbye(socket, visit, FOR_NOW)
        else:
            await visit.serve(socket, fit)
            if visit.is_ending:
                await visit.over.wait()  # It has a last word to say.
        if request.transport and request.transport.get_write_buffer_size():
            request.transport.abort()  # The page has stopped reading.
        return socket

    async def _visit_of(self, home: Path, fit: Fit) -> Visit | str:
        """The one that is under way, or a new one, or else why there can be none."""
        while (visit := self._visits.get(home) or self._one_to_give_way()) and visit.is_ending:
            await visit.over.wait()
        if self._stopping.is_set():
            return STOPPING
        if visit:
            return visit
        if len(self._visits) >= self._limits.sessions:
            self._complain("--max-sessions")
            return FULL
        if not self._homes.has_room_for(home):
            self._complain("--max-homes")
            return NO_MORE_HOMES
        with suppress(OSError):  # The game says so, once there is something to save.
            home.mkdir(exist_ok=True)
        visit = Visit(home, self._limits.idle_seconds, fit, resume=home not in self._crashed)
        self._visits[home] = visit
        self._tasks.add(task := asyncio.create_task(self._run(home, visit)))
        task.add_done_callback(self._tasks.discard)
        return visit

    def _one_to_give_way(self) -> Visit | None:
        """On a full server, the game that has been longest with no page is ended."""
        unwatched = (visit for visit in self._visits.values() if not visit.socket)
        visit = min(unwatched, key=lambda visit: visit.last_used, default=None)
        if visit is None or len(self._visits) < self._limits.sessions:
            return None
        visit.end(IDLE)
        return visit

    async def _run(self, home: Path, visit: Visit) -> None:
        try:
            await visit.run()
        finally:
            (self._crashed.add if visit.crashed else self._crashed.discard)(home)
            self._homes.give_up_if_unused(home)
            del self._visits[home]
            visit.over.set()

    def _complain(self, limit: str) -> None:
        now = asyncio.get_running_loop().time()
        if now >= self._complained.get(limit, 0):
            self._complained[limit] = now + _SECONDS_BETWEEN_COMPLAINTS
            print(f"deepwick: a visitor was turned away by {limit}", file=sys.stderr, flush=True)

    async def _show_board(self, request: web.Request) -> web.Response:
        seed = request.query.get("seed", "").strip() or daily_seed()
        return _html("board.html", seed=seed, tables=self._board.standings())

    async def _download_from_board(self, request: web.Request) -> web.StreamResponse:
        name, home = request.match_info["name"], self._homes.of(self._cookie(request))
        seeds = [x.seed for x in self._board.standings() for p in x.places if p.file == name]
        if not seeds or (path := self._board.run(name)) is None:
            raise web.HTTPNotFound(text="That run is not on the board.")
        if home and self._homes.has_room_for(home):
            seen_seeds.add_for(home, seeds[0])
        return web.FileResponse(path, headers={"Content-Disposition": "attachment"})

    def _files(self, request: web.Request) -> dict[str, Path]:
        home = self._homes.of(self._cookie(request))
        return downloads.files_in(home) if home else {}

    async def _list_downloads(self, request: web.Request) -> web.Response:
        return _html("downloads.html", files=self._files(request), kinds=downloads.KINDS)

    async def _download(self, request: web.Request) -> web.StreamResponse:
        if (path := self._files(request).get(request.match_info["name"])) is None:
            raise web.HTTPNotFound(text="You have no such file.")
        return web.FileResponse(path, headers={"Content-Disposition": "attachment"})
