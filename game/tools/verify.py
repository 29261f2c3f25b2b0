"""Playing a replay again, to see that it gives what it says."""

from functools import lru_cache

from msgspec import Struct

from game.packs.content import Content
from game.packs.load import load_packs
from game.packs.problems import PackError
from game.play import hashes
from game.play.commands import Refused
from game.play.live_run import LiveRun
from game.storage.content_copy import ContentCopy
from game.storage.journal import Entry
from game.storage.replays.replay import Replay, ReplayFault


class Verdict(Struct):
    """What came of playing a replay again."""

    damage: ReplayFault | None
    stock: bool = False
    """Whether its content is just the base game's."""
    rounds: int = 0
    """Up to any damage."""
    haul: int = 0


def verify(replay: Replay) -> Verdict:
    """Only for a replay of this edition."""
    header = replay.header
    if replay.damage and not replay.damage.command:
        return Verdict(replay.damage)
    try:
        name, content = _load(replay.content)
        if header.hashing not in hashes.METHODS:
            raise ValueError("its hashes are of an unknown kind")
        run = LiveRun(
            header.seed,
            mode=header.mode,
            quick=header.quick,
            content=content,
            hashing=header.hashing,
        )
    except (PackError, ValueError) as error:
        return Verdict(ReplayFault(0, f"its run cannot be started: {str(error).splitlines()[0]}"))
    stock = content.digest == load_packs().digest
    if name != header.copy or header.content not in ("", content.digest):
        return Verdict(ReplayFault(0, "its content is not what its header says"))
    damage, tally = replay.damage, run.tally
    passed: dict[str, int] = {}
    for number, entry in enumerate(replay.entries[: damage.command if damage else None], 1):
        passed |= entry.splits or {}
        if reason := _mismatch(run, entry, passed):
            damage = ReplayFault(number, reason)
            break
    return Verdict(damage, stock, tally.rounds, tally.haul)


@lru_cache(maxsize=1)
def _load(data: bytes) -> tuple[str, Content]:
    """A copy's name and content. The replays in a folder mostly carry the same."""
    copy = ContentCopy.parse(data)
    return copy.name, copy.load(checked=False)


def _mismatch(run: LiveRun, entry: Entry, passed: dict[str, int]) -> str:
    if entry.lost:
        return "its line was lost from a damaged journal"
    try:
        run.apply(entry.do)
    except PackError as error:
        return str(error)
    except Refused as refused:
        return f"the game refuses it ({refused.reason})"
    if run.hash != entry.hash:
        return "it does not give what was recorded"
    tally = run.tally
    figures = (tally.haul, tally.rounds) if run.ending else (0, 0)
    claimed = entry.ending, passed, (entry.haul, entry.rounds)
    if claimed != (run.ending, tally.splits, figures) or entry.score not in (None, tally.score):
        return "its ending, score or splits are not those of the run"
    return ""
