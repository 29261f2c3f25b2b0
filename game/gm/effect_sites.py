"""Where on a floor the game master's effects fall, and what they do to the ground there."""

from game.engine.context import Context
from game.engine.places import terrain_changes
from game.packs.definitions import RuleTag, Where
from game.packs.effects import Cover
from game.rules.time import ROUND, TURN
from game.world.floor_map import PARTY
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import tiles_of
from game.world.grid.paths import PathMap, nearest_first
from game.world.state.creatures import Creature
from game.world.state.floor import Room
from game.world.world import World

_CLEAR_OF_THE_HERO = 4
_LEAST_DETOUR = 6
"""A way counts as blocked only if going round takes this many more steps."""


def room_on_the_way(world: World, where: Where) -> Room | None:
    """One that the hero will pass through, cannot see into, and does not hold."""
    floor, in_line = world.floor, world.map.view_from(world.hero.pos)
    for route in _routes(world, where):
        for room in filter(None, map(floor.room_at, route)):
            spoken_for = (
                room.held
                or room.sanctuary
                or room.vault
                or room.staged
                or room.holds(world.hero.pos)
            )
            if not (spoken_for or in_line[room.centre]):
                return room
    return None


def tiles_to_cover(world: World, covering: Cover) -> list[Pos]:
    if covering.blocks:
        return _narrows(world, covering.where)
    room = None if covering.where is Where.HERO else room_on_the_way(world, covering.where)
    if covering.where is not Where.HERO and not room:
        return []
    near = nearest_first(room.centre if room else world.hero.pos, world.map.not_solid.item, 5)
    return [pos for pos, _ in near if _is_bare(world, pos, RuleTag.GROUND)][: covering.tiles]


def cover(context: Context, covering: Cover, by: Creature | None) -> None:
    """The hero learns of it, in sight or not."""
    tiles = tiles_to_cover(context.world, covering)
    terrain_changes.lay(context, tiles, covering.terrain, covering.turns * TURN // ROUND, by)
    floor = context.world.floor
    floor.learn(pos for pos in tiles if floor.known.codes[pos])


def snuff_lamps(world: World, cold: str) -> None:
    """All but a sanctuary's. The hero's own are taken away."""
    floor = world.floor
    changes: dict[Pos, str] = {}
    for room in (room for room in floor.rooms if not room.sanctuary):
        room.lit = room.held = False
    for lamp, left in ((world.region.lamp, cold), (world.mode.lamp, world.region.floor)):
        if lamp in floor.legend:
            lamps = tiles_of(floor.tiles.codes == floor.legend.index(lamp))
            changes |= {pos: left for pos in lamps if not world.in_sanctuary(pos)}
    world.map.set_terrains(changes)
    world.forget_map()


def _goal(world: World) -> Pos:
    prize = (lying.pos for lying in world.floor.items if world.is_prize(lying.item))
    return world.floor.down or next(prize, world.floor.up)


def _routes(world: World, where: Where) -> list[list[Pos]]:
    """For a hero who has only just arrived, the way on is the only way that there is."""
    home, on = world.floor.up, _goal(world)
    goals = (home, on) if where is Where.WAY_HOME else (on, home)
    routes = [world.map.paths_to(goal, PARTY).whole.route(world.hero.pos) for goal in goals]
    return routes[:1] if routes[0] else routes[1:]


def _is_bare(world: World, pos: Pos, *tags: str) -> bool:
    empty = not (world.creature_at(pos) or world.floor.items_at(pos) or world.is_held(pos))
    return empty and any(tag in world.map.terrain(pos).tags for tag in tags)


def _narrows(world: World, where: Where) -> list[Pos]:
    """A tile that would send the hero the long way round, and never one with no way round."""
    floor, here = world.floor, world.hero.pos
    before = PathMap(world.map.passable_safely, [here])
    for route in _routes(world, where):
        for pos in route:
            near = distance(pos, here) < _CLEAR_OF_THE_HERO
            if near or floor.room_at(pos) or not _is_bare(world, pos, RuleTag.GROUND, RuleTag.DOOR):
                continue
            ways = world.map.passable_safely.copy()
            ways[pos] = False
            after = PathMap(ways, [here])
            needed = [room.centre for room in floor.rooms if before.reaches(room.centre)]
            if all(map(after.reaches, [*needed, floor.up, route[-1]])) and (
                after.steps(route[-1]) >= before.steps(route[-1]) + _LEAST_DETOUR
            ):
                return [pos]
    return []
