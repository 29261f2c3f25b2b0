"""Which tiles an NPC will not step on, though nothing blocks them (MINE-2, MINE-3)."""

from game.packs.definitions import Terrain
from game.packs.fields import FIRE
from game.world.grid.geometry import Pos
from game.world.grid.masks import Mask, terrain_mask
from game.world.grid.paths import PathMap
from game.world.state.creatures import HUNTING, Monster, Npc
from game.world.tags import is_immune
from game.world.world import World


def dares(world: World, npc: Npc, pos: Pos) -> bool:
    """A hunter blunders into traps, but anyone else knows better. Nobody enters fire."""
    return not _shuns(world, npc, world.map.terrain(pos), _is_rash(npc))


def paths_it_dares(world: World, npc: Npc, goal: Pos, *, warily: bool = False) -> PathMap:
    """Its ways to a goal. ``warily`` keeps even a hunter off the traps."""
    return PathMap(ground_it_dares(world, npc, warily=warily), [goal])


def ground_it_dares(world: World, npc: Npc, *, warily: bool = False) -> Mask:
    rash, floor = _is_rash(npc) and not warily, world.floor
    kinds = [world.content.terrains.get(name) for name in floor.legend]
    shunned = terrain_mask(kinds, floor.tiles.codes, lambda kind: _shuns(world, npc, kind, rash))
    ground = world.map.passable[world.gait(npc)] & ~shunned
    ground[npc.pos] = True
    return ground


def _is_rash(npc: Npc) -> bool:
    return type(npc) is Monster and npc.mind.mood is HUNTING


def _shuns(world: World, npc: Npc, terrain: Terrain, rash: bool) -> bool:
    if terrain.repels and type(npc) is Monster and world.species(npc).nature in terrain.repels:
        return True
    if terrain.hot:
        return not (is_immune(world, npc, FIRE) or world.map.terrain(npc.pos).hot)
    if not terrain.enter or rash or world.traits(npc).floating:
        return False
    if type(npc) is Monster:
        return True
    # A follower wades after the hero, and walks on through what it already stands in.
    unlit = terrain.by_flame and not any(item.lit for item in npc.inventory)
    return not (terrain.wet or unlit or terrain is world.map.terrain(npc.pos))
