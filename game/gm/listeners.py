"""Who hears of each occasion, and in what order."""

from collections.abc import Callable

from game.engine import mechanisms
from game.engine.context import Context
from game.engine.effects import triggers
from game.engine.happenings import Happening
from game.gm import chronicle, errands, experience, gm_clock, goals, heirlooms, spawn
from game.gm.companions import keepsakes, loyalty, partings, remarks
from game.gm.encounters import fuses, threat, way_home
from game.gm.moves import choosing
from game.gm.npcs import factions, favours, morale
from game.gm.story import cues

Listener = Callable[[Context, Happening], None]

LISTENERS: tuple[Listener, ...] = (
    experience.hear,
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
    gm_clock.hear,
    choosing.hear,
    goals.hear,
    favours.hear,
    keepsakes.hear,
    heirlooms.hear,
    remarks.hear,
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
