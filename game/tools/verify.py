"""Playing a replay again, to see that it gives what it says."""

from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from game.packs.content import Content
from game.packs.load import load_alone, load_packs
from game.packs.problems import PackError
from game.play.commands import Refused
from game.play.run import Run
from game.storage.journal import Entry
from game.storage.recording import digest, stock_if_same
from game.storage.replay import Damage, Replay


class Verdict(Struct):
    """``stock`` is whether its content is just the base game's. ``rounds`` is up to any damage."""

    damage: Damage | None
    stock: bool = False
    rounds: int = 0
    haul: int = 0


def verify(replay: Replay) -> Verdict:
    """Only for a replay of this edition."""
    header = replay.header
    if replay.damage and not replay.damage.command:
        return Verdict(replay.damage)
    try:
        content = _content(replay.content)
        run = Run(header.seed, mode=header.mode, quick=header.quick, content=content)
    except (PackError, ValueError) as error:
        return Verdict(Damage(0, f"its run cannot be started: {str(error).splitlines()[0]}"))
    stock = digest(content) == digest(load_packs())
    if digest(content) != header.content:
        return Verdict(Damage(0, "its content is not what its header says"))
    damage, tally = replay.damage, run.tally
    passed: dict[str, int] = {}
    for number, entry in enumerate(replay.entries[: damage.command if damage else None], 1):
        passed |= entry.splits or {}
        if reason := _mismatch(run, entry, passed):
            damage = Damage(number, reason)
            break
    return Verdict(damage, stock, tally.rounds, tally.haul)


def _content(text: str) -> Content:
    if stock := stock_if_same(text):
        return stock
    with TemporaryDirectory() as folder:
        path = Path(folder, "content.toml")
        path.write_text(text, "utf-8", errors="replace")
        return load_alone(path)


def _mismatch(run: Run, entry: Entry, passed: dict[str, int]) -> str:
    try:
        run.apply(entry.do)
    except Refused as refused:
        return f"the game refuses it ({refused.reason})"
    if run.hash != entry.hash:
        return "it does not give what was recorded"
    tally = run.tally
    figures = (tally.haul, tally.rounds) if run.ending else (0, 0)
    if (entry.ending, passed, (entry.haul, entry.rounds)) != (run.ending, tally.splits, figures):
        return "its ending, score or splits are not those of the run"
    return ""
