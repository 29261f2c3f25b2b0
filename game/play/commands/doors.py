"""Doors that do not simply open."""

from collections.abc import Iterable
from typing import Self

from game.engine.context import Context
from game.engine.places import doors
from game.gm import rounds
from game.gm.requests import resolve_requests
from game.packs.definitions import Bar
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    require,
    require_pushes,
    require_underground,
)
from game.play.commands.timing import taking_ten_minutes
from game.rules.rolls import Attribute, success_chance
from game.world.grid.geometry import Direction, Pos
from game.world.world import World


class Force(Command, frozen=True, tag="force"):
    """Out of a fight, a failure also costs a turn of hammering, after which a stuck door gives."""

    direction: Direction
    push: int = 0

    def plan(self, world: World) -> Deed:
        door = _door(world, self.direction, Bar.STUCK, Bar.LOCKED)
        require_pushes(world, self.push)

        def force(context: Context) -> None:
            if doors.force(context, door, self.push) or context.state.fight:
                rounds.after_action(context)
                return
            resolve_requests(context)
            if rounds.take_ten_minutes(context) and world.map.terrain(door).barred is Bar.STUCK:
                doors.unbar(world, door)

        return force

    def chance(self, world: World) -> float | None:
        edge = doors.forcing_edge(world, self.direction.of(world.hero.pos)).pushed(self.push)
        return success_chance(world.score(world.hero, Attribute.STR), edge.net)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(direction, push) for direction in Direction for push in (0, 1))


class Pick(Command, frozen=True, tag="pick"):
    direction: Direction
    push: int = 0

    def plan(self, world: World) -> Deed:
        return taking_ten_minutes(world, self._pick, then_act=True)

    def _pick(self, world: World) -> Deed:
        door = _door(world, self.direction, Bar.LOCKED)
        if (tool := doors.picks(world)) is None:
            raise Refused("no-picks")
        require_pushes(world, self.push)
        return lambda context: doors.pick(context, door, tool, self.push)

    def chance(self, world: World) -> float | None:
        net = doors.picking_edge(world).pushed(self.push).net
        return success_chance(world.score(world.hero, Attribute.DEX), net)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(direction, push) for direction in Direction for push in (0, 1))


def _door(world: World, direction: Direction, *bars: Bar) -> Pos:
    require_underground(world)
    door = direction.of(world.hero.pos)
    require(world.map.terrain(door).barred in bars, "no-such-door")
    return door
