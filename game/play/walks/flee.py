"""Running from a fight, towards the way out."""

import numpy as np

from game.play.advice.footing import firm_ground
from game.play.commands import Command
from game.play.view import Chart, View
from game.play.walks.base import Stop, Walk, step_to
from game.play.walks.travel import way_out
from game.rules.npcs import Speed
from game.world.grid.geometry import Pos
from game.world.grid.masks import Mask, grown
from game.world.grid.paths import DETOUR, FAR, PathMap, window
from game.world.state.creatures import Mood
from game.world.state.floor import UNKNOWN

_AS_SAFE = 0.005
"""Risks that differ by less than this are one figure on the screen."""


class Flee(Walk):
    """To a sanctuary or the way up, by goes that are each as safe as "back off" says."""

    crosses_marks = True

    def _interruption(self, view: View) -> Stop | None:
        if not view.fight:
            return Stop.ESCAPED if self._steps else Stop.NO_THREAT
        return self._bad_news(view)

    def _choose(self, view: View, chart: Chart) -> Command | Stop:
        here = view.hero.pos
        if chart.sanctuary[here]:
            return Stop.SHELTERED
        if (here == chart.up and view.can_go_up) or (view.at_winch and view.at_winch.mended):
            return Stop.AT_THE_WAY_OUT
        exits = _exits(view, chart)
        if (way := _way_out(view, chart, exits)) is None:
            refuge = view.forecast.refuge if here in view.marked else None
            return step_to(view, refuge and view.forecast.retreats[refuge]) or Stop.CORNERED
        route = way.route(here)
        end, steps_left = _end_of_go(view, chart, route)
        if (steps_left and exits[end]) or self._is_safe(view, end):
            return step_to(view, route[0]) or Stop.CORNERED
        return step_to(view, self._safer_step(view, way)) or Stop.EXPOSED

    def _safer_step(self, view: View, way: PathMap) -> Pos | None:
        """To the safe tile that is nearest the way out, if it gains ground or beats standing."""
        here, forecast = view.hero.pos, view.forecast
        tiles = sorted(forecast.retreats, key=lambda pos: (pos in view.marked, way.cost(pos)))
        if (best := next((pos for pos in tiles if self._is_safe(view, pos)), None)) is None:
            return None
        safer = forecast.risk_at(best) < forecast.risk_of_waiting() - _AS_SAFE
        gains = way.steps(best) < way.steps(here)
        return forecast.retreats[best] if gains or safer or here in view.marked else None

    def _is_safe(self, view: View, end: Pos) -> bool:
        """Whether to end the go there is as good as the figure for backing off."""
        forecast, marked = view.forecast, view.marked
        if not forecast.steps_left:
            return True
        if end in marked and not marked >= {view.hero.pos, *forecast.retreats}:
            return False
        limit, waiting = forecast.risk_of_backing_off(), forecast.risk_of_waiting()
        if limit is None:
            limit = waiting
        elif self._steps and view.fight and view.fight.stepped:
            limit = min(limit, waiting)  # The figure may have meant this very tile.
        return forecast.risk_at(end) <= limit + _AS_SAFE


def _exits(view: View, chart: Chart) -> Mask:
    exits = chart.sanctuary & chart.passable
    exits[chart.up] = view.can_go_up
    if chart.winch and way_out(view) == view.depth:
        exits[chart.winch] = True
    return exits


def _way_out(view: View, chart: Chart, exits: Mask) -> PathMap | None:
    """Ahead of the foes if it can be, or else round them, or else into the unknown."""
    here, ground = view.hero.pos, firm_ground(view, chart)
    foes = [*view.rustles, *(monster.pos for monster in view.monsters if monster.threatening)]
    for pos in foes:
        ground[pos] = 0
    first = _reached_first(view, chart, ground > 0)
    ahead, wary = ground * first, ground.copy()
    for pos in foes:
        wary[window(pos, 1)] = (ground[window(pos, 1)] > 0) * DETOUR
    unexplored = grown(chart.terrain == UNKNOWN) & first
    unexplored[here] = False
    choices = ((ahead, exits & first), (wary, exits), (ahead, unexplored))
    ways = (PathMap(costs, goals) for costs, goals in choices)
    return next((way for way in ways if way.toward(here)), None)


def _end_of_go(view: View, chart: Chart, route: list[Pos]) -> tuple[Pos, int]:
    """How far along the route this go leads, and the steps that are over. A door takes one."""
    stands = [view.hero.pos]
    for pos in route:
        stands += [stands[-1], pos] if chart.shut[pos] else [pos]
    taken = min(view.forecast.steps_left, len(stands) - 1)
    return stands[taken], view.forecast.steps_left - taken


def _reached_first(view: View, chart: Chart, ground: Mask) -> Mask:
    """The tiles that the hero can get to no later than any hunter."""
    ours = PathMap(ground, [view.hero.pos]).costs.astype(np.int64)
    ahead = ours < FAR
    hunters = [(m.pos, m.speed) for m in view.monsters if m.mood is Mood.HUNTING and not m.cut_off]
    hunters += [(pos, Speed.NORMAL) for pos in view.rustles]
    for speed in {speed for _, speed in hunters}:
        theirs = PathMap(chart.passable, [pos for pos, pace in hunters if pace is speed]).costs
        ahead &= ours * speed.steps_in_a_round <= theirs * np.int64(Speed.NORMAL.steps_in_a_round)
    return ahead
