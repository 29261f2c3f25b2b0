"""A floor that is drawn whole. Its rooms are worked out from the drawing."""

import numpy as np

from game.dungeon import stock_vaults
from game.dungeon.partition import VaultSite
from game.dungeon.roster import Roster
from game.packs.content import Content
from game.packs.definitions import Region
from game.packs.definitions.vaults import Feature, Loot, Mark, Vault, flood
from game.rules.chance import Stream
from game.world.grid.geometry import Pos, distance
from game.world.state.floor import Floor, Grid, Room
from game.world.state.run import State

_SQUARE = ((0, 0), (1, 0), (0, 1), (1, 1))


class _Part(VaultSite, kw_only=True):
    """A room of the drawing, or its passages. Each is stocked as a vault of its own would be."""

    area: Room
    own_marks: dict[Pos, Mark]

    def marks(self) -> dict[Pos, Mark]:
        return self.own_marks

    def room(self) -> Room:
        return self.area


def build(
    state: State, content: Content, depth: int, region: Region, drawing: Vault
) -> Floor | None:
    """None if the sanctuary has no room, or whoever the goal names is missing."""
    mode, marks, (width, height) = content.modes[state.mode], drawing.marks(), drawing.size()
    stairs = {mark.feature: pos for pos, mark in marks.items()}
    floor = Floor(
        depth=depth,
        region=region.id,
        legend=[""],
        tiles=Grid.blank(width, height),
        known=Grid.blank(width, height),
        rooms=[],
        up=stairs[Feature.UP],
        down=stairs.get(Feature.DOWN),
    )
    for pos, mark in marks.items():
        floor.tiles.codes[pos] = floor.code_for(mark.terrain_in(region))
    parts = _parts(floor, content, drawing)
    floor.rooms = [part.area for part in parts[:-1]]
    if mode.has_sanctuary(depth):
        if not make_sanctuary(floor, region):
            return None
        floor.rests = mode.sanctuary_rests
    roster = Roster(state, content, floor, Stream(state.seed, mode.id, "stock", depth))
    guards = [stock_vaults.place_monsters(roster, part) for part in parts]
    count = sum(mark.loot is Loot.TREASURE for mark in marks.values())
    treasures = roster.treasures_worth(mode.treasure[depth - 1], count, count)
    for part, keepers in reversed(list(zip(parts, guards, strict=True))):
        stock_vaults.fill(roster, part, keepers, treasures)
    roster.lay_in_wares()
    roster.pick_wanderers()
    return floor if stock_vaults.mark_quarry(roster) else None


def _parts(floor: Floor, content: Content, drawing: Vault) -> list[_Part]:
    """Each stretch of ground two tiles wide or more, as far as its doors. Then all the rest."""
    marks, (width, height) = drawing.marks(), drawing.size()
    ground = {
        pos
        for pos, mark in marks.items()
        if mark.feature is not Feature.WALL and not drawing.on_rim(pos)
        if not content.terrains[floor.terrain_at(pos)].opens
        if not (mark.terrain and content.terrains[mark.terrain].solid)
    }
    squares = ([(x + dx, y + dy) for dx, dy in _SQUARE] for x, y in ground)
    roomy = {pos for square in squares if ground.issuperset(square) for pos in square}
    parts = []
    for start in sorted(roomy, key=lambda pos: (distance(pos, floor.up), pos)):
        if start in roomy:
            tiles = flood([start], roomy.__contains__)
            roomy -= tiles
            own = {pos: marks.pop(pos) for pos in sorted(tiles)}
            parts.append(_Part(drawing, 0, area=_room(own, lit=drawing.lit), own_marks=own))
    whole = Room(x=0, y=0, width=width, height=height)
    return [*parts, _Part(drawing, 0, area=whole, own_marks=marks)]


def _room(marks: dict[Pos, Mark], *, lit: bool) -> Room:
    (left, top), (right, bottom) = np.min(list(marks), 0).tolist(), np.max(list(marks), 0).tolist()
    room = Room(x=left, y=top, width=right - left + 1, height=bottom - top + 1)
    room.lit = lit or any(mark.feature is Feature.LAMP for mark in marks.values())
    return room


def make_sanctuary(floor: Floor, region: Region) -> bool:
    """Of the room that has the stairs down."""
    down = floor.down or floor.up
    room = floor.room_at(down)
    bare = [pos for pos in room.tiles() if floor.terrain_at(pos) == region.floor] if room else []
    if not (room and bare) or room.holds(floor.up):
        return False
    room.sanctuary = room.lit = True
    for pos in bare:
        floor.tiles.codes[pos] = floor.code_for(region.sanctuary)
    floor.hoist = min(bare, key=lambda pos: abs(distance(pos, down) - 2))
    floor.tiles.codes[floor.hoist] = floor.code_for(region.hoist)
    return True
