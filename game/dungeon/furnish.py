"""A layout dressed in its region's terrain: doors, stairs, lamps, vaults and furniture."""

import numpy as np

from game.dungeon.layout import FloorLayout
from game.dungeon.partition import VaultSite
from game.packs.content import Content
from game.packs.definitions import Decoration, Mode, Pattern, Place, Region, Situation
from game.rules.chance import Stream
from game.world.grid.geometry import Pos, bearing, distance, neighbours
from game.world.grid.masks import terrain_mask, tiles_of
from game.world.grid.paths import FAR, PathMap, straight_distances
from game.world.state.floor import Floor, Grid, Room

# The tiles around one, in order, each sharing a side with the next.
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Furnisher:
    """Dresses a layout in its region's terrain, and never cuts a way in doing so."""

    def __init__(
        self, content: Content, region: Region, layout: FloorLayout, stream: Stream, depth: int
    ) -> None:
        self.places = layout.places
        self._content, self._region, self._layout, self._stream = content, region, layout, stream
        self._open = layout.ground.copy()
        self._way = layout.ground.copy()
        self._doors: list[Pos] = []
        self._gates: list[Pos] = []
        self.first_room, self.far_room, self.sites = (
            layout.first_room,
            layout.far_room,
            layout.sites,
        )
        self.rooms = [r for r in layout.rooms if r not in (self.first_room, self.far_room)]
        """The ordinary ones: all but the first room and the far one."""
        self.floor = Floor(
            depth=depth,
            region=region.id,
            legend=[""],
            tiles=Grid.blank(*layout.ground.shape),
            known=Grid.blank(*layout.ground.shape),
            rooms=[*layout.rooms, *(site.room() for site in layout.sites)],
            up=self.first_room.centre,
        )
        self.walk = PathMap(layout.ground, [self.floor.up])

    def furnish(self, mode: Mode, situation: Situation | None) -> Floor | None:
        """None if the situation did not fit."""
        floor, region, layout = self.floor, self._region, self._layout
        codes = floor.tiles.codes
        codes[:] = floor.code_for(region.wall)
        codes[layout.ground] = floor.code_for(region.floor)
        codes[layout.passages] = floor.code_for(region.passage)
        codes[layout.pillars] = floor.code_for(region.pillar)
        codes[layout.lake] = floor.code_for(region.lake or region.wall)
        for site in self.sites:
            self._stamp(site)
        self.set(floor.up, region.up)
        if mode.has_stairs_down(floor.depth):
            floor.down = self.far_room.centre
            self.set(floor.down, region.down)
            if mode.has_sanctuary(floor.depth):
                self._make_sanctuary(self.far_room)
                floor.rests = mode.sanctuary_rests
        for room in layout.rooms:
            room.lit = room in (self.first_room, self.far_room) or self._stream.percent(region.lit)
        if situation and not self._set_scene(situation):
            return None
        if any(winch.floor == floor.depth for winch in mode.winches):
            self._raise_winch()
        self._hang_doors()
        for room in layout.rooms:
            if room.lit:
                self._place_lamps(room)
        self._give_purposes()
        for decoration in region.decorations:
            for _ in range(decoration.count.roll(self._stream.die)):
                self._decorate(decoration, self._stream.choice(layout.rooms))
        self._bar_doors()
        return floor

    def _set_scene(self, situation: Situation) -> bool:
        """Its gates, levers and furniture. Who and what is in it comes with the stock."""
        floor, gates = self.floor, self._layout.gates
        floor.situation, floor.forks = situation.id, gates[Place.START]
        floor.short_way = gates[Place.SHORT] if situation.short else []
        fits = len({bearing(floor.up, fork) for fork in floor.forks}) == len(floor.forks)
        barred = []
        for place, setting in situation.settings.items():
            for pos, gate in zip(
                gates.get(place, ()), (setting.gate, setting.far_gate), strict=False
            ):
                if gate:
                    fits &= self.block(pos, gate)
                    barred.append(pos)
        self._gates = barred
        for place, setting in situation.settings.items():
            room = self.places[place][0]
            room.place, room.lit = place, room.lit if setting.lit is None else setting.lit
            if setting.lever:
                room.gates = barred
                fits &= self._decorate(
                    Decoration(terrain=setting.lever, pattern=Pattern.WALLS), room
                )
            for decoration in setting.furniture:
                fits &= self._decorate(decoration, room)
        return fits

    def _stamp(self, site: VaultSite) -> None:
        for pos, mark in site.marks().items():
            self.floor.tiles.codes[pos] = self.floor.code_for(mark.terrain_in(self._region))

    def _raise_winch(self) -> None:
        """About half way between the stairs, in a room of its own."""
        half = self.walk.cost(self.far_room.centre) // 2
        plain = [room for room in self.rooms if not room.place]
        room = min(plain, key=lambda room: abs(self.walk.cost(room.centre) - half))
        self.rooms.remove(room)
        self.floor.winch = room.centre
        self.set(room.centre, self._region.winch)

    def _give_purposes(self) -> None:
        """No purpose comes twice on a floor, and none is told of whose furniture did not fit."""
        purposes = self._stream.shuffled(enumerate(self._region.purposes, 1))
        rooms = self._stream.shuffled(r for r in (self.first_room, *self.rooms) if not r.place)
        for room, (number, purpose) in zip(rooms, purposes, strict=False):
            placed = [self._decorate(decoration, room) for decoration in purpose.furniture]
            room.purpose = number if all(placed) else 0

    def _bar_doors(self) -> None:
        """Only the side room's, so that both ways round the loop stay open."""
        side, kinds = self.places[Place.SIDE][0], self._region.barred_doors
        doors = [pos for pos in self._doors if side.with_walls().holds(pos)]
        if doors and kinds and not side.place:
            self.block(doors[0], self._stream.choice(kinds))

    def bare_tiles(self, room: Room) -> list[Pos]:
        bare = self.floor.code_for(self._region.floor)
        return [pos for pos in room.tiles() if self.floor.tiles.codes[pos] == bare]

    def open_tiles(self, room: Room) -> list[Pos]:
        """Where a creature or a thing can be put."""
        fixtures = (self.floor.up, self.floor.down, self.floor.hoist, self.floor.winch)
        return [pos for pos in room.tiles() if self._open[pos] and pos not in fixtures]

    def nooks(self) -> list[Pos]:
        """Ground that only a diagonal step leads to. The arrow keys have none."""
        floor = self.floor
        kinds = [self._content.terrains.get(name) for name in floor.legend]
        ground = terrain_mask(kinds, floor.tiles.codes, lambda t: not t.solid)
        return tiles_of(ground & (straight_distances(ground, floor.up) == FAR))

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
        """Bar a door or a gateway, if the far room, winch and vaults can be reached anyway."""
        self._way[pos] = False
        walk = PathMap(self._way & self._open, [self.floor.up])
        needed = (self.far_room.centre, self.floor.winch or self.floor.up, *self._layout.doorsteps)
        if not all(map(walk.reaches, needed)):
            self._way[pos] = True
            return False
        self.floor.tiles.codes[pos] = self.floor.code_for(terrain)
        return True

    def _can_block(self, pos: Pos) -> bool:
        """True if the open tiles around it form one unbroken arc, and none is a passage."""
        around = [(pos[0] + dx, pos[1] + dy) for dx, dy in _RING]
        if any(self._layout.passages[tile] for tile in (pos, *around)):
            return False
        ring = [bool(self._open[tile]) for tile in around]
        return sum(ring[n] and not ring[n - 1] for n in range(len(ring))) <= 1

    def _make_sanctuary(self, room: Room) -> None:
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
            crowded = any(distance(pos, door) <= 2 for door in (*doors, *self._gates))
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

    def _decorate(self, decoration: Decoration, room: Room) -> bool:
        """Whether any of it fitted."""
        if decoration.pattern is Pattern.TRACK:
            plain = (self._region.floor, self._region.passage)
            route = self._stream.choice(self._layout.routes)
            for pos in route:
                if self.floor.terrain_at(pos) in plain:
                    self.set(pos, decoration.terrain)
            return True
        clear = self._obstructs(decoration.terrain)
        left = size = decoration.size.roll(self._stream.die)
        for pos in self._spots(decoration.pattern, room):
            if left and not (clear and distance(pos, room.centre) <= 1):
                left -= self.set(pos, decoration.terrain)
        return left < size

    def _spots(self, pattern: Pattern, room: Room) -> list[Pos]:
        """A room's bare tiles, in the order in which a pattern fills them."""
        stream, bare = self._stream, self.bare_tiles(room)
        if pattern is Pattern.SCATTER or not bare:
            return stream.shuffled(bare)
        if pattern is Pattern.ROWS:
            x, y = room.centre
            ranks = [p for p in bare if (p[0] - x) % 2 == 0 and (p[1] - y) % 2]
            return sorted(ranks, key=lambda p: (abs(p[1] - y), abs(p[0] - x)))
        x, y = stream.choice(bare)
        if pattern is Pattern.WALLS:
            ground = self._layout.ground
            edge = [p for p in bare if sum(not ground[tile] for tile in neighbours(p)) >= 3]
            return sorted(edge, key=lambda p: distance(p, (x, y)))
        # Cells are taller than wide, and the die roughens the edge.
        return sorted(bare, key=lambda p: (p[0] - x) ** 2 + 3 * (p[1] - y) ** 2 + stream.die(6))

    def connected(self) -> bool:
        """Whether every open tile can be walked to, and no room only by way of a sanctuary."""
        floor = self.floor
        outside = self._open.copy()
        outside[self.far_room.area] &= not self.far_room.sanctuary
        around = PathMap(outside, [floor.up])
        places = [room.centre for room in self._layout.rooms if not room.sanctuary]
        rooms = all(map(around.reaches, (*places, *self._layout.doorsteps)))
        return rooms and bool(np.all(PathMap(self._open, [floor.up]).costs[self._open] < FAR))
