"""The hero's pace, a lamp to hold a room with, and paying off the game master's move."""

from collections.abc import Iterable
from typing import Self

from game.engine.things import light
from game.gm import pace_and_lamps
from game.gm.moves import landing
from game.packs.definitions import RuleTag, System
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    require,
    require_peace,
    require_underground,
)
from game.play.commands.timing import as_an_action
from game.rules.time import Pace
from game.world.sight import monsters_in_sight
from game.world.world import World


class Go(Command, frozen=True, tag="go"):
    """With care or in haste, from now on (TIME-4)."""

    pace: Pace

    def plan(self, world: World) -> Deed:
        require(world.state.hurrying != (self.pace is Pace.HASTE), "same-pace")
        if self.pace is Pace.CARE:
            require_peace(world)
        return lambda context: pace_and_lamps.set_pace(context, self.pace)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, Pace)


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
            world, lambda context: pace_and_lamps.light_lamp(context, room, lamp, *filling)
        )


class Pay(Command, frozen=True, tag="pay"):
    """The price of the move that has been announced, out of the purse. It takes no time."""

    def plan(self, world: World) -> Deed:
        require_underground(world)
        pending = world.floor.move
        gold = world.content.moves[pending.move].price * world.state.depth if pending else 0
        if not (pending and gold):
            raise Refused("nothing-to-pay")
        require(world.hero.gold >= gold, "too-dear", gold=gold)
        return lambda context: landing.pay_off(context, pending, gold)
