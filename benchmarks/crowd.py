"""How a server bears a crowd: ``python -m benchmarks.crowd``. It needs Linux, for PSS.

Each visitor opens one Sprint, and then all step to and fro at once. The server is on loopback.
"""

import argparse
import asyncio
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import aiohttp

_SECONDS_A_KEY = 0.5


class Visitor:
    def __init__(self, url: str) -> None:
        self._url = url
        self._session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        self._drawn = asyncio.Event()
        self._seen = b""

    async def arrive(self) -> float:
        """Returns the seconds to the first screen."""
        start = time.perf_counter()
        await (await self._session.get(self._url)).read()
        address = f"{self._url}/ws?width=120&height=40"
        self._socket = await self._session.ws_connect(address, origin=self._url)
        self._reading = asyncio.create_task(self._read())
        while b"Sprint" not in self._seen:
            await self._drawn.wait()
            self._drawn.clear()
        return time.perf_counter() - start

    async def _read(self) -> None:
        async for message in self._socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self._seen = message.data
                self._drawn.set()

    async def press(self, key: str) -> float:
        """Returns the seconds to the answer."""
        start = time.perf_counter()
        self._drawn.clear()
        await self._socket.send_json({"type": "typed", "text": key, "time": time.time()})
        await self._drawn.wait()
        return time.perf_counter() - start

    async def play(self, keys: int) -> list[float]:
        await asyncio.sleep(random.random() * _SECONDS_A_KEY)
        times = []
        for n in range(keys):
            times.append(await asyncio.wait_for(self.press("hl"[n % 2]), 10))
            await asyncio.sleep(max(0, _SECONDS_A_KEY - times[-1]))
        return times

    async def leave(self) -> None:
        await self._session.close()


def _pss_mb(server: int) -> float:
    pids, total = [server], 0
    for pid in pids:
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            pids += map(int, children.read_text().split())
        total += int(re.findall(r"Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[0])
    return total / 1024


async def _measure(url: str, server: int, count: int, keys: int) -> None:
    visitors, starts, alone = [Visitor(url) for _ in range(count)], [], 0.0
    for visitor in visitors:
        starts.append(await visitor.arrive())
        for key in ("spasted-owl\r", "\r", "\r", "\r", "\r"):
            await visitor.press(key)
            await asyncio.sleep(0.02)
        alone = alone or _pss_mb(server)
    times = [t for its in await asyncio.gather(*(v.play(keys) for v in visitors)) for t in its]
    print(f"each further visitor: {(_pss_mb(server) - alone) / (count - 1):.0f} MB by PSS")
    print(f"a first screen: {median(starts):.2f} s, and at worst {max(starts):.2f} s")
    usual, slow = 1000 * median(times), 1000 * quantiles(times, n=20)[-1]
    print(f"{count} visitors, {len(times):,} keys: {usual:.0f} ms, and 19 in 20 within {slow:.0f}")
    await asyncio.gather(*(visitor.leave() for visitor in visitors))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=50)
    parser.add_argument("--keys", type=int, default=40)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        call = [sys.executable, "-m", "game", "serve", "--port", "0"]
        call += ["--max-sessions", str(args.visitors)]
        environment = os.environ | {"DEEPWICK_HOME": home}
        with subprocess.Popen(call, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                assert server.stdout is not None
                [url] = re.findall(r"http://\S+", server.stdout.readline())
                asyncio.run(_measure(url, server.pid, args.visitors, args.keys))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
