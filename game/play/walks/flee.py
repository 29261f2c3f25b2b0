"""Running from a fight, towards the way out."""

import numpy as np

from game.play.commands import Command
from game.play.view import Chart, View
from game.play.walks.base import Stop, Walk, step_to
from game.play.walks.travel import way_out
from game.rules.npcs import Speed
from game.world.creatures import Mood
from game.world.floor import UNKNOWN
from game.world.masks import Mask, grown
from game.world.paths import DETOUR, FAR, PathMap, window


class Flee(Walk):
    """To a sanctuary or the way up: ahead of the foes if it can be, and otherwise round them."""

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
        refuge = chart.sanctuary & chart.passable
        refuge[chart.up] = view.can_go_up
        if chart.winch and way_out(view) == view.depth:
            refuge[chart.winch] = True
        ground = chart.passable & ~chart.hazards
        foes = [*view.rustles, *(monster.pos for monster in view.monsters if monster.threatening)]
        for pos in foes:
            ground[pos] = False
        ahead = _reached_first(view, chart, ground)
        wary = ground.astype(np.uint8)
        for pos in foes:
            wary[window(pos, 1)] = ground[window(pos, 1)] * DETOUR
        unexplored = grown(chart.terrain == UNKNOWN) & ahead
        unexplored[here] = False
        for costs, goals in ((ahead, refuge & ahead), (wary, refuge), (ahead, unexplored)):
            if step := step_to(view, PathMap(costs, goals).toward(here)):
                return step
        return Stop.CORNERED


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
