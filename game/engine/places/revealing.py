"""Showing the hero what they have not seen."""

import numpy as np

from game.engine.context import Context
from game.packs.definitions import Bar
from game.packs.effects import Secret
from game.world.floor_map import Gait
from game.world.grid.geometry import Pos
from game.world.grid.masks import Mask, grown, tiles_of
from game.world.grid.paths import DETOUR, PathMap, window
from game.world.sight import sense
from game.world.state.floor import FloorItem
from game.world.world import World

_BARRED = 255
"""A way that is shown goes through a barred door only if there is no other."""


def reveal(context: Context, secret: Secret, centre: Pos, radius: int) -> int:
    """Returns how many things of the kind there were."""
    world, floor = context.world, context.world.floor
    near = np.zeros(world.map.shape, np.bool_)
    near[window(centre, radius)] = True
    match secret:
        case Secret.MAP:
            add_to_map(world, grown(world.map.not_solid) & near)
            return 1
        case Secret.WAY:
            return show_the_way(world)
        case Secret.TREASURE:
            found = [lying for lying in floor.items if near[lying.pos] and lying.item.value]
            for lying in found:
                world.floor.hear_of(lying)
            return len(found)
        case Secret.MONSTERS:
            monsters = [monster for monster in world.monsters if near[monster.pos]]
            sense(world, monsters)
            return len(monsters)
    caches, doors = uncover(world, near)
    return len(caches) + doors


def add_to_map(world: World, tiles: Mask) -> None:
    np.copyto(world.floor.known.codes, world.floor.tiles.codes, where=tiles)


def add_route_to_map(world: World, goal: Pos) -> None:
    costs = world.map.not_solid * np.uint8(_BARRED)
    costs[world.map.passable[Gait.PARTY]] = 3 * DETOUR
    costs[world.map.passable_safely] = 1
    route = np.zeros(world.map.shape, np.bool_)
    for pos in PathMap(costs, [goal]).route(world.hero.pos):
        route[pos] = True
    add_to_map(world, grown(route))


def show_the_way(world: World) -> int:
    """To the stairs down, or to the prize."""
    floor = world.floor
    prize = next((lying for lying in floor.items if world.is_prize(lying.item)), None)
    if prize:
        world.floor.hear_of(prize)
    add_route_to_map(world, prize.pos if prize else floor.down or floor.up)
    return 1


def uncover(world: World, tiles: Mask) -> tuple[list[FloorItem], int]:
    """Dig up the caches and open the secret doors on these tiles."""
    floor, floor_map = world.floor, world.map
    caches = [cache for cache in floor.hidden if tiles[cache.pos]]
    changes = {cache.pos: world.region.floor for cache in caches}
    for pos in tiles_of(tiles & ~floor_map.passable_safely):
        terrain = floor_map.terrain(pos)
        if terrain.barred is Bar.SECRET and terrain.opens:
            changes[pos] = terrain.opens
    floor_map.set_terrains(changes)
    for cache in caches:
        floor.hidden.remove(cache)
        floor.items.append(cache)
        cache.inspected = False
        world.floor.hear_of(cache)
    for pos in changes:
        floor.known.codes[pos] = floor.tiles.codes[pos]
    return caches, len(changes) - len(caches)
