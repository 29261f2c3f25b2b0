"""Using things: armour, lights, scrolls, tools and whatever is magic."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Self

from game.engine import events, weapons
from game.engine.actions import casting
from game.engine.context import Context, what
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.places import terrain_changes
from game.engine.things import inventories, light, who_carries
from game.gm.npcs import noticing
from game.packs.definitions import ItemKind
from game.packs.effects import Recipient, Stress
from game.packs.occasions import Occasion
from game.packs.powers import Power, Target
from game.play.commands.aiming import NOWHERE, aim, chosen, reach, require_in_sight, typical_aims
from game.play.commands.base import Command, Deed, Refused, find_item, require, require_underground
from game.play.commands.fighting import throwable
from game.play.commands.inventory import all_items
from game.play.commands.timing import as_an_action, taking_ten_minutes
from game.rules.gear import THROW_RANGE
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.sight import monsters_in_sight
from game.world.state.creatures import Creature, Delay, Monster
from game.world.state.items import Item, strain_of
from game.world.world import World

_STARTLED_GOES = 2
"""What a disguised monster loses when something is tossed at it (WITS-6)."""


def power_of(world: World, item: Item) -> Power | None:
    return world.content.spells[item.spell] if item.spell else world.gear(item).use


class Use(Command, frozen=True, tag="use"):
    """Put on armour, load Ammo, light or cover a light, read a scroll, or work a thing's power.

    A light's power must be aimed, and armour's needs it to be worn.
    Unknown magic is simply tried, on the hero or on the nearest creature as suits it (MAGIC-7).
    """

    item: int
    x: int = NOWHERE
    y: int = NOWHERE
    option: str = ""

    def plan(self, world: World) -> Deed:
        owner, item = find_item(self.item, who_carries.hero_and_those_in_call(world))
        kind = world.gear(item).kind
        if kind is ItemKind.ARMOR and not (item.id == owner.wearing and power_of(world, item)):
            return taking_ten_minutes(world, self._don)
        if kind is ItemKind.AMMO:
            return _load(world, owner, item)
        require(kind is ItemKind.LIGHT or power_of(world, item) or item.secret, "no-use")
        require_underground(world)
        if item.secret:
            return as_an_action(world, lambda context: _try_out(context, owner, item))
        aimed = power_of(world, item) and (self.x, self.y) != (NOWHERE, NOWHERE)
        if kind is not ItemKind.LIGHT or aimed:
            return as_an_action(world, _work(world, owner, item, (self.x, self.y), self.option))
        require(item.lit or light.can_be_lit(world, item), "no-fuel")

        def toggle(context: Context) -> None:
            context.state.doused = item.lit
            (light.cover if item.lit else light.set_alight)(context, owner, item)

        return as_an_action(world, toggle)

    def _don(self, world: World) -> Deed:
        owner, suit = find_item(self.item, who_carries.hero_and_those_in_call(world))
        require(suit.id != owner.wearing, "already-worn")
        worn = owner.item(owner.wearing)
        require(not (worn and world.gear(worn).cursed), "cursed")
        return lambda context: inventories.put_on(context, owner, suit)

    def reach(self, world: World) -> list[Pos]:
        power = power_of(world, find_item(self.item, world.party)[1])
        return reach(world, power, (self.x, self.y)) if power else []

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        for item in all_items(world):
            power = power_of(world, item)
            for at in typical_aims(world, power) if power else [(NOWHERE, NOWHERE)]:
                yield cls(item.id, *at)


def _load(world: World, owner: Creature, ammo: Item) -> Deed:
    """It takes no time (GEAR-7)."""
    hero, kind = world.hero, world.gear(ammo).counts_as or ammo.kind
    arms = [item for item in hero.inventory if world.gear(item).ammo == kind]
    require(owner is hero and arms, "no-ranged-weapon")
    next_shot = weapons.ammo_for(world, hero, arms[0])
    require(next_shot and next_shot.kind != ammo.kind, "already-loaded")

    def load(context: Context) -> None:
        for item in hero.inventory:
            item.loaded = item is ammo
        context.emit(events.AmmoLoaded(what(ammo)))

    return load


def _work(world: World, owner: Creature, item: Item, at: Pos, option: str = "") -> Deed:
    """Whoever has it in their pack, it is the hero who uses it."""
    power, gear, hero = power_of(world, item), world.gear(item), world.hero
    assert power is not None
    strain = strain_of(gear, item)
    require(gear.uses is None or item.used < gear.uses, "resting" if gear.each_fight else "spent")
    require(world.free_slots(hero) >= strain + _stress_cost(power), "no-slot-for-stress")
    require(not (item.spell and world.traits(hero).mute), "mute")
    x = casting.spell_x(world, hero)
    at, option = aim(world, power, at, x), chosen(power, option)

    def work(context: Context) -> None:
        gone = inventories.use_up(world, owner, item)
        if item.spell:
            casting.release(context, hero, world.content.spells[item.spell], at, option)
            return
        context.emit(events.Used(context.who(hero), what(item)))
        if strain:
            hero.stress += strain
            context.emit(events.Stressed(context.who(hero), strain))
        context.occur(Occasion.USE, hero, item=item)
        powers.invoke(EffectContext(context, hero, item.kind, at, x, option=option), power)
        if gone and item.used > 1:
            context.emit(events.Spent(what(item)))

    return work


def _stress_cost(power: Power) -> int:
    own = (e for e in power.effects if isinstance(e, Stress) and e.who is Recipient.SELF)
    return sum(effect.amount.highest for effect in own)


def _try_out(context: Context, owner: Creature, item: Item) -> None:
    world, hero = context.world, context.world.hero
    inventories.identify(context, item)
    if (power := power_of(world, item)) is None:
        return
    others = sorted(monsters_in_sight(world), key=lambda monster: distance(monster.pos, hero.pos))
    with suppress(Refused):
        if others or power.target is Target.SELF:
            _work(world, owner, item, others[0].pos if others else hero.pos)(context)
            return
    # It goes off all the same, to no purpose.
    context.emit(events.Used(context.who(hero), what(item)))
    inventories.use_up(world, owner, item)


class Test(Command, frozen=True, tag="test"):
    """A careful turn shows what a magic item does, and spends nothing (MAGIC-7)."""

    item: int

    def plan(self, world: World) -> Deed:
        return taking_ten_minutes(world, self._test)

    def _test(self, world: World) -> Deed:
        _, item = find_item(self.item, who_carries.hero_and_those_in_call(world))
        require(item.secret, "already-known")
        return lambda context: inventories.identify(context, item)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(item.id) for item in all_items(world))


class Toss(Command, frozen=True, tag="toss"):
    """Onto a tile: a torch into the dark or the oil, or bait behind you."""

    item: int
    x: int
    y: int

    def plan(self, world: World) -> Deed:
        require_underground(world)
        _, item = find_item(self.item, [world.hero])
        at = (self.x, self.y)
        require(throwable(world, item), "cannot-throw")
        require_in_sight(world, at, THROW_RANGE)
        require(world.map.open[at], "blocked")

        def toss(context: Context) -> None:
            world.hero.remove(item)
            context.emit(events.Tossed(what(item)))
            terrain_changes.land(context, item, at, world.hero)
            if isinstance(hit := world.creature_at(at), Monster) and hit.mind.masked:
                hit.mind.lose_goes(_STARTLED_GOES, Delay.REELING)
                noticing.spring(context, hit)

        return as_an_action(world, toss)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        beside = list(neighbours(world.hero.pos))[:2] if world.underground else []
        return (cls(item.id, *at) for item in world.hero.inventory if item.lit for at in beside)
