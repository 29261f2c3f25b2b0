"""Lighting a lamp, to hold a room."""

from game.engine.things import light
from game.gm import room_lamps
from game.packs.definitions import RuleTag, System
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    require,
    require_underground,
)
from game.play.commands.timing import as_an_action
from game.world.sight import monsters_in_sight
from game.world.world import World


class Lamp(Command, frozen=True, tag="lamp"):
    """Where the hero stands, filled with a spare torch, oil or a Supply (GEAR-6)."""

    def plan(self, world: World) -> Deed:
        require_underground(world)
        here, lamp = world.hero.pos, world.mode.lamp if System.LAMPS in world.mode.systems else None
        room = world.floor.room_at(here)
        if lamp is None or room is None or room.sanctuary:
            raise Refused("no-room-to-hold" if lamp else "no-lamps")
        require(not room.held, "already-held-room")
        require(RuleTag.GROUND in world.map.terrain(here).tags, "no-footing")
        require(not any(room.holds(m.pos) for m in monsters_in_sight(world)), "room-not-yours")
        if (filling := light.spare_light(world)) is None:
            raise Refused("no-filling")
        return as_an_action(
            world, lambda context: room_lamps.light_lamp(context, room, lamp, *filling)
        )
