"""A floor divided into the numbered areas of its key."""

from msgspec import Struct

from game.packs.definitions.vaults import Mark
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.paths import PathMap
from game.world.reach import reachable
from game.world.state.floor import Floor, Room
from game.world.world import World


class Area(Struct):
    tiles: list[Pos]
    """Its number is drawn on the first that is bare."""
    room: Room | None = None
    mark: Mark | None = None
    glyph: str = ""
    number: int = 0


def areas_of(world: World, floor: Floor) -> list[Area]:
    """Keyed places by their marks, then other rooms by nearness, and last all the rest."""
    terrains = world.content.terrains
    width, height = floor.tiles.codes.shape
    everywhere = [(x, y) for y in range(height) for x in range(width)]
    ground = {pos for pos in everywhere if not terrains[floor.terrain_at(pos)].solid}
    areas = [
        Area(
            place.tiles, mark=world.content.vaults[place.vault].mark(place.glyph), glyph=place.glyph
        )
        for place in floor.keyed
    ]
    for room in floor.rooms:
        wide = (x for x in areas if x.mark and not x.mark.tile_only and not x.room)
        if keyed := next((x for x in wide if room.holds(x.tiles[0])), None):
            keyed.room = room
        elif tiles := [pos for pos in room.tiles() if pos in ground]:
            areas.append(Area(sorted(tiles, key=lambda pos: distance(pos, room.centre)), room))
    steps = PathMap(reachable(floor, world.content, floor.up), [floor.up])
    areas.sort(key=lambda area: (not area.glyph, area.glyph, min(map(steps.cost, area.tiles))))
    owners = {
        pos: area for area in sorted(areas, key=lambda x: -len(x.tiles)) for pos in area.tiles
    }
    for number, area in enumerate(areas, 1):
        area.number, area.tiles = number, [pos for pos in area.tiles if owners[pos] is area]
    rest = Area([])
    for pos in (pos for pos in everywhere if pos not in owners):
        beside = [owners[x] for x in neighbours(pos) if x in owners]
        terrain = terrains[floor.terrain_at(pos)]
        goes_with_a_room = beside and (terrain.solid or terrain.opens or floor.room_at(pos))
        (min(beside, key=lambda x: x.number) if goes_with_a_room else rest).tiles.append(pos)
    return [*areas, rest]
