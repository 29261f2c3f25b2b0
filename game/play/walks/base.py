"""What all walks share: their routes, and the news that stops them."""

from collections import Counter
from enum import StrEnum

import numpy as np

from game.engine import events
from game.engine.events.queries import harms_the_party
from game.gm.npcs.reaction import ELBOW_ROOM
from game.play.advice.footing import bad_swaps, elbow_room, perils, resents_crowding, steps_afloat
from game.play.commands import Command, Step
from game.play.view import Chart, MonsterView, View
from game.world.grid.geometry import Pos, bearing, distance
from game.world.grid.masks import Mask
from game.world.grid.paths import DETOUR, STRAIGHT, Costs, PathMap, window
from game.world.state.encounters import Phase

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
    events.EncounterMet,
    events.Waylaid,
    events.ThreatWaits,
    events.ThreatMoved,
    events.DoorBarred,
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
    THRESHOLD = "threshold"
    """The next step would begin an encounter."""
    DECISION = "decision"
    """The plan calls for a roll, or for Stress."""
    BARRED = "barred"
    """Somebody stands in the way home."""
    ENDS_ON_A_MARK = "ends-on-a-mark"
    ENDS_IN_REACH = "ends-in-reach"
    FALLING_BEHIND = "falling-behind"
    OUT_OF_REACH = "out-of-reach"
    EXPLORED = "explored"
    BLOCKED = "blocked"
    NO_WAY = "no-way"
    NO_PROGRESS = "no-progress"
    NOT_COMING = "not-coming"
    CORNERED = "cornered"
    EXPOSED = "exposed"
    """To flee any further would be riskier than the screen said."""
    MARKED = "marked"
    TOO_FAR_AFLOAT = "too-far-afloat"
    AT_THE_WAY_OUT = "at-the-way-out"
    ESCAPED = "escaped"
    SHELTERED = "sheltered"
    NO_THREAT = "no-threat"
    SHUT_IN = "shut-in"
    """No walk gives this, since the view cannot tell. The screen does, for one that got nowhere."""


def danger_in(view: View, apart_from: tuple[type[events.Event], ...] = ()) -> Stop | None:
    """What there is in the last command's news to stop a walk, or a held key."""
    for event in view.news:
        if harms_the_party(event):
            return Stop.HARM
        if isinstance(event, events.Initiative) and event.round == 1 and view.beset:
            return Stop.FIGHT
        if isinstance(event, _NEWS) and not isinstance(event, apart_from):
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
    proposal: Command | None = None
    """What it stopped short of, and left to the player."""
    shuns_hazards = False
    crosses_marks = False
    """Whether it sees for itself that no go ends on one."""

    def __init__(self) -> None:
        self._steps = 0
        self._visits: Counter[tuple[Pos, int]] = Counter()
        self._route: list[Pos] = []
        self._depth_of_route = 0
        self._guards: dict[int, Pos] = {}
        """By id, where the unfriendly of this floor were last seen on this walk."""

    def next_step(self, view: View) -> Command | Stop:
        if view.chart is None or view.ending:
            return Stop.NO_WAY
        if stop := self._interruption(view):
            return stop
        knowledge = int(np.count_nonzero(view.chart.terrain)) - len(view.finds)
        self._visits[view.hero.pos, knowledge] += 1
        if self._visits[view.hero.pos, knowledge] > 3:
            return Stop.NO_PROGRESS
        self._take_bearings(view, view.chart)
        choice = self._choose(view, view.chart)
        self._steps += 1
        if isinstance(choice, Step):
            to = choice.direction.of(view.hero.pos)
            scene = view.encounter
            if scene and scene.phase is Phase.WAITING and scene.holds(to):
                return Stop.THRESHOLD
            if (other := view.monster_at(to)) and other.threatening:
                return Stop.BLOCKED
            if to in view.marked and view.hero.pos not in view.marked and not self.crosses_marks:
                return Stop.MARKED
        return choice

    def _take_bearings(self, view: View, chart: Chart) -> None:
        """The route is dropped on a new floor, and for whatever it was not planned round."""
        if view.depth != self._depth_of_route:
            self._depth_of_route, self._route, self._guards = view.depth, [], {}
        seen = {monster.id: monster.pos for monster in view.monsters if resents_crowding(monster)}
        in_the_way = {*view.marked, *bad_swaps(view, chart)}
        if seen.keys() - self._guards.keys() or in_the_way.intersection(self._route):
            self._route.clear()
        self._guards = {who: at for who, at in self._guards.items() if not chart.visible[at]} | seen

    def _crowded(self, chart: Chart) -> Mask:
        return elbow_room(chart, list(self._guards.values()))

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        raise NotImplementedError

    def _interruption(self, view: View) -> Stop | None:
        if view.beset or view.racing:
            return Stop.FIGHT if self._steps else Stop.HUNTED
        return self._bad_news(view)

    def _bad_news(self, view: View) -> Stop | None:
        return danger_in(view) if self._steps else None

    def _costs(self, view: View, chart: Chart, goal: Pos | None = None) -> Costs:
        """Known ground, giving a wide berth to sleepers, the unfriendly and sanctuaries."""
        costs = chart.passable.astype(np.uint8)
        for pos in (*view.shunned, *self._guards.values()):
            area = window(pos, ELBOW_ROOM)
            costs[area] = chart.passable[area] * DETOUR
        for pos in (*view.marked, *bad_swaps(view, chart)):
            costs[pos] = chart.passable[pos] * DETOUR
        last_resort = 0 if self.shuns_hazards else 5 * DETOUR
        costs[self._hazards(view, chart)] = last_resort
        for monster in view.monsters:
            if monster.threatening or monster.stands_its_ground:
                costs[monster.pos] = last_resort
        if not (view.haven or (goal and chart.sanctuary[goal])):
            costs[chart.sanctuary & chart.passable] = DETOUR
        return costs

    def _hazards(self, view: View, chart: Chart) -> Mask:
        """Those that would act on the hero, now or by the time that they got there."""
        if (steps := steps_afloat(view)) is None:
            return perils(view, chart)
        if self.shuns_hazards:
            return chart.hazards
        too_far = PathMap(chart.passable, [view.hero.pos]).costs // STRAIGHT > steps
        return chart.fires | (chart.hazards & too_far)

    def _follow(self, view: View, costs: Costs, goals: Mask) -> Step | None:
        """A route is kept while it holds, or a monster that shifts about would have us pace."""
        here, route = view.hero.pos, self._route
        if route and route[0] == here:
            del route[0]
        holds = route and goals[route[-1]] and distance(here, route[0]) == 1
        if not holds or not all(costs[pos] for pos in route):
            route[:] = PathMap(costs, goals).route(here)
        return step_to(view, route[0] if route else None)


def step_to(view: View, to: Pos | None) -> Step | None:
    return Step(bearing(view.hero.pos, to)) if to else None
