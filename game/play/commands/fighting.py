"""The hero's attacks."""

from collections.abc import Iterable, Iterator
from typing import Self

from game.engine import weapons
from game.engine.actions import attacks, shoving
from game.engine.weapons import Weapon
from game.packs.definitions import ItemKind
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    find_item,
    find_monster,
    require,
    require_pushes,
)
from game.play.commands.timing import as_an_action
from game.world.grid.geometry import distance
from game.world.sight import monsters_in_sight
from game.world.state.creatures import Monster
from game.world.state.items import Item
from game.world.world import World


class Strike(Command, frozen=True, tag="strike"):
    target: int
    push: int = 0

    def plan(self, world: World) -> Deed:
        foe = find_monster(world, self.target)
        require(distance(world.hero.pos, foe.pos) == 1, "out-of-reach")
        return _attack(world, foe, weapons.melee_weapon(world, world.hero, foe), self.push)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(target, push) for target, push in _aims(world))


class Shove(Command, frozen=True, tag="shove"):
    target: int
    push: int = 0

    def plan(self, world: World) -> Deed:
        foe = find_monster(world, self.target)
        require(distance(world.hero.pos, foe.pos) == 1, "out-of-reach")
        require(world.can_be_moved(foe), "immovable")
        _require_able(world, foe, self.push)
        return as_an_action(
            world, lambda context: shoving.shove(context, world.hero, foe, self.push)
        )

    def chance(self, world: World) -> float | None:
        foe = find_monster(world, self.target)
        return shoving.chance(shoving.terms(world, world.hero, foe), self.push)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(target, push) for target, push in _aims(world))


class Shoot(Command, frozen=True, tag="shoot"):
    target: int
    push: int = 0

    def plan(self, world: World) -> Deed:
        foe, hero = find_monster(world, self.target), world.hero
        ranges = [world.gear(item).range for item in world.carried(hero, ItemKind.WEAPON)]
        require(any(ranges), "no-ranged-weapon")
        require(weapons.ranged_weapon(world, hero), "no-ammo")
        arm = weapons.ranged_weapon(world, hero, distance(hero.pos, foe.pos))
        if arm is None:
            raise Refused("out-of-range", reach=max(ranges))
        return _attack(world, foe, arm, self.push)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(target, push) for target, push in _aims(world))


class Throw(Command, frozen=True, tag="throw"):
    item: int
    target: int
    push: int = 0

    def plan(self, world: World) -> Deed:
        foe, hero = find_monster(world, self.target), world.hero
        _, item = find_item(self.item, [hero])
        require(throwable(world, item), "cannot-throw")
        arm = weapons.as_thrown(world, item)
        require(distance(hero.pos, foe.pos) <= arm.range, "out-of-range", reach=arm.range)
        return _attack(world, foe, arm, self.push)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        made_for_it = [item for item in world.hero.inventory if world.gear(item).thrown]
        return (cls(item.id, *aim) for item in made_for_it for aim in _aims(world))


def throwable(world: World, item: Item) -> bool:
    gear = world.gear(item)
    return item.id != world.hero.wearing and not gear.cursed and (gear.thrown or gear.slots == 1)


def _aims(world: World) -> Iterator[tuple[int, int]]:
    return ((monster.id, push) for monster in monsters_in_sight(world) for push in (0, 1))


def _require_able(world: World, foe: Monster, pushes: int) -> None:
    hero = world.hero
    require(not world.in_sanctuary(hero.pos), "sanctuary")
    require(foe.id not in world.swayers(hero, by_fear=False), "charmed")
    require_pushes(world, pushes)


def _attack(world: World, foe: Monster, arm: Weapon, pushes: int) -> Deed:
    _require_able(world, foe, pushes)
    return as_an_action(
        world, lambda context: attacks.attack(context, world.hero, foe, arm, pushes)
    )
