"""Holding a room with a lamp (GEAR-6)."""

from game.engine import events
from game.engine.context import Context, what
from game.packs.occasions import Occasion
from game.world.state.creatures import Creature
from game.world.state.floor import Room
from game.world.state.items import Item


def light_lamp(context: Context, room: Room, lamp: str, owner: Creature, filling: Item) -> None:
    world = context.world
    owner.remove(filling)
    room.held = room.lit = True
    world.map.set_terrain(world.hero.pos, lamp)
    world.forget_map()
    context.occur(Occasion.LAMP, world.hero)
    context.emit(events.LampLit(what(filling)))
