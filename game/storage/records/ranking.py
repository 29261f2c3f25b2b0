"""Records, worked out from the history of runs. There is no file of them to lose."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from game.packs.problems import printable
from game.storage.journal import Header
from game.storage.records.history import History
from game.storage.records.splits import Split, Splits, best_segments, sum_of_best
from game.storage.records.summary import Listing, runner_key, with_one_first_attempt
from game.versions import EDITION

UNNAMED = "(unnamed)"


class League(StrEnum):
    FIRST = "first attempt"
    PRACTISED = "practised"
    ASSISTED = "assisted"
    SPANNING = "across editions"


class Course(Struct, frozen=True, order=True):
    """Runs on one course meet the same mine under the same rules."""

    mode: str
    seed: str
    edition: int
    content: str
    quick: bool

    @classmethod
    def of(cls, header: Header) -> "Course":
        return cls(header.mode, header.seed, header.edition, header.content, header.quick)


class Record(Struct):
    """One runner's attempts on one course in one league, the oldest first.

    Each best is that of a verified run, if there is one that has it.
    """

    course: Course
    league: League | None
    attempts: list[Listing]
    runner: str | None = None
    """None for the player. It is empty for others who gave no name."""

    @property
    def title(self) -> str:
        """The seed, and whatever else sets the course apart."""
        course = self.course
        notes = (["quick"] if course.quick else []) + [
            name for run in self.attempts[:1] for name in run.header.packs
        ]
        if course.edition != EDITION:
            notes.append(f"edition {course.edition}")
        return printable(f"{course.seed} ({', '.join(notes)})" if notes else course.seed)

    @property
    def unverified(self) -> bool:
        """Whether any of its bests is that of a run which nobody has checked."""
        bests = (self.fastest, self.fewest_rounds, self.richest, self.best_score)
        return any(run.unverified for run in bests if run)

    @property
    def whose(self) -> str:
        if self.runner is None:
            return "you"
        return f'"{self.runner}"' if self.runner.lower() == "you" else self.runner or UNNAMED

    @property
    def wins(self) -> list[Listing]:
        return [run for run in self.attempts if run.ending == "won"]

    @property
    def fastest(self) -> Listing | None:
        timed = (run for run in self.wins if not run.header.times_lost)
        return min(_most_trusted(timed), key=lambda run: run.played_ms, default=None)

    @property
    def fewest_rounds(self) -> Listing | None:
        return min(_most_trusted(self.wins), key=lambda run: run.rounds, default=None)

    @property
    def richest(self) -> Listing | None:
        """Any win is above any retirement, and that above any death."""
        ended = _most_trusted(run for run in self.attempts if run.ending)
        return max(
            ended, key=lambda r: (r.ending == "won", r.ending != "died", r.haul), default=None
        )

    @property
    def best_score(self) -> Listing | None:
        """Ranked by their endings first, as ``richest`` is."""
        scored = _most_trusted(run for run in self.attempts if run.score is not None)
        return max(
            scored, key=lambda r: (r.ending == "won", r.ending != "died", r.score), default=None
        )

    @property
    def best_segments(self) -> Splits:
        return best_segments(self._timed_splits)

    @property
    def sum_of_best(self) -> Split | None:
        return sum_of_best(self._timed_splits)

    @property
    def _timed_splits(self) -> list[Splits]:
        timed = _most_trusted(run for run in self.attempts if not run.header.times_lost)
        return [run.splits for run in timed]


def _most_trusted(runs: Iterable[Listing]) -> list[Listing]:
    found = list(runs)
    return [run for run in found if not run.unverified] or found


def league(run: Listing) -> League:
    if run.header.later_edition:
        return League.SPANNING
    if run.assisted:
        return League.ASSISTED
    return League.PRACTISED if run.header.practised else League.FIRST


def table(history: History) -> list[Record]:
    """The most recently tried first."""

    def runner(run: Listing) -> str | None:
        return None if history.is_mine(run) else runner_key(run.header.runner)

    def person(run: Listing) -> object:
        """Those who gave no name may all be different people."""
        return (run.name,) if (name := runner(run)) == "" else name

    groups: defaultdict[tuple[Course, League, str | None], list[Listing]] = defaultdict(list)
    for run in with_one_first_attempt(history.attempts(), person):
        groups[Course.of(run.header), league(run), runner(run)].append(run)
    records = [
        Record(course, its, runs, name and runs[0].header.runner)
        for (course, its, name), runs in groups.items()
    ]
    return sorted(records, key=lambda record: record.attempts[-1].header.started, reverse=True)


def personal(history: History, course: Course) -> Record:
    """All the player's own attempts, first or practised: what a new run is measured against."""
    runs = [
        run
        for run in history.attempts(course.seed)
        if Course.of(run.header) == course and not (run.assisted or run.header.later_edition)
        if history.is_mine(run)
    ]
    return Record(course, None, runs)
