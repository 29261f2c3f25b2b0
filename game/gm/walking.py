"""How NPCs pick their next tile."""

from game.engine import moving
from game.engine.scene import Scene
from game.gm.settle import settle
from game.world.geometry import Pos, distance, neighbours
from game.world.paths import PathMap
from game.world.sight import pinned
from game.world.things import Creature, Monster, Mood, Npc
from game.world.world import World


def approach(scene: Scene, npc: Npc, paths: PathMap) -> bool:
    """One step nearer the goal, or else one aside, to get round a friend. False if it stood."""
    world = scene.world
    if pinned(world, npc) or not world.present(npc):
        return False
    to = paths.toward(npc.pos, lambda pos: _can_enter(world, npc, pos))
    if to is None and paths.reaches(npc.pos):
        level = (pos for pos in neighbours(npc.pos) if paths.steps(pos) == paths.steps(npc.pos))
        to = next((pos for pos in level if _leads_on(world, npc, paths, pos)), None)
    return to is not None and _go(scene, npc, to)


def _go(scene: Scene, npc: Npc, to: Pos) -> bool:
    """False if what it stepped on has put a stop to it."""
    moving.step(scene, npc, moving.stagger(scene, npc) or to)
    if scene.requests:
        settle(scene)
    return scene.world.present(npc) and not scene.state.ending


def retreat(scene: Scene, npc: Npc, foes: list[Creature]) -> bool:
    """One step that puts more ground between it and the nearest of these."""
    world = scene.world
    if pinned(world, npc) or not foes or not world.present(npc):
        return False
    nearest = min(foes, key=lambda foe: distance(foe.pos, npc.pos))
    away = world.level.paths_to(nearest.pos, world.gait(npc), 12)
    options = [pos for pos in neighbours(npc.pos) if is_free(world, npc, pos)]
    to = max(options, key=away.cost, default=None)
    if to is None or away.cost(to) < away.cost(npc.pos):
        return False
    return _go(scene, npc, to)


def is_free(world: World, npc: Npc, pos: Pos) -> bool:
    passable = world.level.passable[world.gait(npc)][pos] and not world.level.hazards[pos]
    return bool(passable) and not world.creature_at(pos) and _dares(world, npc, pos)


def _dares(world: World, npc: Npc, pos: Pos) -> bool:
    """A hunter blunders into traps, but a monster at ease knows better. Nobody enters fire."""
    terrain = world.level.terrain(pos)
    if isinstance(npc, Monster) and world.species(npc).nature in terrain.repels:
        return False
    if terrain.hot:
        return world.traits(npc).fireproof or world.level.terrain(npc.pos).hot
    careful = isinstance(npc, Monster) and npc.mind.mood is not Mood.HUNTING
    return not (careful and terrain.enter) or world.traits(npc).floating


def _leads_on(world: World, npc: Npc, paths: PathMap, pos: Pos) -> bool:
    return is_free(world, npc, pos) and any(
        paths.steps(tile) < paths.steps(pos) and is_free(world, npc, tile)
        for tile in neighbours(pos)
    )


def _can_enter(world: World, npc: Npc, pos: Pos) -> bool:
    """Followers and hunters shoulder past monsters that have no part in the fight."""
    if not world.level.passable[world.gait(npc)][pos] or not _dares(world, npc, pos):
        return False
    other = world.creature_at(pos)
    if other is None:
        return True
    in_a_hurry = not isinstance(npc, Monster) or npc.mind.mood is Mood.HUNTING
    return in_a_hurry and isinstance(other, Monster) and other.mind.mood is not Mood.HUNTING
