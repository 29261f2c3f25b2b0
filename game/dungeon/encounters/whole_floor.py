"""A floor of encounters: each lies across the way on, with a quiet room before and after it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.dungeon.drawn import make_sanctuary
from game.dungeon.encounters import ground, side_room, staging
from game.dungeon.encounters.ground import Drawing
from game.dungeon.regions import guardian_of, regions_of
from game.dungeon.roster import Roster, natives
from game.packs.content import Content
from game.packs.definitions import BUSY, FIGHTERS, Encounter, Mode, Region, RuleTag, Species
from game.packs.definitions.vaults import Vault
from game.packs.goals import Object
from game.rules.chance import Stream
from game.world import make
from game.world.grid.geometry import Pos
from game.world.state.floor import Floor, FloorItem, Grid, Room
from game.world.state.run import State

_HEIGHT = 17
_PASSAGE = 3
_LOOSE_PERCENT = 12
"""Of the floor's treasure, what lies in the quiet rooms."""


def encounters_by_floor(seed: str, mode: Mode, content: Content) -> Iterator[list[Encounter]]:
    """None comes twice in a run while there is another that suits the floor.

    Those that are ``always`` there come last on their floor. A floor with none of them has one with
    an heirloom. The last has one with the keeper's ransom, and ends in a lair, or else has none.
    """
    used: list[Encounter] = []
    keeper = guardian_of(seed, mode, content) if mode.object is Object.PRIZE else None
    for floor, region in enumerate(regions_of(seed, mode, content) if mode.encounters else (), 1):
        stream = Stream(seed, mode.id, "scenes", floor)
        suited = list(_suited(content, mode, keeper, floor, region))
        fixed = [x for x in suited if x.always and not (x.is_last or x in used)]
        fixed = sorted(fixed, key=lambda x: x.is_lair)[-mode.encounters :]
        rooms = [x for x in suited if not (x.is_lair or x.always)]
        if (own := mode.own_floor(floor)) and (own.map or own.set_piece or own.situation):
            yield []
        elif floor < mode.floors or not mode.object:
            special = _none if fixed else partial(_has_heirloom, content)
            yield [*_draw(stream, rooms, mode.encounters - len(fixed), used, special), *fixed]
        elif lairs := _lairs(suited, keeper):
            rooms = [x for x in rooms if not _has_heirloom(content, x)]
            before = _draw(stream, rooms, mode.encounters - 1 - len(fixed), used, _has_ransom)
            yield [*before, *fixed, stream.weighted(lairs, lambda x: x.weight)]
        else:
            yield []
        used += fixed


def _suited(
    content: Content, mode: Mode, keeper: Species | None, floor: int, region: Region
) -> Iterator[Encounter]:
    kinds = natives(content, floor, region.id)
    for encounter in content.encounters.values():
        its_keeper = not encounter.keepers or (keeper and keeper.id in encounter.keepers)
        matters = mode.is_fled_through(floor) or not encounter.bears_on_the_way_home
        if encounter.turns_up(floor, region.id) and its_keeper and matters:
            yield from [encounter] if _can_be_cast(encounter, kinds) else []


def _draw(
    stream: Stream,
    rooms: list[Encounter],
    count: int,
    used: list[Encounter],
    is_special: Callable[[Encounter], bool],
) -> list[Encounter]:
    """As far as may be, just one of them is special."""
    chosen: list[Encounter] = []
    for _ in range(min(count, len(rooms))):
        left = [x for x in rooms if x not in chosen]
        fresh = [x for x in left if x not in used] or left
        fitting = [x for x in fresh if is_special(x) != bool(chosen)] or fresh
        chosen.append(stream.weighted(fitting, lambda x: x.weight))
    used += chosen
    return stream.shuffled(chosen)


def _none(encounter: Encounter) -> bool:
    return False


def _has_heirloom(content: Content, encounter: Encounter) -> bool:
    return any(content.offers_heirlooms(encounter, stake) for stake in encounter.stakes)


def _has_ransom(encounter: Encounter) -> bool:
    return any(stake.ransom for stake in encounter.stakes)


def _lairs(suited: list[Encounter], keeper: Species | None) -> list[Encounter]:
    """One that names no keepers suits any that has no vault of its own."""
    if keeper is None:
        return []
    return [x for x in suited if x.is_last and (x.keepers or not keeper.lair)]


def _can_be_cast(encounter: Encounter, kinds: list[Species]) -> bool:
    parts = (x for x in encounter.legend.values() if x.part in (*FIGHTERS, *BUSY))
    return all(x.monster for x in parts) or bool(staging.players(encounter, kinds))


def build(
    state: State, content: Content, depth: int, region: Region, encounters: list[Encounter]
) -> Floor:
    mode = content.modes[state.mode]
    stream = Stream(state.seed, mode.id, "shape", depth)
    patterns = [ground.vary(encounter, content, stream) for encounter in encounters]
    ends_in_lair = encounters[-1].is_last
    plots = [pattern.signs for pattern in patterns] + ([] if ends_in_lair else [{}])
    rooms, drawings, width = _lay_out(stream, plots)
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
    gold = max(0, mode.treasure[depth - 1] - (ends_in_lair and content.items[state.prize].price))
    share = gold * (100 - _LOOSE_PERCENT) // 100 // len(drawings)
    for encounter, pattern, drawn in zip(encounters, patterns, drawings, strict=True):
        staging.stage(roster, encounter, pattern._replace(signs=drawn), share)
    for before, scene in zip(rooms, floor.stagings, strict=False):
        _dig(floor, region, before.centre, scene.door)
    for after, scene in zip(rooms[1:], floor.stagings, strict=False):
        _dig(floor, region, after.centre, scene.exit)
    for room in rooms:
        floor.tiles.codes[room.area] = floor.code_for(region.floor)
    floor.tiles.codes[floor.up] = floor.code_for(region.up)
    if floor.down:
        floor.tiles.codes[floor.down] = floor.code_for(region.down)
    if mode.has_sanctuary(depth) and make_sanctuary(floor, region):
        floor.rests = mode.rests_on(depth)
    if any(winch.floor == depth for winch in mode.winches):
        _raise_winch(floor, region, rooms[-1])
    _stock(roster, rooms[: len(drawings)], gold * _LOOSE_PERCENT // 100)
    if vault := _side_room_of(state.seed, mode, content, depth):
        side_room.add(roster, vault, rooms[len(drawings) - 1])
    roster.pick_wanderers()
    return floor


def _raise_winch(floor: Floor, region: Region, room: Room) -> None:
    free = (pos for pos in room.tiles() if pos not in (floor.up, floor.down, floor.hoist))
    floor.winch = max(free)
    floor.tiles.codes[floor.winch] = floor.code_for(region.winch)


def _side_room_of(seed: str, mode: Mode, content: Content, depth: int) -> Vault | None:
    """None comes twice in a run."""
    unused = [vault for vault in content.vaults.values() if vault.is_side_room]
    chosen = None
    for floor, region in enumerate(regions_of(seed, mode, content)[:depth], 1):
        suited = [vault for vault in unused if vault.turns_up(floor, region.id)]
        stream = Stream(seed, mode.id, "vaults", floor)
        chosen = stream.weighted(suited, lambda vault: vault.weight) if suited else None
        unused = [vault for vault in unused if vault is not chosen]
    return chosen


def _lay_out(stream: Stream, patterns: list[Drawing]) -> tuple[list[Room], list[Drawing], int]:
    """A quiet room before each pattern, the tiles of each, and the floor's width."""
    rooms, drawings, x = [], [], 1
    for signs in patterns:
        width, height = stream.between(5, 7), stream.between(3, 5)
        y = _HEIGHT // 2 - height // 2 + stream.between(-2, 2)
        rooms.append(Room(x=x, y=y, width=width, height=height, lit=True))
        x += width + (_PASSAGE if signs else 1)
        if signs:
            across, down = ground.size(signs)
            top = (_HEIGHT - down) // 2 + stream.between(-1, 1)
            drawings.append({(x + i, top + j): sign for (i, j), sign in signs.items()})
            x += across + _PASSAGE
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
    """Each has a small treasure to pay with. The first has a meal or gear, and the next magic."""
    floor, content, stream = roster.floor, roster.content, roster.stream
    purposes = stream.shuffled(range(1, 1 + len(content.regions[floor.region].purposes)))
    meals = [x for x in content.items.values() if RuleTag.FOOD in x.tags and x.for_supply]
    treasures = [x for x in roster.treasures if RuleTag.NOISY not in x.tags]
    for room in rooms:
        room.purpose = purposes.pop() if purposes else 0
        spots = stream.shuffled(pos for pos in room.tiles() if pos != room.centre)
        if treasures and gold:
            kind = min((roster.draw(treasures) for _ in range(3)), key=lambda x: x.slots)
            value = max(5, gold // len(rooms) * stream.between(10, 12) // 50 * 5)
            floor.items.append(FloorItem(spots.pop(), make.item(roster.state, kind, value)))
        if things := stream.choice([meals, roster.gear]) if room is rooms[0] else roster.magic:
            floor.items.append(FloorItem(spots.pop(), roster.item(roster.draw(things), known=True)))
