"""What comes of a mode's own errand (GOAL-1)."""

from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.gm import banking, errands
from game.packs.goals import Object
from game.packs.occasions import Occasion
from game.world.state.creatures import Follower
from game.world.state.errands import Patron
from game.world.state.floor import VILLAGE
from game.world.state.run import FAILED, Ending, Fate


def hear(context: Context, happening: Happening) -> None:
    """A prize counts only while the hero holds it, and a captive while they are with the party."""
    state, who = context.state, happening.who
    if errands.settled(happening, Patron.MODE, Occasion.DONE):
        state.goal_met = context.world.mode.object is not Object.PRIZE
    elif errands.settled(happening, Patron.MODE, Occasion.FAILED):
        state.goal_met, state.ending = False, Ending(Fate.DIED, FAILED)
    elif isinstance(who, Follower) and who.quarry:
        state.goal_met = who in state.followers


def win(context: Context) -> None:
    """In the village, or for a hero who has escaped, wherever the way out leads."""
    state = context.state
    state.depth, state.in_sight = VILLAGE, []
    state.ending = Ending(Fate.WON)
    banking.bank(context)
    state.tally.split("exit")


def tell_a_rumour(context: Context) -> None:
    """The next of the mode's own, while any is left."""
    state, mode = context.state, context.world.mode
    if state.village.rumours_told < len(mode.text.rumours):
        context.emit(events.RumourTold(mode.id, state.village.rumours_told))
        state.village.rumours_told += 1
