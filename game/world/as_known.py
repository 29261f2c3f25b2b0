"""The world as the hero knows it. Refusals are judged in it, so that none gives anything away."""

import numpy as np
from msgspec.structs import replace

from game.packs.definitions import Terrain
from game.world.floor_map import FloorMap
from game.world.grid.geometry import Pos, distance
from game.world.sight import in_sight, monsters_in_sight, suspects
from game.world.state.creatures import Monster
from game.world.state.floor import UNKNOWN, Grid
from game.world.world import World

EARSHOT = 6


def rustling(world: World) -> list[Monster]:
    """The unseen hunters that are heard close by."""
    near = (m for m in world.hunters if distance(m.pos, world.hero.pos) <= EARSHOT)
    return [monster for monster in near if not in_sight(world, monster)]


def hints(world: World) -> set[Pos]:
    """Where the hero has reason to think that there is a creature, and sees none."""
    sensed = {sighting.pos for sighting in world.floor.sightings}
    unseen = sensed | {monster.pos for monster in (*suspects(world), *rustling(world))}
    return unseen - {creature.pos for creature in (*world.party, *monsters_in_sight(world))}


def as_known(world: World) -> World:
    """A world to ask and never to change. Where nothing is known, there is bare ground."""
    floor_map = _known_map(world)
    floor, real = floor_map.floor, world.floor
    floor.monsters, floor.items, floor.intents = monsters_in_sight(world), real.noted, real.intents
    state = world.state
    return world.with_state(replace(state, floors={state.depth: floor}), floor_map)


def _known_map(world: World) -> FloorMap:
    floor, real = world.floor, world.map
    key = floor.known.codes.tobytes()
    if real.as_known is None or real.as_known[0] != key:
        seeming = replace(floor, legend=list(floor.legend), hidden=[])
        bare = np.uint16(seeming.code_for(world.region.floor))
        seeming.tiles = Grid(np.where(floor.known.codes == UNKNOWN, bare, floor.known.codes))
        real.as_known = key, FloorMap(seeming, world.content)
    return real.as_known[1]


def terrain_as_known(world: World, pos: Pos) -> Terrain:
    """Of one tile, which costs no map."""
    name = world.floor.legend[world.floor.known.codes[pos]]
    return world.content.terrains[name or world.region.floor]
