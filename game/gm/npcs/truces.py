"""A peace that runs out (WITS-1, LOOT-3)."""

from game.engine import events
from game.engine.context import Context
from game.gm.npcs import reaction
from game.rules.npcs import Reaction
from game.rules.time import ROUND
from game.world.state.creatures import Monster
from game.world.world import World

ROUNDS = 8


def begin(context: Context, monster: Monster) -> None:
    group = context.world.group(monster)
    reaction.calm(context.world, monster, Reaction.INDIFFERENT)
    group.dealings.truce = context.state.clock + ROUNDS * ROUND
    context.emit(events.TruceBegan(events.Who(monster.id, monster.kind), ROUNDS))


def rounds_left(world: World, monster: Monster) -> int | None:
    until = world.group(monster).dealings.truce
    return None if until is None else max(1, -((world.state.clock - until) // ROUND))


def round_passes(context: Context) -> None:
    groups = context.state.groups
    for monster in list(context.world.monsters):
        until = groups[monster.group].dealings.truce
        if until is not None and until <= context.state.clock:
            context.emit(events.TruceEnded(events.Who(monster.id, monster.kind)))
            groups[monster.group].reaction = Reaction.HOSTILE
            reaction.provoke(context, monster, context.world.hero)
