"""Getting about underground."""

from collections.abc import Iterable
from typing import Self

from game.engine import carrying, events, moving
from game.engine.scene import Scene, what
from game.gm import journey, reaction, rounds
from game.play.commands.base import Command, Deed, require, require_peace, require_underground
from game.play.commands.fighting import Strike
from game.world.floor import Lying
from game.world.geometry import Direction, Pos, distance
from game.world.things import Monster, Mood
from game.world.world import World


class Step(Command, frozen=True):
    """Into a foe it strikes, into a door it opens, and with anyone else it changes places."""

    direction: Direction

    def plan(self, world: World) -> Deed:
        require_underground(world)
        to = self.direction.of(world.hero.pos)
        other = world.creature_at(to)
        if isinstance(other, Monster) and bars_the_way(world, other):
            return Strike(other.id).plan(world)
        require(not world.level.terrain(to).solid, "blocked")
        require(not world.rooted(world.hero), "rooted")
        return lambda scene: _walk(scene, to)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, Direction)


def bars_the_way(world: World, monster: Monster) -> bool:
    return not world.peaceful(monster) and monster.mind.mood is not Mood.FLEEING


def _walk(scene: Scene, to: Pos) -> None:
    world, hero = scene.world, scene.world.hero
    moving.step(scene, hero, to)
    moving.settle_hands(world, hero)
    for lying in world.floor.items_at(hero.pos):
        if carrying.is_coin(world.gear(lying.item)) and not reaction.claimed(world, lying):
            carrying.pick_up(scene, hero, lying)
    rounds.after_step(scene)


class Wait(Command, frozen=True):
    def plan(self, world: World) -> Deed:
        require_underground(world)
        return rounds.after_action


class Close(Command, frozen=True):
    direction: Direction

    def plan(self, world: World) -> Deed:
        require_underground(world)
        door = self.direction.of(world.hero.pos)
        require(world.level.terrain(door).closes, "no-door")
        require(moving.can_close(world, door), "door-blocked")

        def close(scene: Scene) -> None:
            moving.close(world, door)
            rounds.after_action(scene)

        return close

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, Direction)


class Search(Command, frozen=True):
    """A turn spent on the room that the hero is in (TIME-1)."""

    def plan(self, world: World) -> Deed:
        require_underground(world)
        require_peace(world)
        return _search


def _search(scene: Scene) -> None:
    if not rounds.take_a_turn(scene):
        return
    world, floor = scene.world, scene.world.floor
    room = floor.room_at(world.hero.pos)
    found = [
        cache
        for cache in floor.hidden
        if (room and room.holds(cache.pos)) or distance(cache.pos, world.hero.pos) <= 1
    ]
    for cache in found:
        floor.hidden.remove(cache)
        floor.items.append(Lying(cache.pos, cache.item))
        world.level.set_terrain(cache.pos, world.region.floor)
    scene.emit(events.Searched(tuple(what(cache.item) for cache in found)))


class Descend(Command, frozen=True):
    def plan(self, world: World) -> Deed:
        require_underground(world)
        require(world.hero.pos == world.floor.down, "no-stairs-down")
        require(not world.rooted(world.hero), "rooted")
        return lambda scene: journey.take_stairs(scene, descending=True)


class Ascend(Command, frozen=True):
    def plan(self, world: World) -> Deed:
        require_underground(world)
        require(world.hero.pos == world.floor.up, "no-stairs-up")
        require(not world.rooted(world.hero), "rooted")
        return lambda scene: journey.take_stairs(scene, descending=False)
