"""``deepwick serve``, as a page would use it, without a browser."""

import asyncio
import functools
import os
import re
import signal
import socket
import time
from pathlib import Path

import aiohttp
import pyte
import pytest
from filelock import FileLock

from game.storage import journal
from game.storage.page_messages import Fit, Kept
from game.storage.saves import snapshot
from game.storage.server_board import ServerBoard
from game.ui import hosting
from game.ui.game_shell import GameShell
from game.ui.loaded_packs import LoadedPacks
from game.web import server as messages
from game.web.homes import Homes
from game.web.origin_checks import Addresses
from game.web.visit import CRASHED, ELSEWHERE, IDLE, KEPT, LEFT

PATIENCE = 30
OUTPUT = (aiohttp.WSMsgType.BINARY, aiohttp.WSMsgType.TEXT)
SAVED = KEPT[Kept.SAVED]


class Visitor:
    def __init__(self, session, url):
        self.session, self.url = session, url

    async def get(self, path="/", **headers):
        async with self.session.get(self.url + path, headers=headers) as response:
            return response.status, await response.read()

    async def connect(self, origin=None):
        await self.get()
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.socket = await self.session.ws_connect(f"{self.url}/ws", origin=origin or self.url)
        return self

    async def sees(self, words):
        while words not in "\n".join(self.screen.display):
            message = await self.socket.receive(PATIENCE)
            assert message.type in OUTPUT, "\n".join(self.screen.display)
            if message.type is aiohttp.WSMsgType.BINARY:
                self.stream.feed(message.data)

    async def types(self, keys, until):
        await self.socket.send_json({"type": "typed", "text": keys, "time": time.time()})
        await self.sees(until)

    async def starts_a_run(self):
        await (await self.connect()).sees("New Sprint")
        await self.types("sowl\r", "The dice give you")
        await self.types("\r\rk", "Restock")

    async def farewell(self):
        while (message := await self.socket.receive(PATIENCE)).type in OUTPUT:
            pass
        return message.extra


def with_visitors(test):
    """Runs an async test. Its ``visitor(server)`` gives a new one, with cookies of their own."""

    @functools.wraps(test)
    def run(**fixtures):
        async def main():
            sessions = fixtures["visitor"].sessions
            try:
                await test(**fixtures)
            finally:
                for session in sessions:
                    await session.close()

        asyncio.run(main())

    return run


@pytest.fixture
def visitor():
    def new(server):
        new.sessions.append(aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)))
        return Visitor(new.sessions[-1], server.url)

    new.sessions = []
    return new


@with_visitors
async def test_each_visitor_has_their_own_runs_and_downloads(serve, visitor):
    server = serve()
    ada, bo = visitor(server), visitor(server)
    await ada.starts_a_run()
    await ada.types("Q\r", "Downloads, at the top")
    await (await bo.connect()).sees("New Sprint")
    assert "Saved runs" not in "".join(bo.screen.display)
    [link] = re.findall(r'href="(\S+\.dwr)"', (await ada.get("/downloads"))[1].decode())
    status, data = await ada.get(link := f"/{link}")
    assert (status, data[:5]) == (200, b"\xfd7zXZ")
    assert (await bo.get(link))[0] == 404
    assert (await ada.get("/downloads/..%2F..%2Fkey"))[0] == 404
    await bo.types("q", "")
    assert await bo.farewell() == LEFT


@with_visitors
async def test_a_second_tab_takes_the_run_over_and_sigterm_saves_it(serve, visitor, home):
    server = serve("--max-sessions", 1)
    first = visitor(server)
    await first.starts_a_run()
    assert await (await visitor(server).connect()).farewell() == messages.FULL
    second = await Visitor(first.session, server.url).connect()
    assert await first.farewell() == ELSEWHERE
    await second.sees("Restock")
    await second.socket.send_str("not JSON")
    await second.types("Q", "Give this run up?")
    server.terminate()
    assert await second.farewell() == messages.STOPPING + SAVED
    assert server.wait(PATIENCE) == 0
    [folder] = home.glob("visitors/*/runs/*")
    moves = len(journal.read(folder / journal.NAME).entries)
    assert snapshot.read(folder / snapshot.NAME).progress.commands == moves > 0


@with_visitors
async def test_a_game_saves_and_leaves_when_its_server_is_killed(serve, visitor, home):
    server = serve()
    await visitor(server).starts_a_run()
    [folder] = home.glob("visitors/*/runs/*")
    server.kill()
    with FileLock(folder / "lock", timeout=PATIENCE):
        moves = len(journal.read(folder / journal.NAME).entries)
        assert snapshot.read(folder / snapshot.NAME).progress.commands == moves > 0


@with_visitors
async def test_an_idle_visit_is_closed_and_an_unused_home_is_not_kept(serve, visitor, home):
    ada = await visitor(serve("--idle", 1)).connect()
    assert await ada.farewell() == IDLE
    deadline = time.monotonic() + PATIENCE
    while list(home.glob("visitors/*/")) and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    assert list(home.glob("visitors/*/")) == []


@with_visitors
async def test_the_guards_and_the_cap_on_homes(serve, visitor):
    server = serve("--max-homes", 1)
    ada = visitor(server)
    assert server.url.startswith("http://127.0.0.1:")
    assert (await ada.get(Host="other.test"))[0] == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await ada.connect(origin="http://other.test")
    no_cookie = visitor(server)
    no_cookie.socket = await no_cookie.session.ws_connect(f"{server.url}/ws", origin=server.url)
    assert await no_cookie.farewell() == messages.NO_COOKIE
    await (await ada.connect()).sees("New Sprint")
    assert await visitor(server).get() == (503, messages.NO_MORE_HOMES.encode())
    assert (await ada.get())[0] == 200


def test_only_a_cookie_that_was_given_out_leads_to_a_home(tmp_path):
    homes = Homes(tmp_path / "visitors", 5)
    cookie = homes.new_cookie()
    assert Homes(tmp_path / "visitors", 5).of(cookie).parent == tmp_path / "visitors"
    assert cookie[:32] not in str(homes.of(cookie))
    for other in ("", "../..", f"{'0' * 32}.{'0' * 32}", cookie + "\n", cookie.upper()):
        assert homes.of(other) is None
    assert Homes(tmp_path / "elsewhere", 5).of(cookie) is None


def test_a_public_url_is_a_name_and_an_origin_of_ours():
    addresses = Addresses("127.0.0.1", "https://Games.example.org")
    assert addresses.is_our_page("https://games.example.org", "127.0.0.1:8000")
    assert not addresses.is_our_page("http://127.0.0.1:9999", "127.0.0.1:8000")
    hosts = ("games.example.org", "[::1]:80", "localhost:8000", "example.org", "[", "")
    assert (
        list(map(Addresses("games.example.org", None).is_ours, hosts)) == [True] * 3 + [False] * 3
    )
    assert not addresses.is_our_page("http://other.test", "other.test")
    with pytest.raises(ValueError, match="must be like"):
        Addresses("127.0.0.1", "games.example.org/deepwick")


def test_a_page_cannot_ask_for_a_huge_screen():
    assert [Fit(100, 30), Fit(10**9, -1)] == [Fit(100, 30), Fit(300, 1)]


def test_every_farewell_fits_in_a_close_frame():
    for text in (
        IDLE + KEPT[Kept.UNSAVED],
        LEFT,
        messages.FULL,
        messages.NO_MORE_HOMES,
        messages.NO_COOKIE,
    ):
        assert len(text.encode()) <= 123


@with_visitors
async def test_a_new_size_that_comes_while_the_game_starts_is_taken_up(serve, visitor):
    ada = visitor(serve())
    await ada.starts_a_run()
    await ada.connect()
    ada.screen.resize(30, 100)
    await ada.socket.send_json({"type": "fit", "width": 100, "height": 30})
    await ada.types("Z", "Paused at")
    await ada.sees("Enter go on")
    assert [row.strip() for row in ada.screen.display if row.strip()][2:] == ["Enter go on"]
    assert "Enter go on" in ada.screen.display[-1]


@with_visitors
async def test_a_visitor_who_only_looks_at_a_hero_keeps_no_home(serve, visitor, home):
    server = serve("--max-sessions", 1)
    ada = await visitor(server).connect()
    await ada.types("sowl\r", "The dice give you")
    await ada.socket.close()
    await (await visitor(server).connect()).sees("New Sprint")
    assert len(list(home.glob("visitors/*/"))) == 1
    assert list(home.glob("visitors/*/runs/*")) == []


@with_visitors
async def test_a_new_page_finds_the_game_just_as_it_was(serve, visitor):
    ada = visitor(serve())
    await ada.starts_a_run()
    await ada.types("Z", "Paused at")
    await ada.socket.close()
    await (await ada.connect()).sees("Paused at")


@with_visitors
async def test_keys_that_a_stall_has_bunched_are_not_taken_for_a_machine(serve, visitor, home):
    ada = visitor(serve())
    await ada.starts_a_run()
    await ada.types("\rc", "1/3")
    for n, key in enumerate(".5" * 15):
        await ada.socket.send_json({"type": "typed", "text": key, "time": time.time() + n / 5})
    await ada.types("Z", "Paused at")
    [path] = home.glob(f"visitors/*/runs/*/{journal.NAME}")
    entries = journal.read(path).entries
    assert (len(entries) > 20, any(entry.assisted for entry in entries)) == (True, False)


@with_visitors
async def test_a_crash_touches_no_other_visitor_and_leads_to_the_title(serve, visitor, home):
    server = serve()
    ada, bo = visitor(server), visitor(server)
    await ada.starts_a_run()
    [lock] = home.glob("visitors/*/runs/*/lock")
    await bo.starts_a_run()
    os.kill(holder_of(lock, server.pid), signal.SIGKILL)
    assert await ada.farewell() == CRASHED + SAVED
    await bo.types("Z", "Paused at")
    await (await ada.connect()).sees("Continue")


def holder_of(lock, server):
    """Among the server's own descendants."""
    pids = [server]
    for pid in pids:
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            pids += map(int, children.read_text().split())
        if any(fd.resolve() == lock.resolve() for fd in Path(f"/proc/{pid}/fd").iterdir()):
            return pid
    raise AssertionError("nobody holds it")


@with_visitors
async def test_a_deleted_home_is_not_said_to_be_saved(serve, visitor, home):
    server = serve()
    ada = visitor(server)
    await ada.starts_a_run()
    [path] = home.glob(f"visitors/*/runs/*/{journal.NAME}")
    path.unlink()
    server.terminate()
    assert await ada.farewell() == messages.STOPPING + KEPT[Kept.UNSAVED]


@with_visitors
async def test_a_served_adventure_is_the_mode_and_outlasts_its_file(serve, visitor, pack):
    path = pack((Path(__file__).parents[1] / "support" / "keyed.toml").read_text("utf-8"))
    server = serve("--pack", path)
    path.write_text("broken")
    await (await visitor(server).connect()).sees("New Keyed")


@with_visitors
async def test_behind_a_proxy_it_answers_at_its_path_by_any_name(serve, visitor):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = serve("--port", port, "--url", f"http://127.0.0.1:{port}/games/deepwick")
    ada = visitor(server)
    assert (await ada.get("/page/play.js", Host="upstream"))[0] == 200
    await (await ada.connect(origin=f"http://127.0.0.1:{port}")).sees("New Sprint")


def test_a_visitor_is_not_shown_the_hosts_paths(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("DEEPWICK_HOME", str(tmp_path / "visitors" / "abc"))
    text = f"cannot write {tmp_path}/visitors/abc/runs/x: No space left."
    assert hosting.for_a_visitor(text) == "cannot write a file on the server: No space left."
    assert text in capsys.readouterr().err


def test_a_full_home_starts_no_more_runs(monkeypatch, home):
    monkeypatch.setattr(hosting, "MOST_MB", 0)
    home.mkdir(exist_ok=True)
    (home / "big").write_text("x")
    shell = GameShell(LoadedPacks([]), "sprint", board=ServerBoard(home))
    shell.start_run("owl")
    assert (shell.controller, shell.top.title) == (None, "The run cannot be started")
