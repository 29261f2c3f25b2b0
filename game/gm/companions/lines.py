"""What companions say: seldom, and never the same thing twice in a run (NPC-8)."""

from game.engine import events
from game.engine.context import Context
from game.rules.time import ROUND
from game.world.creatures import Follower

_QUIET = 8 * ROUND
"""After one line, only an urgent one comes within this time."""


def say(context: Context, follower: Follower, occasion: str, *, urgent: bool = False) -> None:
    """``occasion`` is a key of a persona's ``says``."""
    state, world = context.state, context.world
    if not follower.persona or (key := f"{follower.persona}/{occasion}") in state.said:
        return
    words = getattr(world.content.personas[follower.persona].says, occasion)
    able = not (world.helpless(follower) or world.traits(follower).mute)
    if words and able and (urgent or state.clock >= state.last_said + _QUIET):
        state.said.append(key)
        state.last_said = state.clock
        context.emit(events.Spoke(context.who(follower), words))
