"""Handling things: the hero's own, and those of hirelings within call."""

from collections.abc import Iterable
from typing import Self

from game.engine import events
from game.engine.context import Context, what
from game.engine.things import inventories, supplies, who_carries
from game.gm import rounds
from game.gm.npcs import reaction
from game.gm.travel import keeper_bait
from game.gm.village import restocking
from game.packs.definitions import ItemKind
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    find_item,
    require,
    require_parting,
)
from game.play.commands.timing import ending_the_go, taking_ten_minutes
from game.rules.heirloom_styles import MOST_HEIRLOOMS
from game.world.porters import will_carry
from game.world.state.creatures import Creature, Follower
from game.world.state.floor import FloorItem
from game.world.state.items import Item
from game.world.world import World


class Take(Command, frozen=True, tag="take"):
    """From the floor underfoot, or in the village from the chest."""

    item: int

    def plan(self, world: World) -> Deed:
        lying = next((lying for lying in _within_reach(world) if lying.item.id == self.item), None)
        if lying is None:
            raise Refused("no-such-item")
        gear = world.gear(lying.item)
        full = world.is_heirloom(lying.item) and len(world.heirlooms) >= MOST_HEIRLOOMS
        require(not full, "too-many-heirlooms", most=MOST_HEIRLOOMS)
        carrier = who_carries.carrier_for(world, gear)
        if carrier is None:
            raise Refused("pack-full", slots=gear.slots)

        def take(context: Context) -> None:
            if not world.underground:
                context.state.village.chest.remove(lying.item)
                carrier.inventory.append(lying.item)
                context.emit(events.PickedUp(context.who(carrier), what(lying.item)))
                inventories.put_on_best(context, carrier)
                return
            inventories.pick_up(context, carrier, lying)
            if not context.state.fight:
                who_carries.share_out_arms(context)
            reaction.after_taking(context, lying)
            rounds.after_action(context)

        return take

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(lying.item.id) for lying in _within_reach(world))


def _within_reach(world: World) -> list[FloorItem]:
    if world.underground:
        return world.floor.items_at(world.hero.pos)
    return [FloorItem(world.hero.pos, item) for item in world.state.village.chest]


class Drop(Command, frozen=True, tag="drop"):
    """It takes no time, so that a slot can be freed for a push. Worn armour takes a turn.

    Armour with no points left is cut loose, and takes none.
    """

    item: int

    def plan(self, world: World) -> Deed:
        owner, item = _ours(world, self.item)
        buckled = item.id == owner.wearing and item.dents < world.gear(item).armor
        return taking_ten_minutes(world, self._drop) if buckled else self._drop(world)

    def _drop(self, world: World) -> Deed:
        owner, item = _ours(world, self.item)

        def drop(context: Context) -> None:
            if keeper_bait.goes_for_the_keeper(world, item):
                keeper_bait.throw_to_the_keeper(context, owner, item)
            else:
                inventories.drop(context, owner, item)
            if world.safe or world.gear(item).kind is ItemKind.WEAPON:
                restocking.strike_off(world, owner, item.kind)

        return drop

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
            return taking_ten_minutes(world, self._give)
        return ending_the_go(world, self._give(world))

    def _give(self, world: World) -> Deed:
        giver, item = _ours(world, self.item)
        taker = next(
            (
                m
                for m in who_carries.hero_and_those_in_call(world)
                if m.id == self.to and m is not giver
            ),
            None,
        )
        if taker is None:
            raise Refused("nobody-in-reach")
        gear = world.gear(item)
        willing = not isinstance(taker, Follower) or will_carry(taker.role, gear, world.state.prize)
        require(willing, "will-not-carry", name=taker.name)
        require(who_carries.fits(world, taker, gear), "no-room", name=taker.name)

        def give(context: Context) -> None:
            inventories.hand_over(context, giver, taker, item)
            if gear.kind is ItemKind.ARMOR:
                inventories.put_on_best(context, taker)

        return give

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (
            cls(item.id, m.id)
            for item in all_items(world)
            for m in who_carries.hero_and_those_in_call(world)
        )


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

        def trade(context: Context) -> None:
            supplies.trade_supply(context, owner, supply, gear)

        return trade

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(gear.id) for gear in world.content.items.values() if gear.for_supply)


class Repair(Command, frozen=True, tag="repair"):
    """GEAR-2."""

    item: int

    def plan(self, world: World) -> Deed:
        work = taking_ten_minutes(world, self._repair)

        def mend(context: Context) -> None:
            context.mending = True
            work(context)

        return mend

    def _repair(self, world: World) -> Deed:
        _, item = find_item(self.item, who_carries.hero_and_those_in_call(world))
        require(item.worn or item.dents, "not-damaged")
        owner, supply = _supply(world)
        return lambda context: supplies.repair(context, owner, supply, item)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(item.id) for item in all_items(world))


def all_items(world: World) -> list[Item]:
    return [
        item for member in who_carries.hero_and_those_in_call(world) for item in member.inventory
    ]


def _ours(world: World, item_id: int) -> tuple[Creature, Item]:
    owner, item = find_item(item_id, who_carries.hero_and_those_in_call(world))
    require_parting(world, owner, item)
    return owner, item


def _supply(world: World) -> tuple[Creature, Item]:
    if found := supplies.supply_at_hand(world):
        return found
    raise Refused("no-supply")
