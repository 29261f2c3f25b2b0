"""Walks to a place, along a passage, and on the spot."""

from itertools import takewhile

import numpy as np

from game.engine import events
from game.packs.definitions import Mode
from game.play.advice.footing import steps_afloat, unknown_ground
from game.play.commands import Ascend, Command, Descend, Step, Wait
from game.play.view import Chart, View
from game.play.walks.base import Stop, Walk
from game.world.grid.geometry import Direction, Pos, bearing, distance, neighbours
from game.world.grid.masks import grown
from game.world.state.creatures import Mood
from game.world.state.floor import VILLAGE

_MOST_WAITS = 20


class Travel(Walk):
    """One that is begun with hunters in sight goes on while it keeps out of their reach."""

    def __init__(self, goal: Pos) -> None:
        super().__init__()
        self._goal = goal
        self._hunted = False

    def next_step(self, view: View) -> Command | Stop:
        self._hunted = view.beset and (self._hunted or not self._steps)
        choice = super().next_step(view)
        if self._hunted and isinstance(choice, Step):
            exposed = choice.direction.of(view.hero.pos) in view.forecast.danger
            return Stop.HUNTED if exposed or view.rustles else choice
        return choice

    def _interruption(self, view: View) -> Stop | None:
        return self._bad_news(view) if self._hunted else super()._interruption(view)

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        goal, here = self._goal, view.hero.pos
        if here == goal:
            return Stop.ARRIVED
        if not chart.terrain_at(goal) or not (chart.passable | chart.shut | chart.fixtures)[goal]:
            return Stop.NO_WAY
        goals = np.zeros_like(chart.passable)
        goals[goal] = True
        if chart.fixtures[goal] or not chart.passable[goal]:
            if distance(here, goal) == 1:
                self.fixture = goal
                return Stop.FIXTURE if chart.fixtures[goal] else Step(bearing(here, goal))
            goals = grown(goals) & chart.passable
        costs = self._costs(view, chart, goal)
        if not (step := self._follow(view, costs, goals)):
            costs[unknown_ground(chart)] = 1  # A lit place can be seen across the dark.
            step = self._follow(view, costs, goals)
        return Stop.TOO_FAR_AFLOAT if self._would_drop(view, chart) else step or Stop.NO_WAY

    def _would_drop(self, view: View, chart: Chart) -> bool:
        """Whether the next step sets out over more hazards than the floating will last for."""
        if (steps := steps_afloat(view)) is None or chart.hazards[view.hero.pos]:
            return False
        return len(list(takewhile(chart.hazards.item, self._route))) > steps


class TravelBetweenFloors(Travel):
    """From floor to floor, by ways that are known: to a depth, or at 0 by the shortest way home."""

    def __init__(self, depth: int = VILLAGE) -> None:
        super().__init__((0, 0))
        self._depth = depth

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        depth = self._depth or way_out(view)
        banked = any(isinstance(event, events.Banked) for event in view.news)
        if self._steps and banked and view.hero.can_improve:
            return Stop.NEWS
        if depth == view.depth and self._depth:
            return Stop.ARRIVED
        goal = chart.down if depth > view.depth else chart.up
        if depth == view.depth:
            goal = chart.winch
        if goal is None:
            return Stop.NO_WAY
        if goal == view.hero.pos:
            return Descend() if depth > view.depth else Ascend()
        self._goal = goal
        return super()._choose(view, chart)


def had_better_go_home(view: View, mode: Mode) -> bool:
    """Hurt or laden, where the village is the nearest place to rest."""
    hero = view.hero
    hurt = hero.wounds or (hero.full_armor and not hero.armor)
    if view.one_way:
        return False
    if mode.has_sanctuary(view.depth) and view.chart and view.chart.down:
        return False
    if mode.has_hoists:
        return bool(hurt) and view.depth == 1 and not mode.winches
    return bool(hurt or (hero.loot and hero.free_slots < 3))


def way_out(view: View) -> int:
    """The floor of the nearest mended winch, or 0 if the mouth of the mine is nearer."""
    known = view.chart is not None and view.chart.down is not None
    floors = [w.floor for w in view.winches if w.mended and (known or w.floor <= view.depth)]
    return min([*floors, VILLAGE], key=lambda floor: abs(view.depth - (floor or 0.75)))


class RunStraight(Walk):
    """Straight on across a room, or along a passage round its bends, until there is a choice."""

    def __init__(self, direction: Direction) -> None:
        super().__init__()
        self._direction = direction
        self._sides: tuple[bool, ...] | None = None

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        here = view.hero.pos
        if self._steps:
            landmarks = (chart.up, chart.down, *chart.caches)
            if view.underfoot or here in landmarks:
                return Stop.ARRIVED
            exits = [d for d in tuple(Direction)[:4] if chart.passable[d.of(here)]]
            onward = [d for d in exits if self._direction.of(d.of(here)) != here]
            cramped = sum(bool(chart.passable[pos]) for pos in neighbours(here)) <= 4
            sides = tuple(d in exits for d in tuple(Direction)[:4])
            if cramped and len(exits) == 2 and len(onward) == 1:
                self._direction = onward[0]
            elif self._sides is not None and sides != self._sides:
                return Stop.ARRIVED
            self._sides = sides
        ahead = self._direction.of(here)
        if not chart.passable[ahead] or chart.hazards[ahead] or (self._steps and chart.shut[ahead]):
            return Stop.ARRIVED
        return Step(self._direction)


class WaitForFoe(Walk):
    """Stand ready until a hunter can get at the hero, or the hunt is over."""

    def next_step(self, view: View) -> Command | Stop:
        self._visits.clear()
        return super().next_step(view)

    def _interruption(self, view: View) -> Stop | None:
        shown = any(m.mood is Mood.HUNTING and not m.cut_off for m in view.monsters)
        return Stop.ARRIVED if shown or not view.fight else self._bad_news(view)

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        return Wait() if self._steps < _MOST_WAITS else Stop.NOT_COMING
