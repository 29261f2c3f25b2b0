"""Working a lever, a shrine or the like."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import force_setattr

from game.engine import mechanisms
from game.packs.powers import Fixture, as_answer
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    require,
    require_pushes,
    require_underground,
)
from game.play.commands.timing import as_an_action
from game.rules.rolls import success_chance
from game.world import fixtures
from game.world.as_known import terrain_as_known
from game.world.grid.geometry import Direction
from game.world.world import World

LONGEST_ANSWER = 60


class Work(Command, frozen=True, tag="work"):
    """One of a fixture's actions, counted from 1. A riddle's answer has hyphens for spaces."""

    direction: Direction
    action: int = 1
    answer: str = ""
    push: int = 0

    def __post_init__(self) -> None:
        force_setattr(self, "answer", as_answer(self.answer[:LONGEST_ANSWER]))

    def plan(self, world: World) -> Deed:
        fixture, pos = self._fixture(world), self.direction.of(world.hero.pos)
        gold = mechanisms.price(world, fixture)
        require(world.hero.gold >= gold, "too-dear", gold=gold)
        require(not fixture.needs_flame or mechanisms.flame_at_hand(world), "no-flame")
        if fixture.asks and mechanisms.asked_for(world, fixture) is None:
            raise Refused("needs-item", name=world.content.items[fixture.asks].name)
        require(fixture.roll or not self.push, "no-roll")
        require_pushes(world, self.push)
        return as_an_action(
            world,
            lambda context: mechanisms.work(context, pos, self.action, self.answer, self.push),
        )

    def _fixture(self, world: World) -> Fixture:
        require_underground(world)
        pos = self.direction.of(world.hero.pos)
        terrain = terrain_as_known(world, pos)
        still_there = terrain is world.map.terrain(pos)
        require(
            still_there and fixtures.is_open(world, pos, terrain, self.action), "nothing-to-work"
        )
        return terrain.fixtures[self.action - 1]

    def chance(self, world: World) -> float | None:
        attribute = self._fixture(world).roll
        return success_chance(world.score(world.hero, attribute), self.push) if attribute else None

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        for direction in Direction if world.underground else ():
            terrain = terrain_as_known(world, direction.of(world.hero.pos))
            yield from (cls(direction, n) for n in range(1, len(terrain.fixtures) + 1))
