"""Which of a fixture's actions are open."""

from game.packs.definitions import Terrain
from game.world import flags
from game.world.grid.geometry import Pos
from game.world.world import World


def is_open(world: World, pos: Pos, terrain: Terrain, action: int) -> bool:
    """Whether a tile has that action, counted from 1, and it can be tried now."""
    there = 0 < action <= len(terrain.fixtures)
    spent = spent_key(pos, terrain, action) in world.floor.spent
    return there and not spent and flags.hold(world, terrain.fixtures[action - 1].given)


def spent_key(pos: Pos, terrain: Terrain, action: int) -> str:
    return f"{pos[0]},{pos[1]}/{terrain.id}/{action}"


def plain_action(world: World, pos: Pos) -> int | None:
    """The first that asks for nothing but a hand, and so can be worked from afar."""
    terrain = world.map.terrain(pos)
    plain = (
        action
        for action, fixture in enumerate(terrain.fixtures, 1)
        if not (fixture.price or fixture.asks or fixture.riddle or fixture.roll)
        if is_open(world, pos, terrain, action)
    )
    return next(plain, None)
