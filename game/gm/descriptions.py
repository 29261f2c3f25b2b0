"""What the GM points out: a room on first entering it, and the signs of traps and secrets."""

from game.engine import events
from game.engine.context import Context
from game.packs.definitions import Bar, Trap
from game.world.creatures import Monster
from game.world.floor import Room
from game.world.geometry import bearing, distance
from game.world.masks import Mask, tiles_of
from game.world.world import World

_NEXT_DOOR = 14


def describe(context: Context, visible: Mask) -> None:
    world, floor = context.world, context.world.floor
    room = floor.room_at(world.hero.pos)
    if room and not room.entered and not context.state.fight and not context.has(events.FightEnded):
        room.entered = True
        if room.vault:
            context.emit(events.VaultEntered(room.vault))
        elif not room.sanctuary:
            _describe_room(context, room, visible)
    for pos in tiles_of(visible & world.map.new_signs):
        floor.signs.append(pos)
        world.map.new_signs[pos] = False
        terrain = world.map.terrain(pos)
        if terrain.barred is Bar.SECRET or (isinstance(terrain, Trap) and terrain.depth):
            context.emit(events.SignNoticed(terrain.id))


def _describe_room(context: Context, room: Room, visible: Mask) -> None:
    world, floor = context.world, context.world.floor
    seen = [floor.terrain_at(pos) for pos in room.tiles() if visible[pos]]
    features = [name for name in dict.fromkeys(seen) if world.content.terrains[name].remark]
    feature = next((name for name in features if name not in floor.remarked), None)
    neighbour = _neighbour(world, room, visible)
    if feature:
        floor.remarked.append(feature)
    if neighbour:
        world.group(neighbour).smelt = True
    sight = 0 if feature and neighbour else room.purpose
    if neighbour:
        way = bearing(world.hero.pos, neighbour.pos)
        context.emit(events.RoomEntered(floor.region, sight, feature, neighbour.kind, way))
    elif sight or feature:
        context.emit(events.RoomEntered(floor.region, sight, feature))


def _neighbour(world: World, room: Room, visible: Mask) -> Monster | None:
    unmet = [
        monster
        for monster in world.monsters
        if not (monster.mind.heard or world.group(monster).smelt or visible[monster.pos])
        and not monster.mind.masked
        and distance(monster.pos, room.centre) <= _NEXT_DOOR
    ]
    return min(unmet, key=lambda monster: distance(monster.pos, world.hero.pos), default=None)
