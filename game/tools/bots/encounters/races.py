"""The hero's race with the fuses: which stakes, in what order, and at what odds.

It counts the ground, those who hold it, and the hero's steps. It leaves out whoever comes to hit
the hero, and all that an item, a spell or a hireling might do.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.play.advice.routes import Dashes, RouteLeg
from game.play.encounter_view import Odds
from game.rules.time import ROUND
from game.tools.bots.encounters.room_paths import paths_over
from game.world.grid.geometry import Pos, distance

_RUSHES_A_PUSH = 2
"""A plan rushes so many steps to one stake, for each push that it allows on a roll."""


class RaceStake(NamedTuple):
    worth: float
    slots: int
    places: tuple[Pos, ...]
    """Where it will be on each go that is left."""
    beside: bool
    """Whether it is won from the next tile, and not from its own."""
    catch: Odds = ()
    """Given if winning it takes a roll."""
    shot: Odds = ()
    """That a shot would bring down whoever bears it."""
    range: int = 0
    intact: float = 1.0
    """How much of it is left after that."""


class RaceGround(NamedTuple):
    ground: frozenset[Pos]
    dashes: Dashes
    targets: tuple[RaceStake, ...]
    most_pushes: int
    stress: float
    """What a push is taken to cost, in worth."""


class Outlook(NamedTuple):
    worth: float
    move: RouteLeg | None = None
    """The first, if any is worth making."""


_Leg = tuple[int, Pos, Pos | None, bool, int, int]
"""The fields of a ``RouteLeg``. The search makes thousands, and a plain tuple is the quickest."""
_Best = tuple[float, _Leg | None]
_NOTHING: _Best = (0.0, None)


@lru_cache(maxsize=8)
def race_on(course: RaceGround) -> "FuseRace":
    return FuseRace(course)


class FuseRace:
    """Its methods share these parameters.

    The hero is at ``pos`` on the given ``go``, with so many free ``slots``, and has taken so many
    ``steps`` since the first go began, less any that were to spare. The stakes ``left`` are open.
    """

    def __init__(self, course: RaceGround) -> None:
        self._course, self._targets, self._stress = course, course.targets, course.stress
        self._best = cache(self._find_best)
        self._pursue = cache(self._pursuit)
        self._ceiling = cache(self._most_to_be_had)
        paths = paths_over(course.ground, course.dashes)
        self._walk, self._short_cuts = paths.walk, paths.short_cuts

    def outlook(self, pos: Pos, steps: int, slots: int, left: frozenset[int]) -> Outlook:
        worth, leg = self._best(pos, 0, steps, slots, left)
        return Outlook(worth, leg and RouteLeg(*leg))

    def _find_best(self, pos: Pos, go: int, steps: int, slots: int, left: frozenset[int]) -> _Best:
        best, ceiling = _NOTHING, self._ceiling(go, left)
        for number in sorted(left):
            if best[0] >= ceiling:
                break
            if (found := self._pursue(number, pos, go, steps, slots, left))[0] > best[0]:
                best = found
        return best

    def _most_to_be_had(self, go: int, left: frozenset[int]) -> float:
        return sum(self._targets[n].worth for n in left if go < len(self._targets[n].places))

    def _after_acting(
        self, pos: Pos, go: int, steps: int, slots: int, left: frozenset[int]
    ) -> float:
        go = max(go, steps // ROUND) + 1
        return self._best(pos, go, go * ROUND, slots, left)[0] if self._ceiling(go, left) else 0.0

    def _pursuit(
        self, number: int, pos: Pos, go: int, steps: int, slots: int, left: frozenset[int]
    ) -> _Best:
        """Of going for one stake first."""
        target = self._targets[number]
        goes = len(target.places)
        if go >= goes or slots < target.slots:
            return _NOTHING
        pushes = range(min(self._course.most_pushes, slots - target.slots) + 1)
        best = self._on_foot(number, pos, go, steps, slots, left)
        if target.shot and distance(pos, target.places[go]) <= target.range:
            for n in pushes:
                leg: _Leg = (number, pos, None, True, n, 0)
                worth = self._roll_for(leg, go, steps, slots, left, target.shot[n], target.intact)
                best = (worth, leg) if worth > best[0] else best
        aim = target.places[min(go + 2, goes - 1)]
        for walk, (tile, over, end, odds) in self._short_cuts(pos, aim, target.beside):
            at_it = steps + walk
            ceiling = self._ceiling(max(go, at_it // ROUND), left)
            for n in pushes:
                cost, after = n * self._stress, at_it + 1 - n
                if at_it // ROUND >= goes or ceiling - cost <= best[0]:
                    break
                then = max(go, at_it // ROUND, after // ROUND)
                across, onward = self._pursue(number, end, then, after, slots - n, left)
                if onward and odds[n] * across + (1 - odds[n]) * ceiling - cost > best[0]:
                    fallen = self._after_acting(tile, go, at_it, slots - n, left)
                    worth = odds[n] * across + (1 - odds[n]) * fallen - cost
                    best = (worth, (number, tile, over, False, n, 0)) if worth > best[0] else best
        return best

    def _on_foot(
        self, number: int, pos: Pos, go: int, steps: int, slots: int, left: frozenset[int]
    ) -> _Best:
        """By the earliest go on which it can be walked to, or by rushing for an earlier one."""
        target, best, most_pushes = self._targets[number], _NOTHING, self._course.most_pushes
        for then in range(go, len(target.places)):
            place = target.places[then]
            if (way := self._walk(pos, place, target.beside)) is None:
                continue
            there = max(steps + way[0], then * ROUND)
            rushes = max(0, there - (then * ROUND + ROUND - 1))
            room = slots - target.slots - rushes
            if room >= 0 and rushes <= _RUSHES_A_PUSH * most_pushes:
                at = place if target.catch else None
                for n, chance in enumerate((target.catch or (1.0,))[: min(most_pushes, room) + 1]):
                    leg: _Leg = (number, way[1], at, False, n, rushes)
                    worth = self._roll_for(leg, go, there - rushes, slots, left, chance)
                    best = (worth, leg) if worth > best[0] else best
            if not rushes:
                break
        return best

    def _roll_for(
        self,
        leg: _Leg,
        go: int,
        steps: int,
        slots: int,
        left: frozenset[int],
        chance: float,
        intact: float = 1.0,
    ) -> float:
        number, tile, _, _, pushes, rushes = leg
        target, slots = self._targets[number], slots - pushes - rushes
        won = self._after_acting(tile, go, steps, slots - target.slots, left - {number})
        lost = self._after_acting(tile, go, steps, slots, left) if chance < 1 else 0.0
        cost = (pushes + rushes) * self._stress
        return chance * (won + target.worth * intact) + (1 - chance) * lost - cost
