"""Two players' wins on the same seeds, and how much of the gap could be chance."""

from collections.abc import Sequence
from statistics import NormalDist, mean, stdev

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Gap(Struct, frozen=True):
    """Shares of the seeds, from 0 to 1."""

    wins: float
    lead: float
    """Over the first player."""
    margin: float
    """The true lead is within this of ``lead``, 19 times in 20."""


def gap(first: Sequence[bool], other: Sequence[bool]) -> Gap:
    """Seed by seed, so that a seed which is hard for both adds no doubt."""
    leads = [int(theirs) - int(ours) for ours, theirs in zip(first, other, strict=True)]
    margin = _Z * stdev(leads) / len(leads) ** 0.5 if len(set(leads)) > 1 else 0.0
    # Where few seeds differ the spread understates the doubt: none in n still allows 3 in n.
    return Gap(mean(other), mean(leads), min(1.0, max(margin, 3 / len(leads))))
