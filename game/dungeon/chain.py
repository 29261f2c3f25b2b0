"""A floor of encounters: each lies across the way on, with a quiet room before and after it."""

from itertools import pairwise

from game.dungeon import staging
from game.dungeon.drawn import make_sanctuary
from game.dungeon.regions import regions_of
from game.dungeon.roster import Roster, natives
from game.packs.content import Content
from game.packs.definitions import Encounter, Mode, Part, Region, RuleTag, Species
from game.rules.chance import Stream
from game.world import make
from game.world.floor import Floor, FloorItem, Grid, Room
from game.world.geometry import Pos
from game.world.state import State

_HEIGHT = 17
_PASSAGE = 3
_LOOSE_PERCENT = 12
"""Of the floor's treasure, what lies in the quiet rooms."""


def encounters_of(seed: str, mode: Mode, content: Content, depth: int) -> list[Encounter]:
    """None comes twice in a run while there is another that suits the floor."""
    used: list[Encounter] = []
    chosen: list[Encounter] = []
    for floor, region in enumerate(regions_of(seed, mode, content)[:depth], 1):
        kinds, chosen = natives(content, floor, region.id), []
        suited = [
            encounter
            for encounter in content.encounters.values()
            if encounter.turns_up(floor, region.id) and _can_be_cast(content, encounter, kinds)
        ]
        stream = Stream(seed, mode.id, "encounters", floor)
        for _ in range(min(mode.encounters, len(suited))):
            chosen.append(
                stream.weighted([x for x in suited if x not in used] or suited, lambda x: x.weight)
            )
            suited.remove(chosen[-1])
            used.append(chosen[-1])
    return chosen


def _can_be_cast(content: Content, encounter: Encounter, kinds: list[Species]) -> bool:
    parts = (x for x in encounter.legend.values() if x.part not in (None, Part.CAPTIVE))
    return all(x.monster for x in parts) or bool(staging.players(content, encounter, kinds))


def build(
    state: State, content: Content, depth: int, region: Region, encounters: list[Encounter]
) -> Floor:
    mode = content.modes[state.mode]
    stream = Stream(state.seed, mode.id, "shape", depth)
    patterns = [staging.stretched(encounter, stream) for encounter in encounters]
    rooms, drawings, width = _lay_out(stream, patterns)
    floor = Floor(
        depth=depth,
        region=region.id,
        legend=["", region.wall],
        tiles=Grid.blank(width, _HEIGHT),
        known=Grid.blank(width, _HEIGHT),
        rooms=list(rooms),
        up=rooms[0].centre,
        down=rooms[-1].centre if mode.has_stairs_down(depth) else None,
    )
    floor.tiles.codes[:] = 1
    roster = Roster(state, content, floor, Stream(state.seed, mode.id, "stock", depth))
    gold = mode.treasure[depth - 1]
    for encounter, drawn in zip(encounters, drawings, strict=True):
        staging.stage(
            roster, encounter, drawn, gold * (100 - _LOOSE_PERCENT) // 100 // len(drawings)
        )
    for (before, after), scene in zip(pairwise(rooms), floor.stagings, strict=True):
        _dig(floor, region, before.centre, scene.door)
        _dig(floor, region, after.centre, scene.exit)
    for room in rooms:
        floor.tiles.codes[room.area] = floor.code_for(region.floor)
    floor.tiles.codes[floor.up] = floor.code_for(region.up)
    if floor.down:
        floor.tiles.codes[floor.down] = floor.code_for(region.down)
    if mode.has_sanctuary(depth) and make_sanctuary(floor, region):
        floor.rests = mode.sanctuary_rests
    _stock(roster, rooms[:-1], gold * _LOOSE_PERCENT // 100)
    return floor


def _lay_out(
    stream: Stream, patterns: list[list[str]]
) -> tuple[list[Room], list[dict[Pos, str]], int]:
    """The quiet rooms, the tiles of each pattern, and the floor's width. It runs east or west."""
    rooms, drawings, x = [], [], 1
    for rows in (*patterns, None):
        width, height = stream.between(5, 7), stream.between(3, 5)
        y = _HEIGHT // 2 - height // 2 + stream.between(-2, 2)
        rooms.append(Room(x=x, y=y, width=width, height=height, lit=True))
        x += width + (_PASSAGE if rows else 1)
        if rows:
            top = (_HEIGHT - len(rows)) // 2 + stream.between(-1, 1)
            drawings.append(
                {(x + i, top + j): sign for j, row in enumerate(rows) for i, sign in enumerate(row)}
            )
            x += len(rows[0]) + _PASSAGE
    if stream.percent(50):
        drawings = [{(x - 1 - i, j): sign for (i, j), sign in drawn.items()} for drawn in drawings]
        for room in rooms:
            room.x = x - room.x - room.width
    return rooms, drawings, x


def _dig(floor: Floor, region: Region, start: Pos, door: Pos) -> None:
    """Along, across, and along again to the tile before the door."""
    way = 1 if door[0] > start[0] else -1
    bend = door[0] - 2 * way
    tiles = [(x, start[1]) for x in range(start[0], bend, way)]
    tiles += [(bend, y) for y in range(min(start[1], door[1]), max(start[1], door[1]) + 1)]
    for pos in (*tiles, (door[0] - way, door[1])):
        floor.tiles.codes[pos] = floor.code_for(region.passage)


def _stock(roster: Roster, rooms: list[Room], gold: int) -> None:
    """Each has a small treasure to pay with, and the first also a meal or some magic."""
    floor, content, stream = roster.floor, roster.content, roster.stream
    purposes = stream.shuffled(range(1, 1 + len(content.regions[floor.region].purposes)))
    meals = [x for x in content.items.values() if RuleTag.FOOD in x.tags and x.for_supply]
    trinkets = [x for x in roster.treasures if x.slots == 1 and RuleTag.NOISY not in x.tags]
    for room in rooms:
        room.purpose = purposes.pop() if purposes else 0
        spots = stream.shuffled(pos for pos in room.tiles() if pos != room.centre)
        if trinkets and gold:
            value = max(5, gold // len(rooms) * stream.between(10, 12) // 50 * 5)
            item = make.item(roster.state, roster.draw(trinkets), value)
            floor.items.append(FloorItem(spots.pop(), item))
        magic = [gear for gear in roster.magic if gear.use and gear.slots <= 1]
        if room is rooms[0] and (others := stream.choice([meals, magic])):
            floor.items.append(FloorItem(spots.pop(), roster.item(roster.draw(others), known=True)))
