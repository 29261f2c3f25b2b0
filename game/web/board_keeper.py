"""Keeping the board's standings up to date, away from the server's loop."""

import asyncio
import os
from contextlib import suppress

from game.storage.server_board import ServerBoard
from game.web import game_process

_SECONDS_BETWEEN_LOOKS = 0.5


async def keep_ranked(board: ServerBoard) -> None:
    ranked: set[str] | None = None
    while True:
        with suppress(OSError):
            if (runs := {path.name for path in board.runs.iterdir()}) != ranked:
                process, ranked = game_process.start(_rank, board), runs
                try:
                    while process.is_alive():
                        await asyncio.sleep(0.05)
                finally:
                    process.kill()
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


def _rank(board: ServerBoard) -> None:
    from game.tools.ranking import standings

    if hasattr(os, "nice"):
        os.nice(10)  # Those who are playing come first.
    standings.update(board)
