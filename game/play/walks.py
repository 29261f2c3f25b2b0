"""Explore, travel, run and flee. Each sees only the view, and says why when it stops."""

from collections import Counter
from enum import StrEnum

import numpy as np

from game.engine import events
from game.gm.encounters.reaction import ELBOW_ROOM
from game.packs.content import Content
from game.packs.definitions import ItemKind, RuleTag
from game.play.commands import Ascend, Command, Descend, Step, Take, Wait
from game.play.view import Chart, Find, View
from game.world.creatures import Mood
from game.world.floor import UNKNOWN
from game.world.geometry import Direction, Pos, bearing, distance, neighbours
from game.world.masks import Mask, grown
from game.world.paths import DETOUR, FAR, Costs, PathMap, window
from game.world.porters import WITHIN_CALL
from game.world.state import VILLAGE

SLOTS_KEPT_FREE = 2
"""Exploring picks up treasure unasked only while this many slots are left for pushing."""
_MOST_WAITS = 20
_KEEP_OFF = 3
"""Exploring comes no nearer than this to a named foe."""
_HARM = (events.Harmed, events.Afflicted, events.Drained, events.Stressed, events.Robbed)
_ALERTS = (
    events.Sighted,
    events.Heard,
    events.Warned,
    events.Woke,
    events.Followed,
    events.SignNoticed,
)


class Stop(StrEnum):
    ARRIVED = "arrived"
    FIGHT = "fight"
    NEWS = "news"
    HARM = "harm"
    FIND = "find"
    NO_ROOM = "no-room"
    CACHE = "cache"
    EXPLORED = "explored"
    OBSTRUCTED = "obstructed"
    BLOCKED = "blocked"
    NO_WAY = "no-way"
    NO_PROGRESS = "no-progress"
    CORNERED = "cornered"
    ESCAPED = "escaped"
    NO_THREAT = "no-threat"
    SHUT_IN = "shut-in"
    """No walk gives this, since the view cannot tell. The screen does, for one that got nowhere."""


def danger_in(news: tuple[events.Event, ...]) -> Stop | None:
    """What there is in a command's events to stop a walk, or a held key."""
    for event in news:
        if isinstance(event, _HARM) and (event.who.friend or isinstance(event, events.Robbed)):
            return Stop.HARM
        if isinstance(event, _ALERTS):
            return Stop.NEWS
        if isinstance(event, events.Initiative) and event.round == 1:
            return Stop.FIGHT
    return None


class Walk:
    """Call ``next_step`` with each new view, and apply its command, until it gives a ``Stop``."""

    in_fights = False
    shuns_hazards = False

    def __init__(self) -> None:
        self._steps = 0
        self._visits: Counter[tuple[Pos, int]] = Counter()
        self._route: list[Pos] = []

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
        return Stop.FIGHT if view.beset else self._bad_news(view)

    def _bad_news(self, view: View) -> Stop | None:
        return danger_in(view.news) if self._steps else None

    def _costs(self, view: View, chart: Chart) -> Costs:
        """Known ground, giving a wide berth to sleepers, the unfriendly and sanctuaries."""
        costs = chart.passable.astype(np.uint8)
        for sighting in view.sightings:
            area = window(sighting.pos, ELBOW_ROOM)
            costs[area] = chart.passable[area] * DETOUR
        last_resort = 0 if self.shuns_hazards else 5 * DETOUR
        if not view.hero.floating:
            costs[chart.hazards] = last_resort
        for monster in view.monsters:
            if monster.threatening:
                costs[monster.pos] = last_resort
        if not view.haven:
            costs[chart.sanctuary & chart.passable] = DETOUR
        return costs

    def _follow(self, view: View, costs: Costs, goals: Mask) -> Step | None:
        """A route is kept while it holds, or a monster that shifts about would have us pace."""
        here, route = view.hero.pos, self._route
        if route and route[0] == here:
            del route[0]
        holds = route and goals[route[-1]] and distance(here, route[0]) == 1
        if not holds or not all(costs[pos] for pos in route):
            route[:] = PathMap(costs, goals).route(here)
        return _step(view, route[0] if route else None)


def _step(view: View, to: Pos | None) -> Step | None:
    return Step(bearing(view.hero.pos, to)) if to else None


class Travel(Walk):
    def __init__(self, goal: Pos) -> None:
        super().__init__()
        self._goal = goal

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        if view.hero.pos == self._goal:
            return Stop.ARRIVED
        if not chart.terrain_at(self._goal) or not (chart.passable | chart.shut)[self._goal]:
            return Stop.NO_WAY
        goals = np.zeros_like(chart.passable)
        goals[self._goal] = True
        if not chart.passable[self._goal]:
            if distance(view.hero.pos, self._goal) == 1:
                return Step(bearing(view.hero.pos, self._goal))
            goals = grown(goals) & chart.passable
        return self._follow(view, self._costs(view, chart), goals) or Stop.NO_WAY


class TravelBetweenFloors(Travel):
    """From floor to floor, by ways that are known: to a depth, or at 0 by the shortest way home."""

    def __init__(self, depth: int = VILLAGE) -> None:
        super().__init__((0, 0))
        self._depth = depth

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        depth = self._depth or way_out(view)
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


def way_out(view: View) -> int:
    """The floor of the nearest mended winch, or 0 if the mouth of the mine is nearer."""
    known = view.chart is not None and view.chart.down is not None
    floors = [w.floor for w in view.winches if w.mended and (known or w.floor <= view.depth)]
    return min([*floors, VILLAGE], key=lambda floor: abs(view.depth - (floor or 0.75)))


class Explore(Walk):
    """To whatever is nearest: something lying about, or the edge of the known."""

    shuns_hazards = True

    def __init__(self, content: Content) -> None:
        super().__init__()
        self._content = content
        self._bound_for: set[Pos] = set()

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        if view.hero.pos in self._bound_for:
            here = [find for find in view.underfoot if not find.claimed]
            if take := next((find for find in here if self._has_room(view, find)), None):
                return Take(take.item.id)
            if here:
                loot = any(self._is_plain_loot(view, find) for find in here)
                return Stop.NO_ROOM if loot else Stop.FIND
            if chart.terrain_at(view.hero.pos) == self._content.regions[chart.region].cache:
                return Stop.CACHE
        fresh = {find.pos for find in view.finds if find.fresh and self._free_to_take(view, find)}
        if (places := fresh | set(chart.caches)) - self._bound_for:
            self._route.clear()
        self._bound_for = places
        costs = self._costs(view, chart)
        if not view.haven:
            costs[chart.sanctuary] = 0
        for court in self._named_foes(view):
            if distance(court, view.hero.pos) > _KEEP_OFF:
                costs[window(court, _KEEP_OFF)] = 0
        goals = grown(chart.terrain == UNKNOWN) & (costs > 0)
        for pos in self._bound_for:
            goals[pos] = costs[pos] > 0
        goals[view.hero.pos] = False
        if step := self._follow(view, costs, goals):
            return step
        return self._press_on(view, chart) or (
            Stop.OBSTRUCTED if _obstacles(chart) else Stop.EXPLORED
        )

    def _named_foes(self, view: View) -> list[Pos]:
        """Where named foes are, who have yet to be dealt with."""
        return [s.pos for s in view.sightings if self._content.monsters[s.kind].bargain]

    def _free_to_take(self, view: View, find: Find) -> bool:
        far = all(distance(court, find.pos) > 3 * _KEEP_OFF for court in self._named_foes(view))
        return far and not find.claimed

    def _press_on(self, view: View, chart: Chart) -> Step | None:
        """While the way on is still unknown, go up to the trap or the sleeper that bars it."""
        if chart.down or view.has_prize or any(f.item.kind == view.prize for f in view.finds):
            return None
        costs = chart.passable.astype(np.uint8)
        costs[chart.hazards] = DETOUR
        goals = grown(chart.terrain == UNKNOWN) & chart.passable
        goals[view.hero.pos] = False
        return _step(view, PathMap(costs, goals).toward(view.hero.pos))

    def _is_plain_loot(self, view: View, find: Find) -> bool:
        """Whether there is nothing to weigh up about it but its slots."""
        gear = self._content.items[find.item.kind]
        catch = gear.id == view.prize or find.choice or RuleTag.NOISY in gear.tags
        return gear.kind is ItemKind.TREASURE and not catch

    def _has_room(self, view: View, find: Find) -> bool:
        gear = self._content.items[find.item.kind]
        if not self._is_plain_loot(view, find):
            return False
        borne = any(
            bearer.free_slots >= gear.slots and distance(bearer.pos, find.pos) <= WITHIN_CALL
            for bearer in view.bearers_of(gear)
        )
        return borne or view.hero.free_slots - gear.slots >= SLOTS_KEPT_FREE


def _obstacles(chart: Chart) -> bool:
    """Whether a barred door or a hazard borders on the unknown."""
    barred = chart.shut & ~chart.passable
    return bool(((barred | chart.hazards) & grown(chart.terrain == UNKNOWN)).any())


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
    """Stand ready until an unseen hunter shows itself."""

    in_fights = True

    def next_step(self, view: View) -> Command | Stop:
        self._visits.clear()
        return super().next_step(view)

    def _interruption(self, view: View) -> Stop | None:
        shown = any(monster.mood is Mood.HUNTING for monster in view.monsters)
        return Stop.ARRIVED if shown or not view.fight else self._bad_news(view)

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        return Wait() if self._steps < _MOST_WAITS else Stop.NO_PROGRESS


class Flee(Walk):
    """To a sanctuary or the stairs up if the hero can get there first, and otherwise just away."""

    in_fights = True

    def _interruption(self, view: View) -> Stop | None:
        if not view.fight:
            return Stop.ESCAPED if self._steps else Stop.NO_THREAT
        return self._bad_news(view)

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        here = view.hero.pos
        foes = [m.pos for m in view.monsters if m.mood is Mood.HUNTING] + list(view.rustles)
        if here == chart.up or chart.sanctuary[here] or (view.at_winch and view.at_winch.mended):
            return Stop.ARRIVED
        theirs = PathMap(chart.passable, foes).costs
        ours = PathMap(chart.passable & ~chart.hazards, [here]).costs
        ahead = (ours < FAR) & (ours <= theirs)
        for pos in foes:
            ahead[pos] = False
        refuge = chart.sanctuary & chart.passable
        refuge[chart.up] = True
        if chart.winch and way_out(view) == view.depth:
            refuge[chart.winch] = True
        if not (goals := refuge & ahead).any():
            goals = ahead & (theirs == theirs[ahead].max())
        return _step(view, PathMap(ahead, goals).toward(here)) or Stop.CORNERED
