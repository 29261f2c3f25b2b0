"""The tables of ``deepwick sim --study``."""

from collections import Counter, defaultdict
from collections.abc import Callable
from statistics import fmean

from game.tools.bots.study_ways import StudyWay
from game.tools.simulation.study import CLEARLY, FORKS, Case

_DEAR, _MOST_OF_IT = 2, 0.7


def report(cases: list[Case]) -> None:
    if not cases:
        print("The bot met nothing to study.")
        return
    print(
        f"The best way was picked on {FORKS} forks of each. These figures are from {FORKS} others."
    )
    _table("By floor", cases, lambda x: "the way out" if x.homeward else f"floor {x.depth:2}")
    _table("By encounter", cases, lambda x: x.encounter or "other fights")
    encounters = [case for case in cases if case.encounter]
    _table("By style", encounters or cases, lambda x: x.style)
    print(
        f"\nBy style leaves out plain fights, unless there is nothing else.\n"
        "Under each way: how often it was the best.\n"
        f"tab worse: how often the best was worth {CLEARLY} more than tab.\n"
        "one way: the worth lost, on average, by always using the best single way.\n"
        f"dear: how often the best still cost {_DEAR}, or {1 - _MOST_OF_IT:.1f} of the stake."
    )


def _table(title: str, cases: list[Case], key: Callable[[Case], str]) -> None:
    groups = defaultdict[str, list[Case]](list)
    for case in cases:
        groups[key(case)].append(case)
    ways = "".join(f"{way:>7}" for way in StudyWay)
    print(f"\n{title:14}{'':3}{ways} tab worse one way dear")
    for name, some in sorted(groups.items()):
        best = Counter(case.best for case in some)
        shares = "".join(f"{best[way] / len(some):7.0%}" for way in StudyWay)
        worse = fmean(_lead(case, StudyWay.TAB) >= CLEARLY for case in some)
        regret = min(fmean(_lead(case, way) for case in some) for way in StudyWay)
        dear = fmean(map(_is_dear, some))
        print(f"{name[:14]:14}{len(some):3}{shares}{worse:10.0%}{regret:8.2f}{dear:5.0%}")


def _lead(case: Case, way: StudyWay) -> float:
    return case.answers[case.best].worth - case.answers[way].worth


def _is_dear(case: Case) -> bool:
    best = case.answers[case.best]
    return best.cost >= _DEAR or (case.encounter is not None and best.stake <= _MOST_OF_IT)
