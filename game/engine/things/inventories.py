"""Moving items into, out of and between inventories, and putting them to use (SLOT)."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.places import terrain_changes
from game.engine.weapons import favour
from game.packs.definitions import Gear, Heirloom, ItemKind
from game.packs.occasions import Occasion
from game.world.state.creatures import Creature, Hero, Monster
from game.world.state.floor import FloorItem
from game.world.state.items import Item
from game.world.world import World


def is_coin(gear: Gear) -> bool:
    return gear.kind is ItemKind.TREASURE and gear.slots == 0


def pick_up(context: Context, creature: Creature, lying: FloorItem) -> None:
    item = lying.item
    context.world.floor.items.remove(lying)
    if isinstance(creature, Hero) and is_coin(context.world.gear(item)):
        creature.gold += item.value
        creature.coin += item.value
    else:
        stow(creature, item)
    context.show(creature, events.PickedUp(context.who(creature), what(item)))
    take_effect(context, creature, item)
    context.occur(Occasion.TAKE, creature, item=item)
    if lying.choice:
        _withdraw_the_rest(context, lying)


def take_effect(context: Context, creature: Creature, item: Item) -> None:
    """What a thing does on coming into a pack, or on becoming known there."""
    gear = context.world.gear(item)
    if isinstance(gear, Heirloom):
        teach(context, creature, gear.teaches)
    if gear.cursed:
        context.show(creature, events.CurseTook(context.who(creature), what(item)))
        if gear.kind is ItemKind.ARMOR:
            creature.wearing = item.id


def teach(context: Context, creature: Creature, spells: tuple[str, ...]) -> None:
    for spell in spells:
        if isinstance(creature, Hero) and spell not in creature.spells:
            creature.spells.append(spell)
            context.emit(events.Taught(spell))


def _withdraw_the_rest(context: Context, chosen: FloorItem) -> None:
    floor = context.world.floor
    room = floor.room_at(chosen.pos)
    if rest := [x for x in floor.items if x.choice and floor.room_at(x.pos) is room]:
        floor.forget(rest)
        context.emit(events.Withdrawn(len(rest)))


def stow(creature: Creature, item: Item) -> None:
    """Nobody carries two flames."""
    item.lit = item.lit and not any(other.lit for other in creature.inventory)
    creature.inventory.append(item)


def drop(context: Context, creature: Creature, item: Item, *, forced: bool = False) -> None:
    """In the village, whatever is put down goes into the chest at the inn."""
    creature.remove(item)
    if context.world.underground:
        context.show(creature, events.Dropped(context.who(creature), what(item), forced))
        terrain_changes.land(context, item, creature.pos, creature)
    else:
        context.state.village.chest.append(item)
        context.emit(events.Stored(what(item)))


def hand_over(context: Context, giver: Creature, taker: Creature, item: Item) -> None:
    giver.remove(item)
    stow(taker, item)
    context.emit(events.Handed(context.who(giver), context.who(taker), what(item)))


def loose_items(world: World, creature: Creature) -> list[Item]:
    """What is not held, worn or burning. The prize, heirlooms and the cursed are never lost so."""
    return [
        item
        for item in creature.inventory
        if item.id not in (*creature.held, creature.wearing)
        and not item.lit
        and not (world.is_prize(item) or world.is_heirloom(item) or world.gear(item).cursed)
        and world.gear(item).slots
    ]


def drop_overflow(context: Context, creature: Creature) -> None:
    """An overfull pack loses its least valuable loose item until it fits (SLOT-3)."""
    world = context.world
    if type(creature) is Monster or world.free_slots(creature) >= 0:
        return
    while _overfull(world, creature):
        others = [item for item in creature.inventory if not world.is_prize(item)]
        others = [item for item in others if world.gear(item).slots] or others
        item = min(
            loose_items(world, creature) or others,
            key=lambda item: (world.gear(item).cursed, world.is_heirloom(item), world.worth(item)),
        )
        drop(context, creature, item, forced=True)


def _overfull(world: World, creature: Creature) -> bool:
    """Stress past the last slot is lost. What is dropped may have been giving slots."""
    if isinstance(creature, Hero):
        stuck = (x for x in creature.inventory if world.is_prize(x) or world.gear(x).cursed)
        kept = sum(world.gear(item).slots for item in stuck)
        creature.stress = min(creature.stress, max(0, world.slots(creature) - kept))
    return world.free_slots(creature) < 0


def use_up(world: World, owner: Creature, item: Item) -> bool:
    """Spend one use. True if the item is then gone."""
    gear = world.gear(item)
    item.used += gear.uses is not None or gear.strain
    if gone := item.used == gear.uses and not gear.comes_back:
        owner.remove(item)
    return gone


def renew(world: World) -> None:
    """When a fight ends, or a turn passes without one."""
    for item in (item for member in world.party for item in member.inventory):
        if item.used and world.gear(item).counts_by_the_fight:
            item.used = 0


def identify(context: Context, item: Item) -> None:
    """A magic item becomes known for what it is (MAGIC-7)."""
    if item.secret:
        guise = what(item)
        item.kind, item.secret = item.secret, ""
        context.emit(events.Identified(guise, what(item)))
        for owner in (x for x in context.world.party if item in x.inventory):
            take_effect(context, owner, item)


def put_on(context: Context, creature: Creature, suit: Item) -> None:
    identify(context, suit)
    creature.wearing = suit.id
    context.emit(events.Donned(context.who(creature), what(suit)))


def put_on_best(context: Context, creature: Creature) -> None:
    """Put on the best armour carried, where there is time to."""
    world = context.world
    suits = world.carried(creature, ItemKind.ARMOR)
    merits = {suit.id: world.gear(suit).armor + favour(world, suit) for suit in suits}
    best = max(suits, key=lambda suit: (merits[suit.id], world.is_heirloom(suit)), default=None)
    if best and merits[best.id] > merits.get(creature.wearing or 0, world.own_armor(creature)[0]):
        put_on(context, creature, best)
