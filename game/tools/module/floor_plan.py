"""A floor's map, as shapes for the page to draw."""

from itertools import groupby

from msgspec import Struct

from game.packs.definitions import Bar, Terrain
from game.tools.module.areas import Area
from game.world.grid.geometry import Pos
from game.world.state.floor import Floor
from game.world.world import World


class Sign(Struct):
    pos: Pos
    text: str
    style: str


class FloorPlan(Struct):
    width: int
    height: int
    ground: str
    """This and ``walls`` are SVG paths, with a tile as the unit."""
    walls: str
    signs: list[Sign]
    legend: dict[str, list[str]]
    """The names of what each sign stands for."""


def plan_of(world: World, floor: Floor, areas: list[Area]) -> FloorPlan:
    content, region = world.content, world.content.regions[floor.region]
    width, height = floor.tiles.codes.shape
    tiles = {
        (x, y): content.terrains[floor.terrain_at((x, y))]
        for y in range(height)
        for x in range(width)
        if floor.terrain_at((x, y)) != region.wall
    }
    shown: dict[Pos, tuple[str, str, str]] = {
        pos: (_glyph(terrain), terrain.name, _style(terrain))
        for pos, terrain in tiles.items()
        if terrain.id not in (region.floor, region.passage, region.sanctuary)
    }
    for lying in (*floor.hidden, *floor.items):
        shown[lying.pos] = (
            ("$", "treasure", "thing") if lying.item.value else ("!", "item", "thing")
        )
    for monster in floor.monsters:
        shown[monster.pos] = (world.species(monster).glyph, world.species(monster).name, "monster")
    legend: dict[str, dict[str, None]] = {}
    for glyph, name, _ in shown.values():
        legend.setdefault(glyph, {})[name] = None
    signs = {pos: Sign(pos, glyph, style) for pos, (glyph, _, style) in shown.items()}
    for area in (area for area in areas if area.number and area.tiles):
        bare = (
            x for x in area.tiles if x in tiles and (x not in signs or signs[x].style == "faint")
        )
        pos = next(bare, area.tiles[0])
        signs[pos] = Sign(pos, str(area.number), "key")
    names = {glyph: list(names) for glyph, names in sorted(legend.items())}
    return FloorPlan(
        width, height, _ground(list(tiles)), _walls(set(tiles)), [*signs.values()], names
    )


def _glyph(terrain: Terrain) -> str:
    hidden = terrain.barred is Bar.SECRET or (terrain.solid and terrain.opens_on)
    return "S" if hidden else terrain.glyph


def _style(terrain: Terrain) -> str:
    if terrain.opens or terrain.opens_on:
        return "door"
    matters = terrain.solid or terrain.enter or terrain.glyph in "<>"
    return "feature" if matters else "faint"


def _ground(tiles: list[Pos]) -> str:
    """A box for each run of tiles in a row."""
    runs = groupby(enumerate(tiles), lambda pair: (pair[1][0] - pair[0], pair[1][1]))
    boxes = ([pos for _, pos in run] for _, run in runs)
    return "".join(f"M{run[0][0]} {run[0][1]}h{len(run)}v1h-{len(run)}z" for run in boxes)


def _walls(tiles: set[Pos]) -> str:
    return "".join(
        edge
        for x, y in sorted(tiles)
        for beyond, edge in (
            ((x, y - 1), f"M{x} {y}h1"),
            ((x, y + 1), f"M{x} {y + 1}h1"),
            ((x - 1, y), f"M{x} {y}v1"),
            ((x + 1, y), f"M{x + 1} {y}v1"),
        )
        if beyond not in tiles
    )
