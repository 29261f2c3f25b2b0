"""Handling things: the hero's own, and those of hirelings within call."""

from collections.abc import Iterable
from typing import Self

from game.engine import carrying, events
from game.engine.scene import Scene, what
from game.gm import reaction, rounds
from game.packs.definitions import ItemKind
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    find_item,
    require,
)
from game.play.commands.timing import as_an_action, taking_a_turn
from game.world.floor import Lying
from game.world.things import Creature, Follower, Item
from game.world.world import World


class Take(Command, frozen=True, tag="take"):
    """From the floor underfoot, or in the village from the chest."""

    item: int

    def plan(self, world: World) -> Deed:
        lying = next((lying for lying in _within_reach(world) if lying.item.id == self.item), None)
        if lying is None:
            raise Refused("no-such-item")
        gear = world.gear(lying.item)
        carrier = carrying.carrier_for(world, gear)
        if carrier is None:
            raise Refused("pack-full", slots=gear.slots)

        def take(scene: Scene) -> None:
            if not world.underground:
                scene.state.chest.remove(lying.item)
                carrier.pack.append(lying.item)
                scene.emit(events.PickedUp(scene.who(carrier), what(lying.item)))
                carrying.don_best(scene, carrier)
                return
            carrying.pick_up(scene, carrier, lying)
            reaction.after_taking(scene, lying)
            rounds.after_action(scene)

        return take

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(lying.item.id) for lying in _within_reach(world))


def _within_reach(world: World) -> list[Lying]:
    if world.underground:
        return world.floor.items_at(world.hero.pos)
    return [Lying(world.hero.pos, item) for item in world.state.chest]


class Drop(Command, frozen=True, tag="drop"):
    """It takes no time, so that a slot can be freed for a push. Worn armour takes a turn."""

    item: int

    def plan(self, world: World) -> Deed:
        owner, item = _ours(world, self.item)
        return taking_a_turn(world, self._drop) if item.id == owner.wearing else self._drop(world)

    def _drop(self, world: World) -> Deed:
        owner, item = _ours(world, self.item)
        return lambda scene: carrying.drop(scene, owner, item)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(item.id) for item in all_items(world))


class Give(Command, frozen=True, tag="give"):
    """Between the hero and hirelings, either way."""

    item: int
    to: int

    def plan(self, world: World) -> Deed:
        _, item = _ours(world, self.item)
        if world.gear(item).kind is ItemKind.ARMOR:
            return taking_a_turn(world, self._give)
        return as_an_action(world, self._give(world))

    def _give(self, world: World) -> Deed:
        giver, item = _ours(world, self.item)
        taker = next(
            (m for m in carrying.handlers(world) if m.id == self.to and m is not giver), None
        )
        if taker is None:
            raise Refused("nobody-in-reach")
        gear = world.gear(item)
        willing = not isinstance(taker, Follower) or carrying.will_carry(world, taker, gear)
        require(willing, "will-not-carry", name=taker.name)
        require(carrying.fits(world, taker, gear), "no-room", name=taker.name)

        def give(scene: Scene) -> None:
            carrying.hand_over(scene, giver, taker, item)
            if gear.kind is ItemKind.ARMOR:
                carrying.don_best(scene, taker)

        return give

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(item.id, m.id) for item in all_items(world) for m in carrying.handlers(world))


class Trade(Command, frozen=True, tag="trade"):
    """A Supply for a simple item, at any moment (GEAR-1)."""

    gear: str

    def plan(self, world: World) -> Deed:
        gear = world.content.items.get(self.gear)
        if gear is None or not gear.for_supply:
            raise Refused("not-for-a-supply")
        owner, supply = _supply(world)
        room = world.free_slots(owner) + world.gear(supply).slots
        require(gear.slots <= room, "pack-full", slots=gear.slots)

        def trade(scene: Scene) -> None:
            carrying.trade_supply(scene, owner, supply, gear)

        return trade

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(gear.id) for gear in world.content.items.values() if gear.for_supply)


class Repair(Command, frozen=True, tag="repair"):
    """GEAR-2."""

    item: int

    def plan(self, world: World) -> Deed:
        return taking_a_turn(world, self._repair)

    def _repair(self, world: World) -> Deed:
        _, item = find_item(self.item, carrying.handlers(world))
        require(item.worn or item.dents, "not-damaged")
        owner, supply = _supply(world)
        return lambda scene: carrying.repair(scene, owner, supply, item)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(item.id) for item in all_items(world))


def all_items(world: World) -> list[Item]:
    return [item for member in carrying.handlers(world) for item in member.pack]


def _ours(world: World, item_id: int) -> tuple[Creature, Item]:
    owner, item = find_item(item_id, carrying.handlers(world))
    require(not item.personal, "personal", name=owner.name)
    return owner, item


def _supply(world: World) -> tuple[Creature, Item]:
    if found := carrying.supply_at_hand(world):
        return found
    raise Refused("no-supply")
