"""Comparing runs, and leaving a save as a killed process would."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game.play.run import Run
from game.storage import snapshot
from game.tools.bots.careful import Careful
from game.world.floor import Grid


def encoded(run):
    """All of a run: its state, count of commands, hash and log."""
    return msgspec.json.encode(run.progress(), enc_hook=Grid.rows)


def restored(run):
    """A copy of a run, by way of a snapshot file."""
    with TemporaryDirectory() as folder:
        path = Path(folder, snapshot.NAME)
        path.write_bytes(snapshot.encode(run.progress()))
        return Run.resume(snapshot.read(path), run.content)


def advice(run, bot):
    """The first of a bot's wishes that would be accepted."""
    return next(command for command in bot.wishes(run.view()) if not run.refusal(command))


def delve(game, commands):
    """Play a ``Run`` or ``SavedRun`` for up to so many commands, and return them as text."""
    run = getattr(game, "run", game)
    bot, played = Careful(run.content, run.view()), []
    while len(played) < commands and not run.ending:
        command = advice(run, bot)
        game.apply(command)
        played.append(str(command))
    return played


def crash(saved):
    """A copy of the save as it is on disk now. The original is then closed."""
    copy = saved.folder.with_name(f"{saved.folder.name}-crashed")
    shutil.copytree(saved.folder, copy, ignore=shutil.ignore_patterns("lock"))
    saved.close()
    return copy
