"""One visitor's game. Importing this loads all that games share, so that each starts warm."""

import gc
import os
from importlib import import_module
from pathlib import Path
from socket import socket

from game.cli.common import Failure, warn
from game.cli.main import tune_for_starting
from game.cli.screen import with_crash_report
from game.web.game_process import Served, Start

tune_for_starting()
os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
os.environ.pop("NO_COLOR", None)

# ruff: noqa: E402
from game.play.live_run import LiveRun
from game.storage.content_copy import ContentCopy
from game.storage.records.summary import Listing
from game.storage.server_board import ServerBoard
from game.ui.browser_app import BrowserApp
from game.ui.game_shell import GameShell
from game.ui.loaded_packs import LoadedPacks
from game.ui.preload import MODULES


def _warm_up(served: Served) -> LoadedPacks:
    for name in MODULES:
        import_module(name)
    packs = LoadedPacks(list(map(Path, served.packs)), switched_on=())
    run = LiveRun("warm", mode=served.mode, quick=True, content=packs.content)
    _ = run.view(), run.content.digest, ContentCopy.of(run.content).name
    gc.collect()
    gc.freeze()  # A collection would write to every object, and so unshare its page.
    return packs


_SERVED = Served.from_environment()
_PACKS = _warm_up(_SERVED)


def play(link: socket, start: Start) -> None:
    """It goes straight on with the latest run, unless that is what the last game died of."""
    if hasattr(os, "setsid"):
        os.setsid()  # The host's Ctrl+C is for the server, which then tells each game in turn.
    os.environ["DEEPWICK_HOME"] = start.home
    _PACKS.reload_if_switched()
    shell = GameShell(_PACKS, _SERVED.mode, board=ServerBoard(Path(_SERVED.board)))
    latest = next(iter(shell.history.saves()), None)
    if start.resume and isinstance(latest, Listing) and not latest.ending:
        shell.continue_run(latest)
    app = BrowserApp(shell, link, start.size)
    try:
        with_crash_report(shell, app.play)
    except Failure as failure:
        warn(failure)
    else:
        app.say_goodbye()
