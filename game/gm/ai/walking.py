"""How NPCs pick their next tile."""

from functools import partial

from game.engine import moving
from game.engine.context import Context
from game.gm.requests import resolve_requests
from game.world.creatures import HUNTING, Creature, Monster, Npc
from game.world.geometry import Pos, distance, neighbours
from game.world.lazy_paths import LazyPaths
from game.world.sight import pinned
from game.world.world import World


def approach(context: Context, npc: Npc, paths: LazyPaths) -> bool:
    """One step nearer the goal, or else one aside, to get round a friend. False if it stood."""
    world = context.world
    if pinned(world, npc) or not world.present(npc):
        return False
    to = paths.toward(npc.pos, partial(_can_enter, world, npc))
    if to is None and paths.reaches(npc.pos):
        to = _sidestep(world, npc, paths)
    return to is not None and _go(context, npc, to)


def _go(context: Context, npc: Npc, to: Pos) -> bool:
    """False if what it stepped on has put a stop to it."""
    moving.step(context, npc, moving.stagger(context, npc) or to)
    if context.requests:
        resolve_requests(context)
    return context.world.present(npc) and not context.state.ending


def retreat(context: Context, npc: Npc, foes: list[Creature]) -> bool:
    """One step that puts more ground between it and the nearest of these."""
    world = context.world
    if pinned(world, npc) or not foes or not world.present(npc):
        return False
    nearest = min(foes, key=lambda foe: distance(foe.pos, npc.pos))
    away = world.map.paths_to(nearest.pos, world.gait(npc), 12)
    options = [pos for pos in neighbours(npc.pos) if is_free(world, npc, pos)]
    to = max(options, key=away.cost, default=None)
    if to is None or away.cost(to) < away.cost(npc.pos):
        return False
    return _go(context, npc, to)


def is_free(world: World, npc: Npc, pos: Pos) -> bool:
    floor_map = world.map
    passable = floor_map.passable[world.gait(npc)][pos] and not floor_map.hazards[pos]
    return bool(passable) and not world.creature_at(pos) and _dares(world, npc, pos)


def _dares(world: World, npc: Npc, pos: Pos) -> bool:
    """A hunter blunders into traps, but a monster at ease knows better. Nobody enters fire."""
    terrain = world.map.terrain(pos)
    if type(npc) is Monster and world.species(npc).nature in terrain.repels:
        return False
    if terrain.hot:
        return world.traits(npc).fireproof or world.map.terrain(npc.pos).hot
    careful = type(npc) is Monster and npc.mind.mood is not HUNTING
    return not (careful and terrain.enter) or world.traits(npc).floating


def _sidestep(world: World, npc: Npc, paths: LazyPaths) -> Pos | None:
    """A free tile that is no farther from the goal, and beside a free one that is nearer."""
    steps, passable = paths.steps(npc.pos), world.map.passable[world.gait(npc)]
    for pos in neighbours(npc.pos):
        if passable[pos] and paths.within(pos, steps) and paths.steps(pos) == steps:
            for tile in neighbours(pos):
                nearer = passable[tile] and paths.within(tile, steps - 1)
                if nearer and is_free(world, npc, tile) and is_free(world, npc, pos):
                    return pos
    return None


def _can_enter(world: World, npc: Npc, pos: Pos) -> bool:
    """Followers and hunters shoulder past monsters that have no part in the fight."""
    other = world.creature_at(pos)
    if other is not None:
        in_a_hurry = type(npc) is not Monster or npc.mind.mood is HUNTING
        if not (in_a_hurry and type(other) is Monster and other.mind.mood is not HUNTING):
            return False
    return bool(world.map.passable[world.gait(npc)][pos]) and _dares(world, npc, pos)
