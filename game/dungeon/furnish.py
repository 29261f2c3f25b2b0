"""A layout dressed in its region's terrain: doors, stairs, lamps, a sanctuary, decoration."""

import numpy as np

from game.dungeon.layout import HEIGHT, WIDTH, Layout
from game.packs.content import Content
from game.packs.definitions import Decoration, Pattern, Region
from game.rules.luck import Stream
from game.world.floor import Floor, Grid, Room, tiles_of
from game.world.geometry import Pos, distance, neighbours
from game.world.paths import FAR, PathMap

# The tiles around one, in order, each sharing a side with the next.
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Furnisher:
    """``far_room`` is the end of the longest walk: it has the stairs down, or the prize."""

    def __init__(
        self, content: Content, region: Region, layout: Layout, stream: Stream, depth: int
    ) -> None:
        self._content, self._region, self._layout, self._stream = content, region, layout, stream
        self._open = layout.ground.copy()
        self._way = layout.ground.copy()
        self._doors: list[Pos] = []
        self.first_room = stream.choice(self._outlying(layout.rooms))
        self.floor = Floor(
            depth=depth,
            region=region.id,
            legend=[""],
            tiles=Grid.blank(WIDTH, HEIGHT),
            known=Grid.blank(WIDTH, HEIGHT),
            rooms=layout.rooms,
            up=self.first_room.centre,
        )
        self.walk = PathMap(layout.ground, [self.floor.up])
        self.far_room = self._farthest_room()

    def furnish(self, *, stairs_down: bool, hoist: bool) -> Floor:
        floor, region, layout = self.floor, self._region, self._layout
        codes = floor.tiles.codes
        codes[:] = floor.code_for(region.wall)
        codes[layout.ground] = floor.code_for(region.floor)
        codes[layout.passages] = floor.code_for(region.passage)
        codes[layout.pillars] = floor.code_for(region.pillar)
        self.set(floor.up, region.up)
        if stairs_down:
            floor.down = self.far_room.centre
            self.set(floor.down, region.down)
            if hoist:
                self._consecrate(self.far_room)
        self._hang_doors()
        for room in layout.rooms:
            room.lit = room in (self.first_room, self.far_room) or self._stream.percent(region.lit)
            if room.lit:
                self._place_lamps(room)
        for decoration in region.decorations:
            for _ in range(decoration.count.roll(self._stream.die)):
                self._decorate(decoration)
        self._bar_doors()
        return floor

    def _bar_doors(self) -> None:
        """Never one that is needed to get on, so that nobody has to search or pick a lock."""
        doors = iter(self._stream.shuffled(self._doors))
        for terrain in self._region.barred_doors:
            next((pos for pos in doors if self.block(pos, terrain)), None)

    def bare_tiles(self, room: Room) -> list[Pos]:
        bare = self.floor.code_for(self._region.floor)
        return [pos for pos in room.tiles() if self.floor.tiles.codes[pos] == bare]

    def open_tiles(self, room: Room) -> list[Pos]:
        """Where a creature or a thing can be put."""
        fixtures = (self.floor.up, self.floor.down, self.floor.hoist)
        return [pos for pos in room.tiles() if self._open[pos] and pos not in fixtures]

    def set(self, pos: Pos, terrain: str) -> bool:
        """Change a tile, unless making it solid or dangerous might cut a way."""
        if self._obstructs(terrain):
            if not self._can_block(pos):
                return False
            self._open[pos] = False
        self.floor.tiles.codes[pos] = self.floor.code_for(terrain)
        return True

    def _obstructs(self, terrain: str) -> bool:
        return self._content.terrains[terrain].solid or bool(self._content.terrains[terrain].enter)

    def block(self, pos: Pos, terrain: str) -> bool:
        """Bar a door or trap a passage, if the far room can be reached without it."""
        self._way[pos] = False
        if not PathMap(self._way & self._open, [self.floor.up]).reaches(self.far_room.centre):
            self._way[pos] = True
            return False
        self.floor.tiles.codes[pos] = self.floor.code_for(terrain)
        return True

    def passages(self) -> list[Pos]:
        plain = self._layout.passages & (
            self.floor.tiles.codes == self.floor.code_for(self._region.passage)
        )
        return tiles_of(plain)

    def _can_block(self, pos: Pos) -> bool:
        """True if the open tiles around it form one unbroken arc, and none is a passage."""
        around = [(pos[0] + dx, pos[1] + dy) for dx, dy in _RING]
        if any(self._layout.passages[tile] for tile in (pos, *around)):
            return False
        ring = [bool(self._open[tile]) for tile in around]
        return sum(ring[n] and not ring[n - 1] for n in range(len(ring))) <= 1

    @staticmethod
    def _outlying(rooms: list[Room]) -> list[Room]:
        return sorted(rooms, key=lambda room: -abs(room.centre[0] - WIDTH // 2))[:5]

    def _farthest_room(self) -> Room:
        """A far room, and a dead end if there is one, so that no sanctuary is a thoroughfare."""
        layout = self._layout
        ranked = sorted(
            zip(layout.rooms, layout.exits, strict=True),
            key=lambda pair: -self.walk.cost(pair[0].centre),
        )
        return min(ranked[:4], key=lambda pair: pair[1])[0]

    def _consecrate(self, room: Room) -> None:
        room.sanctuary = True
        tiles = self.bare_tiles(room)
        for pos in tiles:
            self.set(pos, self._region.sanctuary)
        self.floor.hoist = min(tiles, key=lambda pos: abs(distance(pos, room.centre) - 2))
        self.set(self.floor.hoist, self._region.hoist)

    def _hang_doors(self) -> None:
        doors = self._doors
        for pos in self._layout.doorways:
            guards_the_end = any(self.far_room.holds(tile) for tile in neighbours(pos))
            crowded = any(distance(pos, door) <= 2 for door in doors)
            if (self._stream.percent(self._region.doors) or guards_the_end) and not crowded:
                self.set(pos, self._region.door)
                doors.append(pos)

    def _place_lamps(self, room: Room) -> None:
        plain = (self._region.floor, self._region.sanctuary)
        spots = [
            pos
            for pos in self._stream.shuffled(self.open_tiles(room))
            if self.floor.terrain_at(pos) in plain
            and distance(pos, room.centre) > 1
            and sum(not self._open[tile] for tile in neighbours(pos)) >= 3
        ]
        lamps: list[Pos] = []
        for pos in spots:
            if len(lamps) > room.width * room.height // 45:
                break
            if all(distance(pos, lamp) > 4 for lamp in lamps) and self.set(pos, self._region.lamp):
                lamps.append(pos)

    def _decorate(self, decoration: Decoration) -> None:
        stream = self._stream
        size = decoration.size.roll(stream.die)
        if decoration.pattern is Pattern.TRACK:
            plain = (self._region.floor, self._region.passage)
            route = stream.choice(self._layout.routes)
            tiles = [pos for pos in route if self.floor.terrain_at(pos) in plain]
        else:
            room = stream.choice(self._layout.rooms)
            bare = stream.shuffled(self.bare_tiles(room))
            tiles = bare[:size]
            if decoration.pattern is Pattern.PATCH and bare:
                x, y = bare[0]
                # Cells are taller than wide, and the die roughens the edge.
                tiles = sorted(
                    bare, key=lambda p: (p[0] - x) ** 2 + 3 * (p[1] - y) ** 2 + stream.die(6)
                )[:size]
            if self._obstructs(decoration.terrain):
                tiles = [pos for pos in tiles if distance(pos, room.centre) > 1]
        for pos in tiles:
            self.set(pos, decoration.terrain)

    def connected(self) -> bool:
        """Whether every open tile can be walked to, and no room only by way of a sanctuary."""
        floor = self.floor
        outside = self._open.copy()
        outside[self.far_room.area] &= not self.far_room.sanctuary
        around = PathMap(outside, [floor.up])
        rooms = all(around.reaches(room.centre) or room.sanctuary for room in floor.rooms)
        return rooms and bool(np.all(PathMap(self._open, [floor.up]).costs[self._open] < FAR))
