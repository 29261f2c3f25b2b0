"""``deepwick serve``, as a page would use it, without a browser."""

import asyncio
import functools
import re
import time

import aiohttp
import pyte
import pytest
from filelock import FileLock

from game.storage import journal
from game.storage.saves import snapshot
from game.web import server as messages
from game.web.homes import Homes
from game.web.origin_checks import Addresses
from game.web.visit import IDLE, LEFT, screen_size

PATIENCE = 60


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
            self.stream.feed(await self.socket.receive_bytes(timeout=PATIENCE))

    async def types(self, keys, until):
        await self.socket.send_json(["stdin", keys])
        await self.sees(until)

    async def starts_a_run(self):
        await (await self.connect()).sees("New Sprint")
        await self.types("sowl\r", "The dice give you")
        await self.types("\r\rk", "Restock")

    async def farewell(self):
        while (message := await self.socket.receive(PATIENCE)).type is aiohttp.WSMsgType.BINARY:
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
    status, data = await ada.get(link)
    assert (status, data[:5]) == (200, b"\xfd7zXZ")
    assert (await bo.get(link))[0] == 404
    assert (await ada.get("/downloads/..%2F..%2Fkey"))[0] == 404
    await bo.socket.send_json(["stdin", "q"])
    assert await bo.farewell() == LEFT


@with_visitors
async def test_a_second_tab_takes_the_run_over_and_sigterm_saves_it(serve, visitor, home):
    server = serve("--max-sessions", 1)
    first = visitor(server)
    await first.starts_a_run()
    assert await (await visitor(server).connect()).farewell() == messages.FULL
    second = await Visitor(first.session, server.url).connect()
    assert await first.farewell() == messages.ELSEWHERE
    await second.sees("Restock")
    await second.socket.send_str("not JSON")
    await second.types("Q", "Give this run up?")
    server.terminate()
    assert await second.farewell() == messages.STOPPING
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
    assert list(map(addresses.is_ours, hosts)) == [True] * 3 + [False] * 3
    with pytest.raises(ValueError, match="no path"):
        Addresses("127.0.0.1", "games.example.org/deepwick")


def test_a_page_cannot_ask_for_a_huge_screen():
    sizes = [("100", "30"), (10**9, -1), ("undefined", None)]
    assert [screen_size(*size) for size in sizes] == [(100, 30), (300, 1), (80, 24)]


def test_every_farewell_fits_in_a_close_frame():
    for text in (IDLE, LEFT, messages.FULL, messages.NO_MORE_HOMES, messages.NO_COOKIE):
        assert len(text.encode()) <= 123


@with_visitors
async def test_a_new_size_that_comes_while_the_game_starts_is_taken_up(serve, visitor):
    ada = visitor(serve())
    await ada.starts_a_run()
    await ada.connect()
    ada.screen.resize(30, 100)
    await ada.socket.send_json(["resize", {"width": 100, "height": 30}])
    await ada.types("Z", "Paused at")
    await ada.sees("Enter go on")
    assert [row.strip() for row in ada.screen.display if row.strip()][2:] == ["Enter go on"]
    assert "Enter go on" in ada.screen.display[-1]
