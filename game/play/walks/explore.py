"""Exploring: it sees to whatever needs no thought, and stops for a decision."""

from collections.abc import Iterable

import numpy as np

from game.engine import events
from game.gm.npcs.reaction import ELBOW_ROOM
from game.packs.content import Content
from game.play.advice.finds import KEEP_OFF, FindAdvice, hand_overs, judge, named_foes
from game.play.advice.footing import bad_swaps
from game.play.commands import Command, Step, Take
from game.play.view import Chart, Find, View
from game.play.walks.base import Stop, Walk, step_to
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.masks import grown, tiles_of
from game.world.grid.paths import DETOUR, PathMap, window
from game.world.state.floor import UNKNOWN

_AT_THE_DOOR = 2
_A_ROOM_BACK = 8
_STOPS = {FindAdvice.ASK: Stop.FIND, FindAdvice.MAKE_ROOM: Stop.NO_ROOM}


class Explore(Walk):
    """To whatever is nearest: a find, a fixture, or the edge of the known.

    It keeps clear of known danger, and of the places in ``fled_from``, unless the way on is there.
    It never goes where the unfriendly would warn it off.
    ``shown`` are the fixtures on this floor that the player has already been stopped at.
    """

    shuns_hazards = True

    def __init__(
        self, content: Content, shown: set[Pos] | None = None, fled_from: Iterable[Pos] = ()
    ) -> None:
        super().__init__()
        self._content = content
        self._shown = set() if shown is None else shown
        self._fled_from = list(fled_from)
        self._bound_for: dict[Pos, Stop | None] = {}
        """Places, each with the stop that is due there, if any."""
        self._pressing_on_at: int | None = None
        """How many tiles were known when there was last no safe way. None is sought again until
        more are known, or the hero would pace in and out of a creature's reach."""

    def _bad_news(self, view: View) -> Stop | None:
        # A walk that began at a vault's door was meant to go in.
        in_a_vault = self._steps > _AT_THE_DOOR and any(
            isinstance(event, events.VaultEntered) for event in view.news
        )
        return super()._bad_news(view) or (Stop.NEWS if in_a_vault else None)

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        here = view.hero.pos
        if step := self._get_clear(view, chart):
            return step
        for find in view.underfoot:
            if judge(self._content, view, find) is FindAdvice.TAKE:
                return next(iter(hand_overs(self._content, view, find) or ()), Take(find.item.id))
        if stop := self._bound_for.get(here):
            return stop
        fixtures = [pos for pos in tiles_of(chart.fixtures) if pos not in self._shown]
        if beside := next((pos for pos in fixtures if distance(pos, here) == 1), None):
            self._shown.add(beside)
            self.fixture = beside
            return Stop.FIXTURE
        places = {tile: None for pos in fixtures for tile in neighbours(pos)} | self._finds(view)
        places |= dict.fromkeys(chart.caches, Stop.CACHE)
        if places.keys() - self._bound_for.keys():
            self._route.clear()
        self._bound_for = places
        costs = self._costs(view, chart)
        if not view.haven:
            costs[chart.sanctuary] = 0
        goals = grown(chart.terrain == UNKNOWN)
        for pos in places:
            goals[pos] = True
        for danger, berth in self._dangers(view):
            goals[window(danger, berth)] = False
            if distance(danger, here) > berth:
                costs[window(danger, berth)] = 0
        costs[self._crowded(chart)] = 0
        goals &= costs > 0
        goals[here] = False
        known = int(np.count_nonzero(chart.terrain))
        if known != self._pressing_on_at and (step := self._follow(view, costs, goals)):
            return step
        self._pressing_on_at = known
        return self._press_on(view, chart) or (Stop.HUNTED if view.fight else Stop.EXPLORED)

    def _get_clear(self, view: View, chart: Chart) -> Step | None:
        """Out of the reach of the unfriendly, and off a hazard before the floating ends."""
        unfit, costs = self._crowded(chart), self._costs(view, chart)
        if view.hero.floats_for is not None:
            unfit |= chart.hazards
            costs[chart.hazards & ~chart.fires] = 1
        if not unfit[view.hero.pos]:
            return None
        return step_to(view, PathMap(costs, (costs > 0) & ~unfit).toward(view.hero.pos))

    def _dangers(self, view: View) -> list[tuple[Pos, int]]:
        """Each with the distance to keep from it."""
        worst = (*named_foes(self._content, view), *self._fled_from)
        dangers = [(pos, KEEP_OFF) for pos in worst] + [(pos, ELBOW_ROOM) for pos in view.shunned]
        # Whether to try the short way is for the player to say.
        return dangers + [(pos, 1) for pos in (view.chart.short_way if view.chart else ())]

    def _finds(self, view: View) -> dict[Pos, Stop | None]:
        places: dict[Pos, Stop | None] = {}
        for find in view.finds:
            verdict = judge(self._content, view, find)
            if _is_left_behind(view, find):
                continue
            if verdict is FindAdvice.TAKE or verdict in _STOPS:
                places[find.pos] = places.get(find.pos) or _STOPS.get(verdict)
        return places

    def _press_on(self, view: View, chart: Chart) -> Step | None:
        """While the way on is still unknown, go up to the trap or the sleeper that bars it."""
        found = view.quarry_at or any(find.item.kind == view.prize for find in view.finds)
        if chart.down or view.homeward_bound or found:
            return None
        costs = chart.passable.astype(np.uint8)
        costs[chart.hazards] = DETOUR
        for pos in bad_swaps(view, chart):
            costs[pos] = DETOUR
        costs[self._crowded(chart)] = 0
        if view.hero.floats_for is not None:
            costs[chart.hazards] = 0  # No question would come at its edge.
        goals = grown(chart.terrain == UNKNOWN) & (costs > 0)
        goals[view.hero.pos] = False
        return step_to(view, PathMap(costs, goals).toward(view.hero.pos))


def _is_left_behind(view: View, find: Find) -> bool:
    """In a row of rooms, it is for the player to say whether to go back."""
    chart, here = view.chart, view.hero.pos
    if not (chart and chart.staged) or (view.encounter and view.encounter.holds(find.pos)):
        return False
    return distance(here, chart.up) - distance(find.pos, chart.up) > _A_ROOM_BACK
