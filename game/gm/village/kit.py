"""The suggested kit: armour, company, a shield, a blade and a light, with slots to spare."""

from collections.abc import Callable

from game.engine import weapons
from game.engine.context import Context
from game.engine.things import inventories, who_carries
from game.gm import heirlooms
from game.gm.village import hiring, resting, restocking, shop
from game.gm.village.restocking import FEWEST_SPARE, SLOTS_TO_SPARE
from game.packs.definitions import Gear, ItemKind
from game.rules.rolls import Attribute
from game.world.state.creatures import Role
from game.world.state.items import Item
from game.world.world import World

_RESERVE = 5
"""Kept back from the armourer, for a hireling and a torch."""
_HEAVIEST = 2
_LIGHTS = 2
_OUTCLASSED, _CURIO, _SUPPLY, _USEFUL = range(4)
"""How much the hero needs a thing that is not in use."""


def outfit(context: Context) -> None:
    world, hero = context.world, context.world.hero
    if world.underground:
        _refit(context)
        return
    heirlooms.take_the_default(context)
    if not world.full_armor(hero):
        _raise_money_for_armor(context)
    armor = world.full_armor(hero) + weapons.favour(world, hero.item(hero.wearing))
    _buy(context, ItemKind.ARMOR, lambda gear: gear.armor - armor, _RESERVE)
    _hire(context)
    if not any(world.carried(member, ItemKind.LIGHT) for member in world.party):
        _buy(context, ItemKind.LIGHT, lambda gear: 1 if gear.for_supply else 0)
    weapon = hero.item(weapons.melee_weapon(world, hero).item)
    one_handed = weapon is None or world.gear(weapon).hands == 1
    if one_handed and not world.carried(hero, ItemKind.SHIELD):
        _buy(context, ItemKind.SHIELD, lambda _: 1)
    _arm_the_hero(context, weapons.melee_weapon(world, hero).damage + weapons.favour(world, weapon))
    while world.free_slots(hero) < SLOTS_TO_SPARE and _lighten(context, _SUPPLY):
        pass
    while world.free_slots(hero) < SLOTS_TO_SPARE - 1 and _lighten(context, _USEFUL):
        pass
    _buy_spare_lights(context)


def _arm_the_hero(context: Context, to_beat: int) -> None:
    def gain(gear: Gear) -> int:
        return gear.damage - to_beat if gear.hands == 1 and not gear.range else 0

    _buy(context, ItemKind.WEAPON, gain)


def _refit(context: Context) -> None:
    """By a hoist: the hero's arms and what was used up, and only then new hands and theirs."""
    world = context.world
    suits = [gear for gear in shop.wares(world) if gear.armor and gear.slots <= _HEAVIEST]
    suits.sort(key=lambda gear: -gear.armor)
    _armor_the_hero(context, suits)
    restocking.restock(context)
    if not world.carried(world.hero, ItemKind.WEAPON):
        _arm_the_hero(context, weapons.melee_weapon(world, world.hero).damage)
    if not world.hero.trait:  # One who goes alone hires only by choice.
        _hire(context)
    restocking.restock(context)
    for fighter in (h for h in who_carries.within_call(world) if h.role is Role.FIGHTER):
        for suit in suits:
            wanted = who_carries.would_improve(world, fighter, suit)
            affordable = shop.price(world, suit) <= world.hero.wealth // 2
            if wanted and affordable and who_carries.fits(world, fighter, suit):
                shop.buy(context, suit, fighter)


def _armor_the_hero(context: Context, suits: list[Gear]) -> None:
    """A better suit, or a new one for one that is spent and that no rest here can mend."""
    world, hero = context.world, context.world.hero
    old = hero.item(hero.wearing)
    points, dents = world.own_armor(hero)
    plain = old if old and who_carries.is_plain_arms(world.gear(old)) else None
    spent = plain if dents >= points and resting.why_no_rest(world) else None
    budget = hero.wealth if dents >= points else hero.wealth // 2
    for suit in suits:
        wanted = who_carries.would_improve(world, hero, suit) or (spent and suit.armor >= points)
        if not wanted or shop.price(world, suit) > budget:
            continue
        slots = suit.slots - (world.gear(spent).slots if spent else 0)
        while world.free_slots(hero) < slots + FEWEST_SPARE and _hand_over_a_supply(context):
            pass
        if world.free_slots(hero) >= slots + (0 if dents >= points else FEWEST_SPARE):
            if spent:
                shop.sell(context, hero, spent)
            shop.buy(context, suit, hero)
            return


def _hand_over_a_supply(context: Context) -> bool:
    world, hero = context.world, context.world.hero
    for item in world.carried(hero, ItemKind.SUPPLY):
        for hireling in who_carries.within_call(world):
            if who_carries.fits(world, hireling, world.gear(item)):
                inventories.hand_over(context, hero, hireling, item)
                return True
    return False


def _buy_spare_lights(context: Context) -> None:
    """For a hireling to carry, so that the Supplies need not all become torches."""
    world = context.world
    torches = [g for g in shop.wares(world) if g.kind is ItemKind.LIGHT and g.for_supply]
    carried = sum(len(world.carried(member, ItemKind.LIGHT)) for member in world.party)
    for torch in torches[:1] * max(0, _LIGHTS - carried):
        takers = [h for h in hiring.hirelings(world) if who_carries.fits(world, h, torch)]
        if takers and shop.price(world, torch) <= world.hero.wealth:
            shop.buy(context, torch, takers[0])


def _raise_money_for_armor(context: Context) -> None:
    """Sell what can be spared, but only if that buys armour."""
    world, hero = context.world, context.world.hero
    suits = [gear.price for gear in shop.wares(world) if gear.kind is ItemKind.ARMOR]
    need = min(suits, default=0) + _RESERVE
    spare = [
        item for item in _spare(world) if shop.offer(world, item) and _rank(world, item) < _SUPPLY
    ]
    if hero.wealth + sum(shop.offer(world, item) for item in spare) >= need:
        for item in sorted(spare, key=lambda item: (_rank(world, item), -world.worth(item))):
            if hero.wealth < need:
                shop.sell(context, hero, item)
                for ammo in _ammo_of(world, item):
                    shop.sell(context, hero, ammo)


def _buy(context: Context, kind: ItemKind, gain: Callable[[Gear], int], reserve: int = 0) -> None:
    """The affordable ware of this kind that gains most, if any gains at all."""
    world, hero = context.world, context.world.hero
    options = [
        gear
        for gear in shop.wares(world)
        if gear.kind is kind
        and gear.slots <= _HEAVIEST
        and gain(gear) > 0
        and shop.price(world, gear) <= hero.wealth - reserve
    ]
    if best := max(options, key=gain, default=None):
        while not who_carries.fits(world, hero, best) and _lighten(context, _USEFUL):
            pass
        if who_carries.fits(world, hero, best):
            shop.buy(context, best, hero)


def _hire(context: Context) -> None:
    """The ablest to fight; and with room for three, the cheapest to carry."""
    world = context.world
    while hiring.has_vacancy(world):
        affordable = [
            c
            for c in context.state.village.candidates
            if hiring.hiring_fee(world, c) < world.hero.wealth
        ]
        if not affordable:
            return
        roles = [hireling.role for hireling in hiring.hirelings(world)]
        last = len(roles) + 1 == world.hero.attributes[Attribute.WIL]
        if last and len(roles) >= 2 and Role.BEARER not in roles:
            hiring.hire(context, min(affordable, key=lambda c: c.skill), Role.BEARER)
        else:
            hiring.hire(context, max(affordable, key=lambda c: c.skill), Role.FIGHTER)


def _lighten(context: Context, most_needed: int) -> bool:
    """Put aside the least needed thing: a Supply with a hireling, and the rest in the chest."""
    world, hero = context.world, context.world.hero
    spare = [item for item in _spare(world) if _rank(world, item) <= most_needed]
    for item in spare:
        gear = world.gear(item)
        takers = [h for h in hiring.hirelings(world) if who_carries.fits(world, h, gear)]
        if gear.kind is not ItemKind.SUPPLY:
            inventories.drop(context, hero, item)
            for ammo in _ammo_of(world, item):
                inventories.drop(context, hero, ammo)
            return True
        if takers:
            inventories.hand_over(context, hero, takers[0], item)
            return True
    return False


def _ammo_of(world: World, weapon: Item) -> list[Item]:
    """The hero's Ammo that is no use now that this weapon is gone."""
    kind, own = world.gear(weapon).ammo, world.hero.inventory
    return [
        item for item in own if item.kind == kind and all(world.gear(i).ammo != kind for i in own)
    ]


def _spare(world: World) -> list[Item]:
    """What the hero can do without, least needed first."""
    hero = world.hero
    needed = [*weapons.grip(world, hero, weapons.melee_weapon(world, hero)), hero.wearing]
    needed += [item.id for item in world.carried(hero, ItemKind.LIGHT)[:1]]
    needed += [item.id for item in world.heirlooms]
    spare = [item for item in hero.inventory if item.id not in needed and world.gear(item).slots]
    return sorted(spare, key=lambda item: _rank(world, item))


def _rank(world: World, item: Item) -> int:
    """Ammo never goes before its weapon."""
    gear = world.gear(item)
    if gear.kind is ItemKind.AMMO:
        return _USEFUL + 1
    if gear.kind is ItemKind.SUPPLY:
        return _SUPPLY
    if who_carries.is_plain_arms(gear):
        return _OUTCLASSED
    dex, strength = (world.score(world.hero, x) for x in (Attribute.DEX, Attribute.STR))
    armed = any(world.gear(heirloom).range for heirloom in world.heirlooms)
    if gear.range and (armed or dex < strength):
        return _CURIO
    return _CURIO if gear.kind is ItemKind.CURIO else _USEFUL
