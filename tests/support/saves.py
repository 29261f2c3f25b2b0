"""Comparing runs, and leaving a save as a killed process would."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game import load_packs
from game.play.run import Run
from game.storage import replay, snapshot
from game.storage.saved_run import SavedRun
from game.tools.bots.careful import Careful
from game.world.floor import Grid

WIN = Path(__file__).parents[1] / "golden" / "sprint-careful-golden-1.dwr"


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


def win(each_command=lambda: None):
    """A closed save that has played the committed winning Sprint."""
    golden = replay.read(WIN)
    with closing(SavedRun.start(golden.header.seed, load_packs())) as saved:
        for entry in golden.entries:
            each_command()
            saved.apply(entry.do)
    assert saved.run.ending == "won"
    return saved
