"""Followers who stay behind when the hero leaves a floor, and are found there again (NPC-6)."""

from game.engine import events
from game.engine.context import Context
from game.gm.village import hiring
from game.packs.occasions import Occasion
from game.world.floor_map import PARTY
from game.world.grid.geometry import distance
from game.world.npc_footing import paths_it_dares
from game.world.porters import WITHIN_CALL
from game.world.state.creatures import Duty, Follower, Role
from game.world.world import World

CATCHING_UP = 20
"""The most steps from which a follower comes along."""


def would_stay(world: World) -> list[Follower]:
    """Those who would not come, if the hero left the floor from here."""
    lasting = (follower for follower in world.state.followers if follower.fades is None)
    return [follower for follower in lasting if not _comes(world, follower)]


def _comes(world: World, follower: Follower) -> bool:
    here = world.hero.pos
    if distance(follower.pos, here) <= 1:
        return True
    engaged = any(distance(foe.pos, follower.pos) == 1 for foe in world.hunters)
    stays_put = engaged or follower.duty is Duty.HOLD or world.rooted(follower)
    steps = paths_it_dares(world, follower, here).steps(follower.pos)
    return steps <= (WITHIN_CALL if stays_put else CATCHING_UP)


def leave(context: Context) -> None:
    for follower in would_stay(context.world):
        context.emit(events.LeftBehind(context.who(follower)))
        context.occur(Occasion.LEFT, follower)
        context.state.followers.remove(follower)
        context.world.floor.waiting.append(follower)
        for item in follower.inventory:
            item.lit = False


def rejoin(context: Context) -> list[Follower]:
    """They keep their places and their orders. A hireling whose post is filled goes home."""
    world = context.world
    waiting, world.floor.waiting = world.floor.waiting, []
    for follower in waiting:
        replaced = follower.role is not Role.PET and not hiring.has_vacancy(world)
        if world.creature_at(follower.pos) or not world.map.open[follower.pos]:
            follower.pos = world.anywhere_near(follower.pos, PARTY)
        context.state.followers.append(follower)
        if replaced:
            hiring.part_with(context, follower)
        else:
            context.emit(events.Rejoined(context.who(follower)))
            context.occur(Occasion.REJOINED, follower)
    return waiting
