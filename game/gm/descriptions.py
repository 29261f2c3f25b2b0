"""What the GM points out: a room, who is next door, and the signs of traps and secrets."""

from game.engine import events
from game.engine.context import Context
from game.packs.definitions import Bar, Trap
from game.packs.occasions import Occasion
from game.world.floor_map import SOUND
from game.world.grid.geometry import bearing
from game.world.grid.masks import Mask, tiles_of
from game.world.sight import overlooked, sense, visible_tiles
from game.world.state.creatures import ASLEEP, IDLE, Monster
from game.world.state.floor import KeyedPlace, Room
from game.world.world import World

NEXT_DOOR = 22
"""In steps."""


def describe(context: Context, visible: Mask) -> None:
    world, floor = context.world, context.world.floor
    room = floor.room_at(world.hero.pos)
    if room and not room.entered and not context.state.fight and not context.has(Occasion.PEACE):
        room.entered = True
        context.occur(Occasion.ENTRY, world.hero, about=world.content.vaults.get(room.vault))
        if room.vault:
            context.emit(events.VaultEntered(room.vault))
        elif room.place:
            context.emit(events.PlaceEntered(floor.situation, room.place))
        elif not room.sanctuary:
            _describe_room(context, room, visible)
    for place in floor.keyed:
        _describe_keyed(context, place)
    if new_signs := tiles_of(visible & world.map.new_signs):
        missed = overlooked(world, visible)
        for pos in (pos for pos in new_signs if pos not in missed):
            floor.signs.append(pos)
            world.map.new_signs[pos] = False
            terrain = world.map.terrain(pos)
            drawn = terrain.id in world.content.drawn_terrains
            if terrain.barred is Bar.SECRET or (
                isinstance(terrain, Trap) and (terrain.depth or drawn)
            ):
                context.emit(events.SignNoticed(terrain.id))


def _describe_keyed(context: Context, place: KeyedPlace) -> None:
    world = context.world
    if world.hero.pos not in place.tiles:
        place.inside = False
    elif not (place.inside or (context.state.fight and place.told)):
        mark = world.content.vaults[place.vault].mark(place.glyph)
        if mark.purpose and not place.told:
            context.emit(events.RoomEntered(world.floor.region, mark.purpose))
        if mark.again if place.told else mark.text:
            context.emit(events.KeyedPlaceEntered(place.vault, place.glyph, again=place.told))
        place.told = place.inside = True


def _describe_room(context: Context, room: Room, visible: Mask) -> None:
    world, floor = context.world, context.world.floor
    missed = overlooked(world, visible)
    seen = [floor.terrain_at(pos) for pos in room.tiles() if visible[pos] and pos not in missed]
    features = [name for name in dict.fromkeys(seen) if world.content.terrains[name].remark]
    if feature := next((name for name in features if name not in floor.remarked), None):
        floor.remarked.append(feature)
    if room.purpose or feature:
        context.emit(events.RoomEntered(floor.region, room.purpose, feature))


def listen(context: Context) -> None:
    """The nearest group that is still unknown is told of, and marked on the map (TIME-4)."""
    world = context.world
    if neighbour := _neighbour(world):
        members = [m for m in world.members(neighbour.group) if not m.mind.masked]
        world.group(neighbour).once.hinted_at = True
        sense(world, members)
        for member in members:
            member.mind.heard = True
        asleep, way = neighbour.mind.mood is ASLEEP, bearing(world.hero.pos, neighbour.pos)
        kind = members[0].kind
        alike = sum(member.kind == kind for member in members)
        context.emit(events.Overheard(kind, alike, asleep, way, len(members) - alike))


def _neighbour(world: World) -> Monster | None:
    walk, visible = world.map.paths_to(world.hero.pos, SOUND).whole, visible_tiles(world)
    known = {m.group for m in world.monsters if m.mind.met or visible[m.pos]}
    unmet = [
        monster
        for monster in world.monsters
        if not (
            monster.group in known or world.group(monster).once.hinted_at or monster.mind.masked
        )
        and monster.mind.mood in (ASLEEP, IDLE)
        and not monster.part
        and walk.steps(monster.pos) <= NEXT_DOOR
    ]
    return min(unmet, key=lambda monster: walk.cost(monster.pos), default=None)
