"""Running for home with the prize, through whoever is in the way."""

from collections.abc import Iterator

import numpy as np

from game.engine import events
from game.engine.events.queries import harms_the_party
from game.play.advice.footing import perils
from game.play.advice.making_room import Allowed
from game.play.commands import Ascend, Command, Dash, Shove, Step, Strike
from game.play.commands.moving import Wait
from game.play.view import Chart, View
from game.play.walks.base import Stop, Walk, danger_in
from game.rules.time import ROUND
from game.world.grid.geometry import Pos, bearing, distance
from game.world.grid.paths import DETOUR, PathMap

_ROUND_A_FOE = 4
"""The steps that it is worth going, to get round one."""
_WORTH_STOPPING = 0.01
"""The least risk of death that it leaves to the player."""


def route_home(view: View, chart: Chart) -> list[Pos]:
    costs = chart.passable.astype(np.uint8)
    costs[perils(view, chart) & chart.passable] = DETOUR
    for pos in view.marked:
        costs[pos] *= 1 + (distance(pos, view.hero.pos) == view.forecast.steps_left)
    for monster in (monster for monster in view.monsters if monster.threatening):
        costs[monster.pos] = _ROUND_A_FOE
    return PathMap(costs, [view.way_up or chart.up]).route(view.hero.pos)


def ways_on(view: View, chart: Chart, pushes: int = 0) -> Iterator[Command]:
    """The next step home; or, the quickest first, the ways past whoever stands there."""
    here = view.hero.pos
    if here == view.way_up:
        yield Ascend()
    if ahead := next(iter(route_home(view, chart)), None):
        if not ((foe := view.monster_at(ahead)) and foe.threatening):
            yield Step(bearing(here, ahead))
        elif ahead == view.way_up:
            yield from (Shove(foe.id, pushes), Strike(foe.id, pushes))
        else:
            yield from (Dash(bearing(here, ahead), pushes), Strike(foe.id, pushes))


class Escape(Walk):
    """It stops where the way is barred, and its ``proposal`` is then the quickest way past.

    An intent stops it only if a go would end on its marks.
    """

    def __init__(self, allowed: Allowed) -> None:
        super().__init__()
        self._allowed = allowed

    def next_step(self, view: View) -> Command | Stop:
        if view.chart is None or view.ending:
            return Stop.ARRIVED
        if self._steps and any(map(harms_the_party, view.news)):
            return Stop.HARM
        if self._steps and (stop := danger_in(view, apart_from=(events.Foretold,))):
            return stop
        begins_a_later_go = self._steps and view.forecast.steps_left == ROUND
        self._steps += 1
        command = next(filter(self._allowed, ways_on(view, view.chart)), None)
        route = route_home(view, view.chart)[: view.forecast.steps_left or 1]
        gets_away = view.way_up in route[: view.forecast.steps_left - 1]
        if isinstance(command, Step) and not gets_away:
            if route[-1] in view.marked:
                return Stop.ENDS_ON_A_MARK
            if begins_a_later_go and _is_risky(view, route[-1]):
                return Stop.ENDS_IN_REACH
        if isinstance(command, Step | Ascend):
            return command
        if command is None and route and self._steps == 1:
            return Wait()  # The hero is held fast.
        self.proposal = command
        return Stop.BARRED if command else Stop.NEWS if route else Stop.NO_WAY


def _is_risky(view: View, pos: Pos) -> bool:
    return (view.forecast.risk_at(pos) or 0) >= _WORTH_STOPPING
