"""A bot's memory of where it has looked, and its routes over what it knows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from game.gm.npcs.reaction import ELBOW_ROOM
from game.packs.content import Content
from game.play.commands import Command, Force, Search, Step, Wait
from game.play.view import Chart, View
from game.world.grid.fire import Blaze
from game.world.grid.geometry import Direction, Pos, bearing, distance
from game.world.grid.masks import Mask, grown, tiles_of
from game.world.grid.paths import DETOUR, Costs, PathMap, window
from game.world.state.floor import UNKNOWN

_BERTH = 4
_LONGEST_FIRE = 30
"""In rounds. One that burns longer may never go out."""
_MOST_TRIES = 12
"""A goal that has needed this many routes is given up."""


class Navigator:
    """``shunned`` are places to keep well away from, unless there is no other way."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._seen: dict[int, Mask] = {}
        self._tries: Counter[tuple[int, Pos]] = Counter()
        self._waited: Counter[tuple[int, Pos]] = Counter()
        self._given_up: defaultdict[int, set[Pos]] = defaultdict(set)
        self._route: list[Pos] = []
        self._purpose: object = None
        self.shunned: list[Pos] = []

    def look(self, view: View, chart: Chart) -> None:
        self._seen[view.depth] = self._seen.get(view.depth, False) | chart.visible

    def frontier(self, view: View, chart: Chart) -> Mask:
        edge = grown(~self._seen[view.depth]) & chart.passable & ~chart.hazards
        edge[view.hero.pos] = False
        return edge

    def seek(self, view: View, chart: Chart, goal: Pos | None) -> Iterator[Command]:
        """To a place that must be reached at any risk, or else in search of it."""
        if goal:
            yield from self._go(view, chart, goal, mask_of(chart, [goal]), needs_must=True)
        unknown = grown(chart.terrain == UNKNOWN) & chart.passable
        unknown[view.hero.pos] = False
        yield from self._go(view, chart, "onward", unknown, needs_must=True)

    def reach(self, view: View, chart: Chart, goals: Mask) -> Iterator[Command]:
        """To the nearest of these, at any risk."""
        yield from self._go(view, chart, "goal", goals, needs_must=True)

    def visit(self, view: View, chart: Chart, goals: Mask) -> Iterator[Command]:
        """To the nearest of these that can be reached safely."""
        for pos in self._given_up[view.depth]:
            goals[pos] = False
        yield from self._go(view, chart, tuple(self.shunned), goals, needs_must=False)

    def reroute(self) -> None:
        self._route.clear()

    def break_out(self, view: View, chart: Chart) -> Iterator[Command]:
        """When there is no way at all: through the nearest barred door."""
        barred = chart.shut & ~chart.passable
        if not barred.any():
            return
        yield from (Force(direction) for direction in Direction)
        if any(distance(door, view.hero.pos) == 1 for door in tiles_of(barred)):
            yield Search()
        yield from self._go(view, chart, "door", grown(barred) & chart.passable, needs_must=True)

    def _go(
        self, view: View, chart: Chart, purpose: object, goals: Mask, *, needs_must: bool
    ) -> Iterator[Command]:
        here, route = view.hero.pos, self._route
        if route and route[0] == here:
            del route[0]
        same = (view.depth, purpose) == self._purpose
        holds = same and route and goals[route[-1]] and distance(here, route[0]) == 1
        if not (holds and chart.passable[route[0]]) or (
            (ahead := view.monster_at(route[0])) and ahead.stands_its_ground
        ):
            costs = self._costs(view, chart, needs_must=needs_must)
            open_goals = goals & (costs > 0)
            if not open_goals.any():
                return
            paths = _path_map(costs.tobytes(), open_goals.tobytes(), costs.shape)
            if not (fresh := paths.route(here)):
                return
            route[:], self._purpose = fresh, (view.depth, purpose)
            self._tries[view.depth, route[-1]] += not needs_must
            if self._tries[view.depth, route[-1]] == _MOST_TRIES:
                self._given_up[view.depth].add(route[-1])
        if self._waits_for_fire(view, chart, route[0]):
            yield Wait()
        yield Step(bearing(here, route[0]))

    def _waits_for_fire(self, view: View, chart: Chart, ahead: Pos) -> bool:
        """On safe ground and unhunted, it lets a fire in its way burn out."""
        blaze = None if view.fight else blaze_on(self._content, chart)
        if blaze is None or not blaze.doomed[ahead] or blaze.doomed[view.hero.pos]:
            return False
        self._waited[view.depth, ahead] += 1
        return self._waited[view.depth, ahead] <= _LONGEST_FIRE

    def _costs(self, view: View, chart: Chart, *, needs_must: bool) -> Costs:
        costs = chart.passable.astype(np.uint8)
        for pos in view.shunned:
            area = window(pos, ELBOW_ROOM)
            costs[area] = chart.passable[area] * (DETOUR // 3)
        for pos in self.shunned:
            area = window(pos, _BERTH)
            costs[area] = chart.passable[area] * (DETOUR * needs_must)
        if not view.hero.floating:
            costs[chart.hazards & chart.passable] = 10 * DETOUR * needs_must
        if not (view.haven or needs_must):
            costs[chart.sanctuary] = 0
        for monster in view.monsters:
            costs[monster.pos] *= not (monster.peaceful and monster.stands_its_ground)
        costs[view.hero.pos] = 1
        return costs


@lru_cache(maxsize=4)
def _path_map(costs: bytes, goals: bytes, shape: tuple[int, ...]) -> PathMap:
    """Goals that cannot be reached are asked for at every step, so the last few maps are kept."""
    return PathMap(
        np.frombuffer(costs, np.uint8).reshape(shape), np.frombuffer(goals, np.bool_).reshape(shape)
    )


def mask_of(chart: Chart, places: Iterable[Pos]) -> Mask:
    mask = np.zeros_like(chart.passable)
    for pos in places:
        mask[pos] = True
    return mask


def blaze_on(content: Content, chart: Chart) -> Blaze | None:
    """None if no fire is known of."""
    if not chart.fires.any():
        return None
    return Blaze([content.terrains.get(name) for name in chart.legend], chart.terrain)
