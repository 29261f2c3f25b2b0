"""The way that a runner takes, with a stake (STAKE-2)."""

from game.packs.content import Content
from game.world.grid.geometry import Pos
from game.world.grid.masks import terrain_mask
from game.world.grid.paths import PathMap
from game.world.state.floor import Floor

_ROUND_SOMEBODY = 9


def runners_route(content: Content, floor: Floor, start: Pos, end: Pos) -> list[Pos]:
    """Round those who stand in the way, if it can be. The last tile may be a hole or a bell."""
    kinds = [content.terrains.get(name) for name in floor.legend]
    clear = terrain_mask(kinds, floor.tiles.codes, lambda t: not (t.solid or t.opens))
    costs = clear.astype("uint8")
    for monster in floor.monsters:
        costs[monster.pos] *= _ROUND_SOMEBODY
    costs[start] = costs[end] = 1
    return PathMap(costs, [end]).route(start)
