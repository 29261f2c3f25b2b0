"""Keys, levers, shrines, and the gates that a vault's switches open (MINE-4)."""

from game.engine import events, weapons
from game.engine.context import Context, what
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.happenings import Happening
from game.engine.places import doors
from game.engine.rolling import roll
from game.engine.things import who_carries
from game.packs.definitions import Trip
from game.packs.occasions import Occasion
from game.packs.powers import Fixture, Power, Target
from game.rules.rolls import NO_EDGE
from game.world import fixtures, flags
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import tiles_of
from game.world.sight import is_lit
from game.world.state.items import Item
from game.world.world import World

_NEAR = 14
"""Farther off than this the hero could not tell that an eye had opened."""


def key_for(world: World, door: Pos) -> Item | None:
    key = world.map.terrain(door).key
    return next((item for item in world.hero.inventory if item.kind == key), None)


def unlock(context: Context, door: Pos, key: Item) -> None:
    """The key stays in the lock, once no other door on the floor takes it."""
    world = context.world
    doors.unbar(world, door)
    context.emit(events.Unlocked(what(key)))
    locks = [
        code
        for code, name in enumerate(world.floor.legend)
        if name and world.content.terrains[name].key == key.kind
    ]
    if not any((world.floor.tiles.codes == code).any() for code in locks):
        world.hero.remove(key)


def price(world: World, fixture: Fixture) -> int:
    return fixture.price * world.state.depth


def asked_for(world: World, fixture: Fixture) -> Item | None:
    return next((item for item in world.hero.inventory if item.kind == fixture.asks), None)


def flame_at_hand(world: World) -> bool:
    """In an encounter, any of the party's will do."""
    bearers = world.party if world.burning else who_carries.hero_and_those_in_call(world)
    return any(map(weapons.burning, bearers))


def work(context: Context, pos: Pos, action: int = 1, answer: str = "", pushes: int = 0) -> None:
    """A wrong answer or a failed roll leaves it as it was, to be tried again."""
    world, hero = context.world, context.world.hero
    terrain = world.map.terrain(pos)
    fixture = terrain.fixtures[action - 1]
    hero.pay(gold := price(world, fixture))
    worked, result = fixture.is_answered_by(answer), None
    if worked and fixture.roll:
        score = world.score(hero, fixture.roll)
        result = roll(context, hero, "fixture", score, NO_EDGE.pushed(pushes))
        worked = result.succeeds
    context.emit(events.Worked(terrain.id, gold, action, worked, result))
    if worked and (given := asked_for(world, fixture)):
        hero.remove(given)
    if worked and terrain.after(fixture) != terrain.id:
        _turn(context, pos, terrain.after(fixture))
    elif worked and not fixture.again:
        world.floor.spent.append(fixtures.spent_key(pos, terrain, action))
    power = fixture if worked else Power(effects=fixture.else_effects, target=Target.SELF)
    powers.invoke(EffectContext(context, hero, terrain.id, hero.pos, origin=pos), power)


def trip(context: Context) -> None:
    """Whatever light or darkness works."""
    world = context.world
    for pos in world.map.trips:
        terrain, away = world.map.terrain(pos), distance(pos, world.hero.pos)
        by_light = terrain.trips is Trip.LIGHT
        if away <= (_NEAR if by_light else 1) and is_lit(world, pos) == by_light:
            context.emit(events.Tripped(terrain.id))
            _turn(context, pos, terrain.becomes or terrain.id)
            world.floor.learn([pos])


def _turn(context: Context, pos: Pos, into: str) -> None:
    floor_map, floor = context.world.map, context.world.floor
    before, room = floor_map.terrain(pos), floor.room_at(pos)
    floor_map.set_terrain(pos, into)
    if not (before.switch and room):
        return
    tiles = {tile: floor_map.terrain(tile) for tile in room.gates or room.with_walls().tiles()}
    gates = {pos: tile.opens for pos, tile in tiles.items() if tile.is_gate and tile.opens}
    wired = [other for other in floor.rooms if other is room or (room.gates and other.gates)]
    if gates and not any(floor_map.terrain(p).switch for other in wired for p in other.tiles()):
        floor_map.set_terrains(gates)
        floor.learn(gates)
        context.emit(events.Unsealed(tiles[next(iter(gates))].id))


def hear(context: Context, happening: Happening) -> None:
    """A door or a wall opens as soon as its flags hold, and stays open."""
    world = context.world
    if not world.underground or not {Occasion.FLAG, Occasion.ARRIVAL} & {*happening.words}:
        return
    for code, name in enumerate(list(world.floor.legend)):
        door = world.content.terrains.get(name)
        opened = door and door.opens_on and (door.opens or door.becomes)
        if not (door and opened and flags.hold(world, door.opens_on, happening.flags)):
            continue
        if tiles := tiles_of(world.floor.tiles.codes == code):
            world.map.set_terrains(dict.fromkeys(tiles, opened))
            world.floor.learn(pos for pos in tiles if world.floor.known.codes[pos])
            context.emit(events.Unsealed())
