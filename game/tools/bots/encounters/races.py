"""The hero's race with the fuses: which stakes, in what order, and at what odds.

It counts the ground, those who hold it, and the hero's steps. It leaves out whoever comes to hit
the hero, and all that an item, a spell or a hireling might do.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.play.advice.routes import FAR, Dashes, RouteLeg, steps_from
from game.play.encounter_view import Odds
from game.rules.time import ROUND
from game.world.grid.geometry import Pos, distance, neighbours

_DASHES_TRIED = 2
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
    chances: tuple[float, ...]
    """Of each target."""
    stress: float
    move: RouteLeg | None


class Start(NamedTuple):
    pos: Pos
    go: int
    steps: int
    """Those that have been taken since the first go began, less any that were to spare."""
    slots: int
    left: frozenset[int]

    def after_acting(self, pos: Pos, steps: int, slots: int) -> "Start":
        go = max(self.go, steps // ROUND) + 1
        return Start(pos, go, go * ROUND, self.slots - slots, self.left)


@lru_cache(maxsize=64)
def race_on(course: RaceGround) -> "FuseRace":
    return FuseRace(course)


class FuseRace:
    def __init__(self, course: RaceGround) -> None:
        self._course, self._ground = course, course.ground
        self._nothing = Outlook(0.0, (0.0,) * len(course.targets), 0.0, None)
        self._dashes = course.dashes
        self.best = cache(self._best)
        self._pursue = cache(self._pursuit)
        self._at_best = cache(self._steps_at_best)
        self._short_cuts = cache(self._find_short_cuts)

    def _best(self, start: Start) -> Outlook:
        outlooks = (self._pursue(number, start) for number in sorted(start.left))
        return max((self._nothing, *outlooks), key=lambda outlook: outlook.worth)

    def _pursuit(self, number: int, start: Start) -> Outlook:
        target = self._course.targets[number]
        if start.go >= len(target.places) or start.slots < target.slots:
            return self._nothing
        pushes = range(min(self._course.most_pushes, start.slots - target.slots) + 1)
        options = [self._nothing, *self._on_foot(number, start, pushes)]
        if target.shot and distance(start.pos, target.places[start.go]) <= target.range:
            for n in pushes:
                move = RouteLeg(number, start.pos, shoots=True, pushes=n)
                options.append(
                    self._roll_for(move, start, start.steps, target.shot[n], target.intact)
                )
        aim = target.places[min(start.go + 2, len(target.places) - 1)]
        for walk, (tile, over, end, odds) in self._short_cuts(start.pos, aim, target.beside):
            steps = start.steps + walk
            if steps // ROUND >= len(target.places):
                continue
            for n in pushes:
                after = steps + 1 - n
                go = max(start.go, steps // ROUND, after // ROUND)
                across = self._pursue(number, Start(end, go, after, start.slots - n, start.left))
                if across.move:
                    fallen = self.best(start.after_acting(tile, steps, n))
                    options.append(
                        self._mixed(RouteLeg(number, tile, over, False, n), odds[n], across, fallen)
                    )
        return max(options, key=lambda outlook: outlook.worth)

    def _on_foot(self, number: int, start: Start, pushes: range) -> list[Outlook]:
        """By the earliest go on which it can be walked to, or by rushing for an earlier one."""
        target, walks = self._course.targets[number], steps_from(self._ground, start.pos)
        options = []
        for go in range(start.go, len(target.places)):
            place = target.places[go]
            tiles = [
                pos for pos in (neighbours(place) if target.beside else [place]) if pos in walks
            ]
            if (tile := min(tiles, key=walks.__getitem__, default=None)) is None:
                continue
            steps = max(start.steps + walks[tile], go * ROUND)
            rushes = max(0, steps - (go * ROUND + ROUND - 1))
            room = start.slots - target.slots - rushes
            if room >= 0 and rushes <= _RUSHES_A_PUSH * self._course.most_pushes:
                at = place if target.catch else None
                for n, chance in enumerate((target.catch or (1.0,))[: min(len(pushes), room + 1)]):
                    move = RouteLeg(number, tile, at, False, n, rushes)
                    options.append(self._roll_for(move, start, steps - rushes, chance))
            if not rushes:
                break
        return options

    def _roll_for(
        self, move: RouteLeg, start: Start, steps: int, chance: float, intact: float = 1.0
    ) -> Outlook:
        target = self._course.targets[move.target]
        missed = start.after_acting(move.tile, steps, move.pushes + move.rushes)
        rest = self.best(
            missed._replace(slots=missed.slots - target.slots, left=start.left - {move.target})
        )
        chances = tuple(1.0 if n == move.target else p for n, p in enumerate(rest.chances))
        won = Outlook(rest.worth + target.worth * intact, chances, rest.stress, None)
        return self._mixed(move, chance, won, self.best(missed) if chance < 1 else won)

    def _mixed(self, move: RouteLeg, chance: float, won: Outlook, lost: Outlook) -> Outlook:
        def mean(a: float, b: float) -> float:
            return chance * a + (1 - chance) * b

        return Outlook(
            mean(won.worth, lost.worth) - (move.pushes + move.rushes) * self._course.stress,
            tuple(map(mean, won.chances, lost.chances)),
            mean(won.stress, lost.stress) + move.pushes + move.rushes,
            move,
        )

    def _steps_at_best(self, goal: Pos, beside: bool) -> dict[Pos, int]:
        """To a goal, for a hero who never misses a dash."""
        queue = [pos for pos in (neighbours(goal) if beside else [goal]) if pos in self._ground]
        steps = dict.fromkeys(queue, 0)
        for pos in queue:
            launches = (start for start, _, end, _ in self._dashes if end == pos)
            for near in (*neighbours(pos), *launches):
                if near in self._ground and near not in steps:
                    steps[near] = steps[pos] + 1
                    queue.append(near)
        return steps

    def _find_short_cuts(
        self, pos: Pos, goal: Pos, beside: bool
    ) -> list[tuple[int, tuple[Pos, Pos, Pos, Odds]]]:
        """The few dashes that gain most on walking, each with the steps to where it starts."""
        walks, at_best = steps_from(self._ground, pos), self._at_best(goal, beside)
        on_foot = min((walks.get(tile, FAR) for tile, n in at_best.items() if not n), default=FAR)
        found: dict[Odds, tuple[tuple[int, int], tuple[Pos, Pos, Pos, Odds]]] = {}
        for dash in self._dashes:
            tile, _, end, odds = dash
            total = walks.get(tile, FAR) + 1 + at_best.get(end, FAR)
            if total < on_foot and at_best.get(end, FAR) < at_best.get(tile, FAR):
                rank = total, walks[tile]
                found[odds] = min(found.get(odds, (rank, dash)), (rank, dash))
        return [(rank[1], dash) for rank, dash in sorted(found.values())[:_DASHES_TRIED]]
