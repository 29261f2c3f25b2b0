"""Hirelings will not do the fighting for a hero who does none (NPC-7)."""

from game.engine import events
from game.engine.context import Context
from game.gm.npcs import morale
from game.packs.occasions import Occasion
from game.rules.npcs import HANGING_BACK, Shock
from game.world.grid.geometry import distance
from game.world.state.creatures import Follower, Role
from game.world.state.run import Fight
from game.world.world import World


def stands_back(world: World, follower: Follower) -> bool:
    fight = world.state.fight
    return fight is not None and fight.hung_back >= HANGING_BACK and follower.fades is None


def judge_go(context: Context, fight: Fight, *, moved: bool) -> None:
    """At the end of the hero's go. It counts against them only while a companion is in a melee."""
    world = context.world
    if context.has(Occasion.ACTION):
        if fight.hung_back >= HANGING_BACK:
            context.emit(events.SteppedUp())
        fight.hung_back = 0
        return
    fighters = (f for f in context.state.followers if f.role is not Role.BEARER and f.fades is None)
    engaged = any(distance(f.pos, foe.pos) == 1 for f in fighters for foe in world.hunters)
    traits = world.traits(world.hero)
    running_home = moved and world.homeward_bound
    if traits.helpless or traits.hidden or running_home or fight.hung_back >= HANGING_BACK:
        return
    fight.hung_back = fight.hung_back + 1 if engaged else 0
    if fight.hung_back == HANGING_BACK:
        context.emit(events.StoodBack(fleeing=moved))
        if not moved:  # Nobody is blamed for running away, only for looking on.
            context.occur(Occasion.HANGING_BACK, world.hero)
            morale.shake_followers(context, Shock.ABANDONED)
