"""The tiles that a power reaches, and the creatures on them."""

from functools import lru_cache
from itertools import product, takewhile

from game.engine.effects import sides
from game.engine.places.flinging import stops_a_charge
from game.packs.powers import Power, Shape
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import tiles_of
from game.world.grid.paths import straight_line
from game.world.state.creatures import Creature
from game.world.state.floor import Intent
from game.world.world import World

_WIDEST = 10


def footprint(world: World, power: Power, origin: Pos, at: Pos, x: int = 0) -> list[Pos]:
    """For a power that is worked from ``origin`` and aimed ``at`` a tile."""
    if power.shape is Shape.BURST or origin == at:
        radius = min(_WIDEST, power.area.highest_at(x))
        if radius <= 0:
            return [at]
        return sorted(tiles_of(world.map.view_from(at, radius)), key=lambda pos: distance(pos, at))
    if power.shape is Shape.CONE:
        return _cone(world, origin, at, power.range)
    tiles = _line(world, origin, at, power)
    if power.shape is Shape.CHARGE:
        return tiles[: len(list(takewhile(world.map.open.item, tiles))) + 1]
    # Sight is more generous than a drawn line, and what is aimed at in sight is always reached.
    return tiles if at in tiles or not world.map.in_line(origin, at) else [*tiles, at]


def _line(world: World, origin: Pos, at: Pos, power: Power) -> list[Pos]:
    floor_map, stretch = world.map, -(-power.range // distance(origin, at))
    far = (origin[0] + (at[0] - origin[0]) * stretch, origin[1] + (at[1] - origin[1]) * stretch)
    tiles: list[Pos] = []
    for pos in straight_line(origin, far, floor_map.transparent)[: power.range]:
        if not floor_map.inside(pos):
            return [*tiles, pos] if power.shape is Shape.CHARGE else tiles
        tiles.append(pos)
        if power.shape is Shape.LINE and not floor_map.transparent[pos]:
            break
    return tiles


def _cone(world: World, origin: Pos, at: Pos, length: int) -> list[Pos]:
    (x, y), in_line = origin, world.map.view_from(origin)
    width, height = in_line.shape
    tiles = ((x + across, y + down) for across, down in _fan(at[0] - x, at[1] - y, length))
    return [pos for pos in tiles if 0 <= pos[0] < width and 0 <= pos[1] < height and in_line[pos]]


@lru_cache(maxsize=1024)
def _fan(aim_x: int, aim_y: int, length: int) -> list[Pos]:
    """The offsets within 45 degrees of an aim, nearest first."""
    square = product(range(-length, length + 1), repeat=2)
    fan = [
        (x, y)
        for x, y in square
        if (x or y) and x * aim_x + y * aim_y >= abs(x * aim_y - y * aim_x)
    ]
    return sorted(fan, key=lambda offset: distance(offset, (0, 0)))


def caught(
    world: World, power: Power, user: Creature, tiles: list[Pos], at: Pos | None = None
) -> list[Creature]:
    """Nothing reaches into a sanctuary from outside, or after a hero who has dropped from sight."""
    aimed_at = world.creature_at(at) if at else None
    gone = world.hero if world.state.falling and user is not world.hero else None
    return [
        creature
        for pos in tiles
        if (creature := world.creature_at(pos))
        and creature is not gone
        and not sides.is_spared(world, power, user, creature, aimed_at)
        and (not world.in_sanctuary(pos) or world.in_sanctuary(user.pos))
    ]


def victims(world: World, power: Power, user: Creature, tiles: list[Pos]) -> list[Creature]:
    """Those who are ``caught``; for a charge, only one, and nobody beyond a hazard."""
    if power.shape is not Shape.CHARGE:
        return caught(world, power, user, tiles)
    for pos in tiles:
        if world.creature_at(pos):
            return caught(world, power, user, [pos])
        if stops_a_charge(world, user, pos):
            break
    return []


def marked(world: World, intent: Intent) -> list[Pos]:
    """Where it would land now. A door that has been shut since may stop it."""
    _, power = world.content.windups[intent.power]
    lobbed = intent.bound and power.shape is Shape.BURST
    if lobbed and not world.map.in_line(intent.origin, intent.at):
        return []
    tiles = footprint(world, power, intent.origin, intent.at, intent.x)
    on_its_user = intent.bound and intent.origin == intent.at
    return [pos for pos in tiles if not (on_its_user and pos == intent.origin)]
