"""Comparing runs, and leaving a save as a killed process would."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game.play.run import Run
from game.storage import snapshot
from game.world.floor import Grid
from tests.support.delver import Delver


def encoded(run):
    """All of a run: its state, count of commands, hash and log."""
    return msgspec.json.encode(run.progress(), enc_hook=Grid.rows)


def restored(run):
    """A copy of a run, by way of a snapshot file."""
    with TemporaryDirectory() as folder:
        path = Path(folder, snapshot.NAME)
        path.write_bytes(snapshot.encode(run.progress()))
        return Run.resume(snapshot.read(path), run.content)


def delve(game, commands):
    """Play a ``Run`` or ``SavedRun`` for up to so many commands, and return them as text."""
    run = getattr(game, "run", game)
    delver, played = Delver(run), []
    while len(played) < commands and not run.ending:
        command = delver.choose()
        game.apply(command)
        played.append(str(command))
    return played


def crash(saved):
    """A copy of the save as it is on disk now. The original is then closed."""
    copy = saved.folder.with_name(f"{saved.folder.name}-crashed")
    shutil.copytree(saved.folder, copy, ignore=shutil.ignore_patterns("lock"))
    saved.close()
    return copy
