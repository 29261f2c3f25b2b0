"""Where the hero can tread without being asked first. It goes by the view alone."""

import numpy as np

from game.gm.npcs.reaction import ELBOW_ROOM
from game.play.view import Chart, MonsterView, View
from game.rules.npcs import Reaction
from game.rules.time import ROUND
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import Mask
from game.world.grid.paths import DETOUR, Costs, window
from game.world.state.creatures import Mood
from game.world.state.floor import UNKNOWN


def perils(view: View, chart: Chart) -> Mask:
    """The hazards that would act on the hero now."""
    return chart.fires if view.hero.floating else chart.hazards


def steps_afloat(view: View) -> int | None:
    """How many the hero is sure of, if their floating will end."""
    rounds = view.hero.floats_for
    return None if rounds is None else (rounds - 1) * ROUND


def bad_swaps(view: View, chart: Chart) -> list[Pos]:
    """The tiles of those who, by changing places with the hero, would be put on a hazard."""
    here = view.hero.pos
    if not chart.hazards[here]:
        return []
    others = (*view.followers, *(m for m in view.monsters if not m.threatening))
    return [other.pos for other in others if distance(other.pos, here) == 1]


def firm_ground(view: View, chart: Chart) -> Costs:
    """Known ground with no hazard, going round a bad swap where there is a way."""
    costs = (chart.passable & ~chart.hazards).astype(np.uint8)
    for pos in bad_swaps(view, chart):
        costs[pos] *= DETOUR
    return costs


def unknown_ground(chart: Chart) -> Mask:
    """The unknown tiles that a way could lie through, which those at the map's edge are not."""
    inside = np.zeros_like(chart.passable)
    inside[1:-1, 1:-1] = True
    unknown: Mask = chart.terrain == UNKNOWN
    return unknown & inside


def resents_crowding(monster: MonsterView) -> bool:
    return monster.reaction is Reaction.UNFRIENDLY and monster.mood is not Mood.FLEEING


def elbow_room(chart: Chart, guards: list[Pos]) -> Mask:
    """The tiles on which these would warn the hero off."""
    near = np.zeros_like(chart.passable)
    for pos in guards:
        near[window(pos, ELBOW_ROOM)] = True
    return near
