"""Ranking a folder of replays, by course and category."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.packs.problems import printable
from game.storage.files import REPLAY_SUFFIX, StorageError
from game.storage.records import verdicts
from game.storage.records.ranking import Course
from game.storage.records.summary import (
    Listing,
    listing,
    one_of_each,
    runner_key,
    with_one_first_attempt,
)
from game.storage.replays import replay
from game.tools.parallel import on_all_cores
from game.tools.ranking.referee import Ruling, ruling_on
from game.versions import EDITION

Merit = tuple[int, ...] | None
"""The least is the best. None is for a run that is not in the category."""


def _fastest(run: Listing) -> Merit:
    return (run.played_ms,) if run.ending == "won" and not run.header.times_lost else None


def _fewest_rounds(run: Listing) -> Merit:
    return (run.rounds,) if run.ending == "won" else None


def _best_score(run: Listing) -> Merit:
    return None if run.score is None else (run.ending != "won", run.ending == "died", -run.score)


CATEGORIES: dict[str, Callable[[Listing], Merit]] = {
    "fastest": _fastest,
    "fewest_rounds": _fewest_rounds,
    "best_score": _best_score,
}


class Unranked(Struct):
    file: str
    reason: str


class BoardPlace(Struct):
    rank: int
    run: Listing
    """Its ``name`` is the path of its file."""


class Board(Struct):
    """All the runs on one course, by hand or else assisted."""

    course: Course
    assisted: bool
    runs: list[Listing]

    @property
    def verified(self) -> bool:
        return not any(run.unverified for run in self.runs)

    def places(self, category: str) -> list[BoardPlace]:
        """Each runner's best first attempt, and best practised one. Equals share a rank.

        A run that nobody has checked is below all that have been.
        """
        merit = CATEGORIES[category]
        merits = {
            run.name: (run.unverified, *its) for run in self.runs if (its := merit(run)) is not None
        }
        best: dict[object, Listing] = {}
        for run in sorted((r for r in self.runs if r.name in merits), key=lambda r: merits[r.name]):
            best.setdefault((_person(run), run.header.practised), run)
        order = [merits[run.name] for run in best.values()]
        return [BoardPlace(order.index(merits[run.name]) + 1, run) for run in best.values()]

    def without_a_place(self) -> list[Unranked]:
        placed = [place.run for category in CATEGORIES for place in self.places(category)]
        better = {(_person(run), run.header.practised): run for run in reversed(placed)}
        names, unranked = {run.name for run in placed}, []
        for run in (run for run in self.runs if run.name not in names):
            reason = "it has neither a score nor a win"
            if other := better.get((_person(run), run.header.practised)):
                reason = f"another run by {other.header.runner} has its place: {other.name}"
            unranked.append(Unranked(printable(run.name), printable(reason)))
        return unranked


def _person(run: Listing) -> object:
    """Each run without a name stands alone."""
    return runner_key(run.header.runner) or (run.name,)


def replays_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() == REPLAY_SUFFIX)
    return sorted((p for p in found if p.is_file() and p.name[0] != "."), key=Path.as_posix)


def examine(paths: list[Path]) -> Iterator[Listing | Unranked]:
    """On all cores. A run that has been verified before is not played again."""
    known = verdicts.remembered()
    for path, (run, (fault, lasting)) in zip(
        paths, on_all_cores(partial(_examine, known), paths), strict=True
    ):
        if run and lasting and run.header.edition == EDITION and run.digest not in known:
            verdicts.remember(run.digest, fault)
        yield run if run and not fault else Unranked(printable(str(path)), printable(fault))


def _examine(known: dict[str, str], path: Path) -> tuple[Listing | None, Ruling]:
    try:
        found = replay.read(path)
    except StorageError as error:
        return None, Ruling(str(error).replace(str(path), "it"))
    if damage := found.damage:
        return None, Ruling(f"it is damaged {damage.where}: {damage.reason}")
    run = listing(str(path), found, is_save=False)
    if not run.ending:
        return None, Ruling("the run has not ended")
    if run.header.later_edition:
        return None, Ruling("it was played across editions of the rules")
    if (fault := verdicts.on(run, known)) is not None:
        return run, Ruling(fault)
    if run.header.edition == EDITION:
        return run, ruling_on(found)
    header = replace(run.header, content=run.header.content or run.header.copy)
    return replace(run, header=header, unverified=True), Ruling("")


def boards(examined: Iterable[Listing | Unranked]) -> tuple[list[Board], list[Unranked]]:
    results = list(examined)
    runs = [result for result in results if isinstance(result, Listing)]
    kept = {run.identity: run for run in one_of_each(runs)}
    unranked = [result for result in results if isinstance(result, Unranked)]
    unranked += [
        Unranked(*map(printable, (run.name, f"another copy is ranked: {kept[run.identity].name}")))
        for run in runs
        if kept[run.identity] is not run
    ]
    groups: defaultdict[tuple[Course, bool], list[Listing]] = defaultdict(list)
    for run in with_one_first_attempt(kept.values(), _person):
        groups[Course.of(run.header), run.assisted].append(run)
    ranked = [Board(*key, groups[key]) for key in sorted(groups)]
    return ranked, unranked + [run for board in ranked for run in board.without_a_place()]
