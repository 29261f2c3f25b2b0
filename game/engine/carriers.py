"""Who in the party is within reach of the hero, and who takes a new thing (SLOT)."""

from game.engine import weapons
from game.packs.definitions import Gear, ItemKind
from game.world.creatures import Creature, Follower, Role
from game.world.geometry import distance
from game.world.porters import WITHIN_CALL, will_carry
from game.world.world import World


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


def hero_and_those_in_call(world: World) -> list[Creature]:
    """Everyone whose pack the hero can get at, the hero first."""
    return [world.hero, *within_call(world)]


def carrier_for(world: World, gear: Gear) -> Creature | None:
    """Who takes a new item: a bearer first if it is treasure, and otherwise the hero first.

    Arms and armour that would not better the hero go to a fighter whom they would.
    """
    if not would_improve(world, world.hero, gear) and not gear.magic:
        for follower in within_call(world):
            suits = follower.role is Role.FIGHTER and would_improve(world, follower, gear)
            if (
                suits
                and will_carry(follower.role, gear, world.state.prize)
                and fits(world, follower, gear)
            ):
                return follower
    bearers: list[Creature] = [
        follower
        for follower in within_call(world)
        if follower.role is Role.BEARER and will_carry(follower.role, gear, world.state.prize)
    ]
    loot = gear.kind is ItemKind.TREASURE and gear.slots > 0
    order = [*bearers, world.hero] if loot else [world.hero, *bearers]
    return next((creature for creature in order if fits(world, creature, gear)), None)


def would_improve(world: World, member: Creature, gear: Gear) -> bool:
    if gear.kind is ItemKind.WEAPON and not gear.range:
        return gear.damage > weapons.melee_weapon(world, member).damage
    if gear.kind is ItemKind.SHIELD:
        return not world.carried(member, ItemKind.SHIELD)
    return gear.armor > world.full_armor(member)
