"""Keys, levers, shrines, and the gates that a vault's switches open (MINE-4)."""

from game.engine import carrying, doors, events, hands, powers
from game.engine.effects import Working
from game.engine.scene import Scene, what
from game.packs.definitions import Bar, Trip
from game.packs.powers import Fixture
from game.world.geometry import Pos, distance
from game.world.sight import is_lit
from game.world.things import Item
from game.world.world import World

_NEAR = 14
"""Farther off than this the hero could not tell that an eye had opened."""


def key_for(world: World, door: Pos) -> Item | None:
    key = world.level.terrain(door).key
    return next((item for item in world.hero.pack if item.kind == key), None)


def unlock(scene: Scene, door: Pos, key: Item) -> None:
    """The key stays in the lock, once no other door on the floor takes it."""
    world = scene.world
    doors.unbar(world, door)
    scene.emit(events.Unlocked(what(key)))
    locks = [
        code
        for code, name in enumerate(world.floor.legend)
        if name and world.content.terrains[name].key == key.kind
    ]
    if not any((world.floor.tiles.codes == code).any() for code in locks):
        world.hero.remove(key)


def price(world: World, fixture: Fixture) -> int:
    return fixture.price * world.state.depth


def flame_at_hand(world: World) -> bool:
    return any(hands.burning(member) for member in carrying.handlers(world))


def work(scene: Scene, pos: Pos, fixture: Fixture) -> None:
    world, hero = scene.world, scene.world.hero
    terrain = world.level.terrain(pos)
    hero.pay(price(world, fixture))
    scene.emit(events.Worked(terrain.id, price(world, fixture)))
    _turn(scene, pos)
    powers.invoke(Working(scene, hero, terrain.id, hero.pos), fixture)


def trip(scene: Scene) -> None:
    """Whatever light or darkness works."""
    world = scene.world
    for pos in world.level.trips:
        terrain, away = world.level.terrain(pos), distance(pos, world.hero.pos)
        by_light = terrain.trips is Trip.LIGHT
        if away <= (_NEAR if by_light else 1) and is_lit(world, pos) == by_light:
            scene.emit(events.Tripped(terrain.id))
            _turn(scene, pos)


def _turn(scene: Scene, pos: Pos) -> None:
    level = scene.world.level
    before, room = level.terrain(pos), scene.world.floor.room_at(pos)
    level.set_terrain(pos, before.becomes or before.id)
    if not (before.switch and room):
        return
    tiles = {tile: level.terrain(tile) for tile in room.with_walls().tiles()}
    gates = {
        p: t.opens for p, t in tiles.items() if t.barred is Bar.SEALED and t.opens and not t.key
    }
    if gates and not any(terrain.switch for terrain in tiles.values()):
        level.set_terrains(gates)
        scene.emit(events.Unsealed())
