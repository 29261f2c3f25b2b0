"""Getting about underground."""

from collections.abc import Iterable
from typing import Self

import numpy as np

from game.engine import events, mechanisms
from game.engine.context import Context, what
from game.engine.counted_effects import save_edge
from game.engine.places import doors, moving, revealing
from game.engine.things import inventories
from game.gm import rounds
from game.gm.ai.followers import out_of_the_doorway
from game.gm.npcs import reaction
from game.gm.travel import journeys, winches
from game.packs.definitions import Bar
from game.play.commands.base import (
    Command,
    Deed,
    require,
    require_peace,
    require_underground,
)
from game.play.commands.fighting import Strike
from game.rules.rolls import success_chance
from game.world.as_known import terrain_as_known
from game.world.grid.geometry import Direction, Pos
from game.world.grid.masks import grown
from game.world.grid.paths import window
from game.world.state.creatures import Follower, Monster, Mood
from game.world.state.encounters import Phase
from game.world.world import World


class Step(Command, frozen=True, tag="step"):
    """Into a foe it strikes, into a door it opens, and with anyone else it changes places."""

    direction: Direction

    def plan(self, world: World) -> Deed:
        require_underground(world)
        to = self.direction.of(world.hero.pos)
        other = world.creature_at(to)
        barring = other if isinstance(other, Monster) and bars_the_way(world, other) else None
        if barring and not world.in_sanctuary(world.hero.pos):
            return Strike(barring.id).plan(world)
        if isinstance(other, Monster) and not world.in_sanctuary(world.hero.pos):
            require(world.can_be_moved(other), "immovable")
            require(not reaction.stands_its_ground(world, other), "will-not-budge")
        terrain = terrain_as_known(world, to)
        require(not terrain.solid, "blocked")
        require(terrain.barred in (None, Bar.HELD) or mechanisms.key_for(world, to), "barred")
        require(not world.rooted(world.hero), "rooted")
        require(not moving.too_afraid(world, to), "afraid")
        require(not moving.too_angry(world, to), "berserk")

        def step(context: Context) -> None:
            # Nothing can be struck from a sanctuary, so nothing may keep the hero shut in one.
            if isinstance(other, Monster) and world.in_sanctuary(world.hero.pos):
                moving.make_room(world, to)
            _walk(context, to)

        return step

    def chance(self, world: World) -> float | None:
        """Of the save, before any push, against what lies there."""
        power = terrain_as_known(world, self.direction.of(world.hero.pos)).enter
        if power is None or power.save is None:
            return None
        return success_chance(
            world.score(world.hero, power.save), save_edge(world, world.hero, power).net
        )

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, Direction)


def bars_the_way(world: World, monster: Monster) -> bool:
    return not world.peaceful(monster) and monster.mind.mood is not Mood.FLEEING


def _walk(context: Context, to: Pos) -> None:
    world, hero = context.world, context.world.hero
    if key := mechanisms.key_for(world, to):
        mechanisms.unlock(context, to, key)
    elif world.map.terrain(to).barred:
        doors.unbar(world, to)
    else:
        if any(to in (x.door, x.exit) and x.phase is Phase.UNMET for x in world.floor.stagings):
            doors.unbar(world, to)  # To open an encounter's door is to stand at its threshold.
        moving.step(context, hero, moving.stagger(context, hero) or to)
    moving.choose_grip(world, hero)
    for lying in world.floor.items_at(hero.pos):
        gear = world.gear(lying.item)
        token = gear.token_of and not (gear.slots or lying.dropped)
        pocketed = inventories.is_coin(gear) or gear.is_key or token
        if pocketed and not (lying.choice or reaction.claimed(world, lying)):
            inventories.pick_up(context, hero, lying)
            reaction.after_taking(context, lying)
    rounds.after_step(context)


class Wait(Command, frozen=True, tag="wait"):
    def plan(self, world: World) -> Deed:
        require_underground(world)
        return rounds.after_action


class Close(Command, frozen=True, tag="close"):
    """A follower in the doorway steps clear first, if there is room."""

    direction: Direction

    def plan(self, world: World) -> Deed:
        require_underground(world)
        door = self.direction.of(world.hero.pos)
        require(world.map.terrain(door).closes, "no-door")
        other = world.creature_at(door)
        spot = out_of_the_doorway(world, other) if isinstance(other, Follower) else None
        require((spot or not other) and not world.floor.items_at(door), "door-blocked")

        def close(context: Context) -> None:
            if other and spot:
                moving.step(context, other, spot)
            moving.close(world, door)
            rounds.after_action(context)

        return close

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, Direction)


class Search(Command, frozen=True, tag="search"):
    """A turn spent on the room that the hero is in (TIME-1)."""

    def plan(self, world: World) -> Deed:
        require_underground(world)
        require_peace(world)
        return _search


def _search(context: Context) -> None:
    if not rounds.take_ten_minutes(context):
        return
    world = context.world
    searched = np.zeros(world.map.shape, np.bool_)
    searched[window(world.hero.pos, 1)] = True
    if room := world.floor.room_at(world.hero.pos):
        searched[room.area] = True
    world.floor.learn(pos for pos in world.map.faint if searched[pos])
    caches, secret_doors = revealing.uncover(world, grown(searched))
    context.emit(events.Searched(tuple(what(cache.item) for cache in caches), secret_doors))


class Descend(Command, frozen=True, tag="descend"):
    """By the stairs, or by a shaft that the hero can stand on: a roped one, or while floating."""

    def plan(self, world: World) -> Deed:
        require_underground(world)
        here = world.hero.pos
        shaft = world.map.terrain(here).descends and world.floor.down
        require(shaft or here == world.floor.down, "no-stairs-down")
        require(not world.rooted(world.hero), "rooted")
        if shaft:
            return journeys.drop_down
        return lambda context: journeys.take_stairs(context, descending=True)


class Ascend(Command, frozen=True, tag="ascend"):
    """By the stairs, or by a mended winch all the way to the surface."""

    def plan(self, world: World) -> Deed:
        require_underground(world)
        winch = winches.underfoot(world)
        require(winch or world.hero.pos == world.floor.up, "no-stairs-up")
        require(world.state.depth > 1 or not world.mode.one_way, "no-way-back")
        require(not world.rooted(world.hero), "rooted")
        if winch:
            return journeys.surface
        return lambda context: journeys.take_stairs(context, descending=False)
