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


_ORDER = {name: place for place, name in enumerate(landmarks(50))}
"""For as many floors as a mode can have."""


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
    """The least time and the fewest rounds for each, which need not be from one attempt.

    A winch skips splits. What spans several is no best for the last of them, if it has another.
    """
    legs = _best_legs(attempts)
    return {end: legs[start, end] for start, end in sorted(legs, key=lambda leg: _place(leg[0]))}


def sum_of_best(attempts: Iterable[Splits]) -> Split | None:
    """By whichever way is the least. Nothing, until some attempt has got out."""
    legs, least = _best_legs(attempts), {_START: Split(0, 0)}
    for _ in legs:
        for (start, end), leg in legs.items():
            if start in least:
                total = Split(least[start].ms + leg.ms, least[start].rounds + leg.rounds)
                least[end] = _least(least.get(end, total), total)
    return least.get("exit")


def _best_legs(attempts: Iterable[Splits]) -> dict[tuple[str, str], Split]:
    best: dict[tuple[str, str], Split] = {}
    for splits in attempts:
        for start, (end, taken) in zip((_START, *splits), segments(splits).items(), strict=False):
            best[start, end] = _least(best.get((start, end), taken), taken)
    return best


def _least(a: Split, b: Split) -> Split:
    return Split(min(a.ms, b.ms), min(a.rounds, b.rounds))


def _place(name: str) -> int:
    return _ORDER.get(name, -1)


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
