"""Who in the party is within reach of the hero, and who takes a new thing (SLOT)."""

from game.engine import weapons
from game.engine.context import Context
from game.engine.things import inventories
from game.packs.definitions import Gear, ItemKind, RuleTag
from game.packs.effects import Heal
from game.world.grid.geometry import distance
from game.world.porters import calling_distance, will_carry
from game.world.state.creatures import Creature, Follower, Role
from game.world.state.items import Item
from game.world.world import World


def fits(world: World, creature: Creature, gear: Gear) -> bool:
    return gear.slots <= world.free_slots(creature)


def within_call(world: World) -> list[Follower]:
    """The hirelings who can be handed something. In a fight they must be beside the hero."""
    reach = calling_distance(in_a_fight=bool(world.state.fight))
    return [
        follower
        for follower in world.state.followers
        if follower.role is not Role.PET
        and (not world.underground or distance(follower.pos, world.hero.pos) <= reach)
    ]


def hero_and_those_in_call(world: World) -> list[Creature]:
    """Everyone whose pack the hero can get at, the hero first."""
    return [world.hero, *within_call(world)]


def carrier_for(world: World, gear: Gear) -> Creature | None:
    """Who takes a new item: a bearer first if it is treasure, and otherwise the hero first.

    What the hero has no need of goes to a hireling who has.
    """
    if not gear.magic and (taker := _hireling_in_need(world, gear)):
        return taker
    bearers: list[Creature] = [
        follower
        for follower in within_call(world)
        if follower.role is Role.BEARER and will_carry(follower.role, gear, world.state.prize)
    ]
    loot = gear.kind is ItemKind.TREASURE and gear.slots > 0
    order = [*bearers, world.hero] if loot else [world.hero, *bearers]
    return next((creature for creature in order if fits(world, creature, gear)), None)


def _hireling_in_need(world: World, gear: Gear) -> Follower | None:
    """For arms that would not better the hero, or a second Supply, light or healing draught."""

    def carries(member: Creature) -> int:
        return sum(item.kind == gear.id for item in member.inventory)

    able = [
        follower
        for follower in within_call(world)
        if will_carry(follower.role, gear, world.state.prize) and fits(world, follower, gear)
    ]
    # Fighters first, so that bearers keep their room for treasure.
    fighters = [follower for follower in able if follower.role is Role.FIGHTER]
    if gear.kind in (ItemKind.SUPPLY, ItemKind.LIGHT) and carries(world.hero):
        return min(fighters or able, key=carries, default=None)
    if is_healing_draught(gear) and carries(world.hero):
        return next((fighter for fighter in fighters if not carries(fighter)), None)
    if would_improve(world, world.hero, gear):
        return None
    return next((fighter for fighter in fighters if would_improve(world, fighter, gear)), None)


def is_healing_draught(gear: Gear) -> bool:
    """Whether it is drunk once, and only heals."""
    only_heals = gear.use and all(isinstance(effect, Heal) for effect in gear.use.effects)
    return bool(only_heals) and gear.uses == 1 and not gear.comes_back


def is_plain_arms(gear: Gear) -> bool:
    """Whether it is a blade, armour or a shield whose only merit is a number."""
    special = gear.magic or gear.range or RuleTag.SILVER in gear.tags
    return gear.kind in (ItemKind.WEAPON, ItemKind.ARMOR, ItemKind.SHIELD) and not special


def share_out_arms(context: Context) -> None:
    """Plain arms that their owner has outgrown go to a fighter whom they would better."""
    world = context.world
    members = hero_and_those_in_call(world)
    fighters = [m for m in within_call(world) if m.role is Role.FIGHTER]
    for owner in members:
        for item in _outgrown(world, owner):
            gear = world.gear(item)
            takers = (f for f in fighters if would_improve(world, f, gear) and fits(world, f, gear))
            if taker := next((taker for taker in takers if taker is not owner), None):
                inventories.hand_over(context, owner, taker, item)
                if world.safe:
                    inventories.put_on_best(context, taker)


def _outgrown(world: World, owner: Creature) -> list[Item]:
    """Leaving them a weapon for one hand, which is what they fight with while holding a light."""
    in_use = [*weapons.grip(world, owner, weapons.melee_weapon(world, owner)), owner.wearing]
    in_use += weapons.walking_grip(world, owner)
    shields = world.carried(owner, ItemKind.SHIELD)
    in_use += [item.id for item in shields[:1] if not any(map(world.is_heirloom, shields))]
    return [
        item
        for item in owner.inventory
        if is_plain_arms(gear := world.gear(item))
        and world.can_part_with(item)
        and not (item.id in in_use or would_improve(world, owner, gear))
    ]


def would_improve(world: World, member: Creature, gear: Gear) -> bool:
    if gear.kind is ItemKind.WEAPON and not gear.range:
        arm = weapons.melee_weapon(world, member)
        return gear.damage > arm.damage + weapons.favour(world, member.item(arm.item))
    if gear.kind is ItemKind.SHIELD:
        return not world.carried(member, ItemKind.SHIELD)
    # Dents count only where they cannot be rested away.
    points, dents = world.own_armor(member)
    points += weapons.favour(world, member.item(member.wearing))
    return gear.armor > (points if world.safe else points - dents)
