"""What a run is measured against: the player's best on its course, and a ghost."""

from contextlib import suppress

from msgspec.structs import replace

from game.storage.files import StorageError
from game.storage.journal import NO_FRAME, Header
from game.storage.records import ranking
from game.storage.records.history import History, open_run
from game.storage.records.splits import Split, Splits, best_segments, splits_of
from game.storage.replays.ghost import Ghost
from game.storage.replays.replay import Replay
from game.text.times import clock, gap, split_name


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
            record = ranking.personal(history, ranking.Course.of(header))
            own = replace(header, saw=NO_FRAME)
            others = (run for run in record.attempts if run.header != own)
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
