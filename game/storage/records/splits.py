"""Splits, and what a runner's earlier attempts make of them."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct

from game.storage.journal import Entry

_START = ""


class Split(Struct, frozen=True):
    """Real time, and rounds underground."""

    ms: int
    rounds: int

    def __sub__(self, other: "Split") -> "Split":
        return Split(self.ms - other.ms, self.rounds - other.rounds)


Splits = dict[str, Split]
"""By landmark, in the order in which they were passed."""


def landmarks(floors: int) -> list[str]:
    down = [f"floor-{n}" for n in range(1, floors + 1)]
    return [*down, "prize", *(f"back-{n}" for n in range(floors - 1, 0, -1)), "exit"]


def splits_of(entries: Iterable[Entry]) -> Splits:
    return {
        name: Split(entry.ms, rounds)
        for entry in entries
        if entry.splits
        for name, rounds in entry.splits.items()
    }


def segments(splits: Splits) -> Splits:
    """What each landmark took from the one before."""
    marks = {_START: Split(0, 0)} | splits
    return {name: marks[name] - marks[before] for before, name in pairwise(marks)}


def best_segments(attempts: Iterable[Splits]) -> Splits:
    """The least time and the fewest rounds for each, which need not be from one attempt."""
    best: Splits = {}
    for splits in attempts:
        for name, split in segments(splits).items():
            old = best.get(name, split)
            best[name] = Split(min(old.ms, split.ms), min(old.rounds, split.rounds))
    return best


def sum_of_best(best: Splits) -> Split | None:
    """Nothing, until some attempt has got out."""
    if "exit" not in best:
        return None
    return Split(sum(s.ms for s in best.values()), sum(s.rounds for s in best.values()))


class Leg(Struct):
    """The stretch to one landmark in two runs, from the last that both passed."""

    name: str
    first: Split
    second: Split
    gain: Split
    """What the second run took over the stretch, less what the first did."""


def side_by_side(first: Splits, second: Splits) -> list[Leg]:
    shared = [name for name in first if name in second]
    taken = [segments({name: run[name] for name in shared}) for run in (first, second)]
    return [
        Leg(name, first[name], second[name], taken[1][name] - taken[0][name]) for name in shared
    ]
