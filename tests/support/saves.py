"""Comparing runs, and leaving a save as a killed process would."""

import gzip
import json
import shutil
import zlib
from contextlib import closing
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game import load_packs
from game.play.live_run import LiveRun
from game.storage import journal
from game.storage.records.history import History
from game.storage.replays import replay
from game.storage.saves import snapshot
from game.storage.saves.recording import header_for
from game.storage.saves.saved_run import SavedRun
from game.tools.bots.careful import Careful
from game.world.state.floor import Grid

WIN = Path(__file__).parents[1] / "golden" / "sprint-careful-win.dwr"


def encoded(run):
    """All of a run: its state, count of commands, hash and log."""
    return msgspec.json.encode(run.progress(), enc_hook=Grid.rows)


def restored(run):
    """A copy of a run, by way of a snapshot file."""
    with TemporaryDirectory() as folder:
        path = Path(folder, snapshot.NAME)
        path.write_bytes(snapshot.encode(run.progress(), header_for(run, quick=False), 0))
        return LiveRun.resume(snapshot.read(path).progress, run.content)


def advice(run, bot):
    """The first of a bot's wishes that would be accepted."""
    return next(command for command in bot.wishes(run.view()) if not run.refusal(command))


def delve(game, commands):
    """Play a ``LiveRun`` or ``SavedRun`` for up to so many commands, and return them as text."""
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


def listed():
    """Every save, the most recently played first."""
    return History(thorough=True).saves()


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "lock"}


def resumed(folder, **options):
    """The save, opened and closed again."""
    with closing(SavedRun.resume(folder, **options)) as saved:
        return saved


def edit(path, change):
    before = path.read_bytes()
    path.write_bytes(change(before))
    assert path.read_bytes() != before


def spoil_last(key, data):
    """A journal with one letter or digit changed in that key's last value. It still reads well."""
    at = data.rindex(b'"%b":' % key) + len(key) + 4
    return data[:at] + (b"7" if data[at : at + 1] == b"1" else b"1") + data[at + 1 :]


def ended(seed="done", content=None, moves=3):
    """A closed save that was given up after a few moves."""
    with closing(SavedRun.start(seed, content or load_packs(), quick=True)) as saved:
        for command in ["wait"] * moves + ["abandon"]:
            saved.apply(command)
    return saved


def rewrite(folder, number, **keys):
    """Change keys in a line of the journal, and seal it afresh. Line 0 is the header."""
    lines = (folder / journal.NAME).read_bytes().splitlines()
    changed = json.loads(lines[number]) | keys
    del changed["line"], changed["crc"]
    body = msgspec.json.encode(changed | {"line": number, "crc": ""})[:-2]
    lines[number] = b'%b%08x"}' % (body, zlib.crc32(body))
    (folder / journal.NAME).write_bytes(b"\n".join(lines) + b"\n")


def reseal(folder, change):
    """Change the snapshot's data in place, and give it a sound checksum."""
    path = folder / snapshot.NAME
    document = json.loads(gzip.decompress(path.read_bytes()))
    change(document)
    path.write_bytes(gzip.compress(json.dumps(document).encode()))


def without_snapshots(folder):
    for path in folder.glob("snapshot*"):
        path.unlink()
    return folder


@cache
def _readers_of_the_edition():
    """They are all imported beforehand, or one could be with the false edition, and keep it."""
    root = Path(__file__).parents[2]
    paths = (path for path in root.glob("game/**/*.py") if b"EDITION" in path.read_bytes())
    modules = [import_module(".".join(p.relative_to(root).with_suffix("").parts)) for p in paths]
    return [module for module in modules if hasattr(module, "EDITION")]


def set_edition(monkeypatch, edition):
    """Pretend that the rules are of this edition."""
    for module in _readers_of_the_edition():
        monkeypatch.setattr(module, "EDITION", edition)
