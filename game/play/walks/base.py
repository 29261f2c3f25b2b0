"""What all walks share: their routes, and the news that stops them."""

from collections import Counter
from enum import StrEnum

import numpy as np

from game.engine import events
from game.engine.events.kinds import harms_the_party
from game.gm.encounters.reaction import ELBOW_ROOM
from game.play.commands import Command, Step
from game.play.view import Chart, MonsterView, View
from game.world.geometry import Pos, bearing, distance
from game.world.masks import Mask
from game.world.paths import DETOUR, Costs, PathMap, window

_NEWS = (
    events.Warned,
    events.Balked,
    events.Foretold,
    events.Suspected,
    events.TruceEnded,
    events.Overheard,
    events.Drawn,
    events.MoveForetold,
    events.MoveLanded,
    events.MoveAverted,
    events.RivalsSeen,
    events.RivalsSetOut,
    events.SituationMet,
)


class Stop(StrEnum):
    ARRIVED = "arrived"
    FIGHT = "fight"
    HUNTED = "hunted"
    NEWS = "news"
    HARM = "harm"
    FIND = "find"
    NO_ROOM = "no-room"
    CACHE = "cache"
    FIXTURE = "fixture"
    """The hero is beside the one at the walk's ``fixture``."""
    EXPLORED = "explored"
    BLOCKED = "blocked"
    NO_WAY = "no-way"
    NO_PROGRESS = "no-progress"
    NOT_COMING = "not-coming"
    CORNERED = "cornered"
    AT_THE_WAY_OUT = "at-the-way-out"
    ESCAPED = "escaped"
    SHELTERED = "sheltered"
    NO_THREAT = "no-threat"
    SHUT_IN = "shut-in"
    """No walk gives this, since the view cannot tell. The screen does, for one that got nowhere."""


def danger_in(view: View) -> Stop | None:
    """What there is in the last command's news to stop a walk, or a held key."""
    for event in view.news:
        if harms_the_party(event):
            return Stop.HARM
        if isinstance(event, events.Initiative) and event.round == 1 and view.beset:
            return Stop.FIGHT
        if isinstance(event, _NEWS):
            return Stop.NEWS
        if isinstance(event, events.Sighted) and not event.known:
            seen = [monster for monster in view.monsters if monster.kind == event.monster]
            if any(map(_asks_a_decision, seen)):
                return Stop.NEWS
    return None


def _asks_a_decision(monster: MonsterView) -> bool:
    """Whether it may attack, or there is something to be had from it."""
    obliging = monster.amiable and monster.folk
    return monster.threatening or monster.captive or obliging


class Walk:
    """Call ``next_step`` with each new view, and apply its command, until it gives a ``Stop``."""

    fixture: Pos | None = None
    shuns_hazards = False

    def __init__(self) -> None:
        self._steps = 0
        self._visits: Counter[tuple[Pos, int]] = Counter()
        self._route: list[Pos] = []
        self._depth_of_route = 0

    def next_step(self, view: View) -> Command | Stop:
        if view.chart is None or view.ending:
            return Stop.NO_WAY
        if stop := self._interruption(view):
            return stop
        knowledge = int(np.count_nonzero(view.chart.terrain)) - len(view.finds)
        self._visits[view.hero.pos, knowledge] += 1
        if self._visits[view.hero.pos, knowledge] > 3:
            return Stop.NO_PROGRESS
        choice = self._choose(view, view.chart)
        self._steps += 1
        if isinstance(choice, Step):
            other = view.monster_at(choice.direction.of(view.hero.pos))
            if other and other.threatening:
                return Stop.BLOCKED
        return choice

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        raise NotImplementedError

    def _interruption(self, view: View) -> Stop | None:
        if view.beset:
            return Stop.FIGHT if self._steps else Stop.HUNTED
        return self._bad_news(view)

    def _bad_news(self, view: View) -> Stop | None:
        return danger_in(view) if self._steps else None

    def _costs(self, view: View, chart: Chart, goal: Pos | None = None) -> Costs:
        """Known ground, giving a wide berth to sleepers, the unfriendly and sanctuaries."""
        costs = chart.passable.astype(np.uint8)
        for pos in view.shunned:
            area = window(pos, ELBOW_ROOM)
            costs[area] = chart.passable[area] * DETOUR
        for pos in view.marked:
            costs[pos] = chart.passable[pos] * DETOUR
        last_resort = 0 if self.shuns_hazards else 5 * DETOUR
        if not view.hero.floating:
            costs[chart.hazards] = last_resort
        for monster in view.monsters:
            if monster.threatening or monster.stands_its_ground:
                costs[monster.pos] = last_resort
        if not (view.haven or (goal and chart.sanctuary[goal])):
            costs[chart.sanctuary & chart.passable] = DETOUR
        return costs

    def _follow(self, view: View, costs: Costs, goals: Mask) -> Step | None:
        """A route is kept while it holds, or a monster that shifts about would have us pace."""
        here, route = view.hero.pos, self._route
        if route and route[0] == here:
            del route[0]
        if view.depth != self._depth_of_route:
            self._depth_of_route, route[:] = view.depth, []
        holds = route and goals[route[-1]] and distance(here, route[0]) == 1
        if not holds or not all(costs[pos] for pos in route):
            route[:] = PathMap(costs, goals).route(here)
        return step_to(view, route[0] if route else None)


def step_to(view: View, to: Pos | None) -> Step | None:
    return Step(bearing(view.hero.pos, to)) if to else None
