"""Moving items between packs and the floor, and what a Supply can do (SLOT, GEAR-1, GEAR-2)."""

from game.engine import events, ground, hands
from game.engine.scene import Scene, what
from game.packs.definitions import Gear, ItemKind
from game.rules.gear import ARMOR_PER_SUPPLY
from game.world import make
from game.world.floor import Lying
from game.world.geometry import distance
from game.world.things import Creature, Follower, Hero, Item, Monster, Role
from game.world.world import World

WITHIN_CALL = 5
"""How far off a hireling can be and still take or hand over a thing."""


def fits(world: World, creature: Creature, gear: Gear) -> bool:
    return gear.slots <= world.free_slots(creature)


def within_call(world: World) -> list[Follower]:
    """The hirelings who can be handed something. In a fight they must be beside the hero."""
    reach = 1 if world.state.fight else WITHIN_CALL
    return [
        follower
        for follower in world.state.followers
        if follower.role is not Role.PET
        and (not world.underground or distance(follower.pos, world.hero.pos) <= reach)
    ]


def handlers(world: World) -> list[Creature]:
    """Everyone whose pack the hero can get at, the hero first."""
    return [world.hero, *within_call(world)]


def will_carry(world: World, follower: Follower, gear: Gear) -> bool:
    """Only bearers carry treasure, and nobody but the hero touches what is uncanny."""
    if gear.uncanny or gear.id == world.state.prize or gear.is_key:
        return False
    return follower.role is Role.BEARER or gear.kind is not ItemKind.TREASURE


def carrier_for(world: World, gear: Gear) -> Creature | None:
    """Who takes a new item: a bearer first if it is treasure, and otherwise the hero first.

    Arms and armour that would not better the hero go to a fighter whom they would.
    """
    if not betters(world, world.hero, gear) and not gear.magic:
        for follower in within_call(world):
            suits = follower.role is Role.FIGHTER and betters(world, follower, gear)
            if suits and will_carry(world, follower, gear) and fits(world, follower, gear):
                return follower
    bearers: list[Creature] = [
        follower
        for follower in within_call(world)
        if follower.role is Role.BEARER and will_carry(world, follower, gear)
    ]
    loot = gear.kind is ItemKind.TREASURE and gear.slots > 0
    order = [*bearers, world.hero] if loot else [world.hero, *bearers]
    return next((creature for creature in order if fits(world, creature, gear)), None)


def betters(world: World, member: Creature, gear: Gear) -> bool:
    if gear.kind is ItemKind.WEAPON and not gear.range:
        return gear.damage > hands.melee_arm(world, member).damage
    if gear.kind is ItemKind.SHIELD:
        return not world.carried(member, ItemKind.SHIELD)
    return gear.armor > world.full_armor(member)


def is_coin(gear: Gear) -> bool:
    return gear.kind is ItemKind.TREASURE and gear.slots == 0


def pick_up(scene: Scene, creature: Creature, lying: Lying) -> None:
    item = lying.item
    scene.world.floor.items.remove(lying)
    if isinstance(creature, Hero) and is_coin(scene.world.gear(item)):
        creature.gold += item.value
        creature.coin += item.value
    else:
        stow(creature, item)
    scene.show(creature, events.PickedUp(scene.who(creature), what(item)))
    if lying.choice:
        _withdraw_the_rest(scene, lying)


def _withdraw_the_rest(scene: Scene, chosen: Lying) -> None:
    floor = scene.world.floor
    room = floor.room_at(chosen.pos)
    if rest := [x for x in floor.items if x.choice and floor.room_at(x.pos) is room]:
        floor.forget(rest)
        scene.emit(events.Withdrawn(len(rest)))


def stow(creature: Creature, item: Item) -> None:
    """Nobody carries two flames."""
    item.lit = item.lit and not any(other.lit for other in creature.pack)
    creature.pack.append(item)


def drop(scene: Scene, creature: Creature, item: Item, *, forced: bool = False) -> None:
    """In the village, whatever is put down goes into the chest at the inn."""
    creature.remove(item)
    if scene.world.underground:
        scene.show(creature, events.Dropped(scene.who(creature), what(item), forced))
        ground.land(scene, item, creature.pos)
    else:
        scene.state.chest.append(item)
        scene.emit(events.Stored(what(item)))


def hand_over(scene: Scene, giver: Creature, taker: Creature, item: Item) -> None:
    giver.remove(item)
    stow(taker, item)
    scene.emit(events.Handed(scene.who(giver), scene.who(taker), what(item)))


def loose_items(world: World, creature: Creature) -> list[Item]:
    """What is not held, worn or burning, and is not the prize, which must never be lost."""
    return [
        item
        for item in creature.pack
        if item.id not in (*creature.held, creature.wearing)
        and not item.lit
        and not world.is_prize(item)
        and world.gear(item).slots
    ]


def shed(scene: Scene, creature: Creature) -> None:
    """An overfull pack loses its least valuable loose item until it fits (SLOT-3)."""
    world = scene.world
    if type(creature) is Monster or world.free_slots(creature) >= 0:
        return
    while _overfull(world, creature):
        others = [item for item in creature.pack if not world.is_prize(item)]
        item = min(loose_items(world, creature) or others, key=world.worth)
        drop(scene, creature, item, forced=True)


def _overfull(world: World, creature: Creature) -> bool:
    """Stress past the last slot is lost. What is dropped may have been giving slots."""
    if isinstance(creature, Hero):
        kept = sum(world.gear(item).slots for item in creature.pack if world.is_prize(item))
        creature.stress = min(creature.stress, world.slots(creature) - kept)
    return world.free_slots(creature) < 0


def use_up(world: World, owner: Creature, item: Item) -> bool:
    """Spend one use. True if the item is then gone."""
    gear = world.gear(item)
    item.used += gear.uses is not None
    if gone := item.used == gear.uses and not gear.daily:
        owner.remove(item)
    return gone


def unmask(scene: Scene, item: Item) -> None:
    """A magic item becomes known for what it is (MAGIC-7)."""
    if item.secret:
        guise = what(item)
        item.kind, item.secret = item.secret, ""
        scene.emit(events.Identified(guise, what(item)))


def don(scene: Scene, creature: Creature, suit: Item) -> None:
    unmask(scene, suit)
    creature.wearing = suit.id
    scene.emit(events.Donned(scene.who(creature), what(suit)))


def don_best(scene: Scene, creature: Creature) -> None:
    """Put on the best armour carried, where there is time to."""
    world = scene.world
    suits = world.carried(creature, ItemKind.ARMOR)
    best = max(suits, key=lambda suit: world.gear(suit).armor, default=None)
    if best and world.gear(best).armor > world.full_armor(creature):
        don(scene, creature, best)


def supply_at_hand(world: World) -> tuple[Creature, Item] | None:
    """The hero's own Supply goes first, which frees a slot."""
    for member in handlers(world):
        if supplies := world.carried(member, ItemKind.SUPPLY):
            return member, supplies[0]
    return None


def trade_supply(scene: Scene, owner: Creature, supply: Item, gear: Gear) -> Item:
    """GEAR-1."""
    owner.remove(supply)
    item = make.item(scene.state, gear)
    owner.pack.append(item)
    scene.emit(events.SupplyTraded(scene.who(owner), what(item)))
    shed(scene, owner)
    return item


def repair(scene: Scene, owner: Creature, supply: Item, item: Item) -> None:
    """GEAR-2."""
    owner.remove(supply)
    item.worn = False
    item.dents = max(0, item.dents - ARMOR_PER_SUPPLY)
    scene.emit(events.Repaired(scene.who(scene.world.hero), what(item)))
