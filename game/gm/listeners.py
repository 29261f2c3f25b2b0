"""Who hears of each occasion, and in what order."""

from collections.abc import Callable

from game.engine import mechanisms, triggers
from game.engine.context import Context
from game.engine.happenings import Happening
from game.gm import (
    awards,
    chronicle,
    cues,
    errands,
    goals,
    heirlooms,
    pressure,
    spawn,
    threat,
    way_home,
)
from game.gm.companions import keepsakes, lines, loyalty, partings
from game.gm.encounters import factions, favours, fuses, morale
from game.gm.moves import choosing

Listener = Callable[[Context, Happening], None]

LISTENERS: tuple[Listener, ...] = (
    awards.hear,
    spawn.hear,
    errands.hear,
    factions.hear,
    morale.hear_of_a_wound,
    triggers.hear,
    morale.hear,
    fuses.hear,
    way_home.hear,
    threat.hear,
    mechanisms.hear,
    cues.hear,
    pressure.hear,
    choosing.hear,
    goals.hear,
    favours.hear,
    keepsakes.hear,
    heirlooms.hear,
    lines.hear,
    loyalty.hear,
)
RECORDERS: tuple[Listener, ...] = (partings.hear, chronicle.hear)
"""These come last, and hear even what follows the end of the run."""


def tell(context: Context, happening: Happening) -> None:
    for listener in LISTENERS:
        if not context.state.ending:
            listener(context, happening)
    for recorder in RECORDERS:
        recorder(context, happening)
