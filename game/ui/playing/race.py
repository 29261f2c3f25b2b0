"""What a run is measured against: the player's best on its course, and a ghost."""

from contextlib import suppress

from game.storage.files import StorageError
from game.storage.journal import Header
from game.storage.records import ranking
from game.storage.records.history import History, open_run
from game.storage.records.splits import Split, Splits, best_segments, splits_of
from game.storage.replays.ghost import Ghost
from game.storage.replays.replay import Replay
from game.text.times import clock, gap, split_name
from game.tools.ranking import referee

_CHECKED_AT_A_START = 3


def _check_the_likeliest(history: History, course: ranking.Course) -> None:
    """Those of the player's runs that might be their best. The records page does the rest."""
    runs = history.unchecked(course.seed)
    runs = [run for run in runs if ranking.Course.of(run.header) == course and history.is_mine(run)]
    runs.sort(key=lambda run: (run.assisted, run.ending != "won", run.played_ms))
    for run in runs[:_CHECKED_AT_A_START]:
        referee.check(history, run)


def _same_run(a: Header, b: Header) -> bool:
    return (a.id, a.started) == (b.id, b.started)


class Race:
    """The player's earlier attempts on a run's course."""

    def __init__(
        self, history: History, header: Header | None, rival: Replay | None = None
    ) -> None:
        self.rival = rival
        self.pace: Splits = {}
        """The splits to beat: a given rival's, or else the personal best's."""
        self.ghost: Ghost | None = None
        self.shown = True
        self.earlier: list[Splits] = []
        if header:
            _check_the_likeliest(history, course := ranking.Course.of(header))
            record = ranking.personal(history, course)
            others = (run for run in record.attempts if not _same_run(run.header, header))
            self.earlier = [run.splits for run in others if not run.header.times_lost]
            if rival is None and (fastest := record.fastest):
                with suppress(StorageError):
                    rival = open_run(fastest)
        if rival:
            self.pace, self.ghost = splits_of(rival.entries), Ghost(rival)

    def best(self, splits: Splits) -> Splits:
        return best_segments([*self.earlier, splits])

    def lead(self, splits: Splits, now: Split) -> Split | None:
        """The loss or gain at the last split, or more if the next is overdue already."""
        passed = [splits[name] - self.pace[name] for name in splits if name in self.pace]
        due = next((split for name, split in self.pace.items() if name not in splits), None)
        if due and (now - due).ms > (passed[-1].ms if passed else 0):
            return now - due
        return passed[-1] if passed else None

    def announce(self, name: str, split: Split) -> str:
        text = f"{split_name(name)} at {clock(split.ms)} and {split.rounds:,} rounds"
        if name not in self.pace:
            return f"{text}."
        lead = split - self.pace[name]
        return f"{text}: {gap(lead.ms)}, {lead.rounds:+} rounds."
