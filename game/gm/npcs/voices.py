"""What creatures say."""

from game.engine import events
from game.engine.context import Context
from game.world.state.creatures import Monster


def speak(context: Context, monster: Monster, words: str) -> None:
    if words and not context.world.traits(monster).mute:
        context.show(monster, events.Spoke(context.who(monster), words))
