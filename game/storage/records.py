"""Records, worked out afresh from the saves and the replays. There is no file of them to lose."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum

from msgspec import Struct

from game.packs.problems import printable
from game.play.run import EDITION
from game.storage import catalog, journal, replay
from game.storage.catalog import Listing
from game.storage.files import StorageError, home
from game.storage.journal import Header
from game.storage.splits import Splits, best_segments


class League(StrEnum):
    FIRST = "first attempt"
    PRACTISED = "practised"
    ASSISTED = "assisted"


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
    """The attempts on one course in one league, the oldest first."""

    course: Course
    league: League | None
    attempts: list[Listing]

    @property
    def title(self) -> str:
        """The seed, and whatever else sets the course apart."""
        course = self.course
        notes = ["quick"] * course.quick + [
            name for run in self.attempts[:1] for name in run.header.packs
        ]
        notes += [f"edition {course.edition}"] * (course.edition != EDITION)
        return printable(f"{course.seed} ({', '.join(notes)})" if notes else course.seed)

    @property
    def wins(self) -> list[Listing]:
        return [run for run in self.attempts if run.ending == "won"]

    @property
    def fastest(self) -> Listing | None:
        return min(self.wins, key=lambda run: run.played_ms, default=None)

    @property
    def fewest_rounds(self) -> Listing | None:
        return min(self.wins, key=lambda run: run.rounds, default=None)

    @property
    def richest(self) -> Listing | None:
        """Any win is above any retirement, and that above any death."""
        ended = (run for run in self.attempts if run.ending)
        return max(
            ended, key=lambda r: (r.ending == "won", r.ending != "died", r.haul), default=None
        )

    @property
    def best_segments(self) -> Splits:
        return best_segments(run.splits for run in self.attempts)


def league(run: Listing) -> League:
    if run.assisted:
        return League.ASSISTED
    return League.PRACTISED if run.header.practised else League.FIRST


def attempts(wanted: Callable[[Header], bool] = lambda _: True) -> list[Listing]:
    """Every save that was played at all, and any sound replay in the folder that has no save."""
    runs = [run for run in catalog.saves(wanted) if isinstance(run, Listing)]
    for path in catalog.replays_folder().glob(f"*{catalog.REPLAY_SUFFIX}"):
        if not (home() / "runs" / path.stem / journal.NAME).exists():
            with suppress(StorageError):
                if wanted(replay.read_header(path)) and not (kept := replay.read(path)).damage:
                    runs.append(catalog.listing(path, kept.header, kept.entries))
    return sorted((run for run in runs if run.commands), key=lambda r: (r.header.started, r.source))


def table() -> list[Record]:
    """The most recently tried first."""
    groups: defaultdict[tuple[Course, League], list[Listing]] = defaultdict(list)
    for run in attempts():
        groups[Course.of(run.header), league(run)].append(run)
    records = [Record(*key, runs) for key, runs in groups.items()]
    return sorted(records, key=lambda record: record.attempts[-1].header.started, reverse=True)


def personal(course: Course) -> Record:
    """All the player's own attempts, first or practised: what a new run is measured against."""
    runs = attempts(lambda header: Course.of(header) == course)
    return Record(course, None, [run for run in runs if not run.assisted])


def has_been_played(seed: str, mode: str) -> bool:
    return bool(attempts(lambda header: (header.seed, header.mode) == (seed, mode)))


def open_run(run: Listing) -> replay.Replay:
    """To be watched or raced, whether or not it has ended."""
    if not run.is_save:
        return replay.read(run.source)
    contents = journal.read(run.source / journal.NAME)
    return replay.Replay(contents.header, "", contents.entries)
