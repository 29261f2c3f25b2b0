"""What companions say: seldom, and never the same thing twice in a run (NPC-8)."""

from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.packs.occasions import PERSONAL, Occasion
from game.rules.time import ROUND
from game.world.state.creatures import Follower

_QUIET = 8 * ROUND
"""After one line, only an urgent one comes within this time."""
_URGENT = (Occasion.AFRAID, Occasion.LEAVES)


def hear(context: Context, happening: Happening) -> None:
    """Each speaks of their own occasions, and of the hero's. Last words are told with the death."""
    who, state = happening.who, context.state
    if who is None or happening.occasion is Occasion.DEATH:
        return
    if happening.occasion is Occasion.DEEPER and happening.depth == 1:
        return
    first_hired = happening is context.first.get(Occasion.HIRED)
    for word in happening.words:
        for speaker in [who] if word in PERSONAL else state.followers:
            if isinstance(speaker, Follower) and speaker.persona and not speaker.dead:
                _say(context, speaker, word, urgent=first_hired or word in _URGENT)


def _say(context: Context, follower: Follower, occasion: Occasion, *, urgent: bool) -> None:
    state, world = context.state, context.world
    words = world.content.personas[follower.persona].says.get(occasion)
    if not words or (key := f"{follower.persona}/{occasion}") in state.companions.said:
        return
    able = not (world.helpless(follower) or world.traits(follower).mute)
    if able and (urgent or state.clock >= state.companions.last_said + _QUIET):
        state.companions.said.append(key)
        state.companions.last_said = state.clock
        context.emit(events.Spoke(context.who(follower), words))
