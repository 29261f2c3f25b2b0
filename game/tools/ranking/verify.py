"""Playing a replay again, to see that it gives what it says."""

from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from game.packs.content import Content
from game.packs.load import load_packs
from game.packs.problems import PackError
from game.play import pinned_libraries
from game.play.live_run import LiveRun
from game.storage import replaying
from game.storage.content_copy import ContentCopy
from game.storage.journal import Entry, Header
from game.storage.replays.replay import Replay, ReplayFault
from game.versions import EDITION

_MOST_COMMANDS_A_MS = 20


class Verdict(Struct):
    """What came of playing a replay again."""

    damage: ReplayFault | None
    stock: bool = False
    """Whether its content is just the base game's."""
    rounds: int = 0
    """Up to any damage."""
    haul: int = 0


def can_be_checked(header: Header) -> bool:
    return header.edition == EDITION and not header.later_edition


def verify(replay: Replay) -> Verdict:
    """Only for a replay of this edition."""
    run, damage = play_again(replay, len(replay.entries))
    if run is None:
        return Verdict(damage)
    stock = run.content.digest == load_packs().for_mode(replay.header.mode).digest
    if not (damage and damage.proven):
        damage = replay.damage or _impossible_time(replay) or damage
    return Verdict(damage, stock, run.tally.rounds, run.tally.haul)


def play_again(replay: Replay, commands: int) -> tuple[LiveRun | None, ReplayFault | None]:
    """The run after so many commands, or up to any damage. None if it cannot be begun."""
    header, damage = replay.header, replay.damage
    if damage and not damage.command:
        return None, damage
    try:
        name, content = _load(replay.content)
        run = replaying.begin(header, content)
    except (PackError, ValueError) as error:
        return None, ReplayFault(0, f"its run cannot be started: {str(error).splitlines()[0]}")
    if name != header.copy or header.content not in ("", content.digest):
        return None, ReplayFault(0, "its content is not what its header says")
    passed: dict[str, int] = {}
    sound = min(commands, damage.command) if damage else commands
    for number, entry in enumerate(replay.entries[:sound], 1):
        passed |= entry.splits or {}
        if entry.lost:
            return run, ReplayFault(number, "its line was lost from a damaged journal")
        if reason := replaying.mismatch(run, entry):
            if difference := pinned_libraries.difference(header.libraries):
                return run, ReplayFault(number, difference, proven=False)
            return run, ReplayFault(number, reason)
        if not _claims_truly(run, entry, passed):
            return run, ReplayFault(number, "its ending, score or splits are not those of the run")
    return run, damage if damage and damage.command <= commands + 1 else None


def _impossible_time(replay: Replay) -> ReplayFault | None:
    """Real time cannot be proved, but some of it can be ruled out."""
    times = [entry.ms for entry in replay.entries]
    for number, (before, after) in enumerate(pairwise(times), 2):
        if after < before:
            return ReplayFault(number, "its clock runs backwards")
    if times and times[-1] < len(times) // _MOST_COMMANDS_A_MS:
        return ReplayFault(len(times), "its time is less than the game itself would take")
    return None


@lru_cache(maxsize=1)
def _load(data: bytes) -> tuple[str, Content]:
    """A copy's name and content. The replays in a folder mostly carry the same."""
    copy = ContentCopy.parse(data)
    return copy.name, copy.load(checked=False)


def _claims_truly(run: LiveRun, entry: Entry, passed: dict[str, int]) -> bool:
    tally = run.tally
    figures = (tally.haul, tally.rounds) if run.ending else (0, 0)
    claimed = entry.ending, passed, (entry.haul, entry.rounds)
    return claimed == (run.ending, tally.splits, figures) and entry.score in (None, tally.score)
