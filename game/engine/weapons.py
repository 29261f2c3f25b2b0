"""What a creature fights with, and what it holds to do so (SLOT-4)."""

from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from game.packs.definitions import Gear, ItemKind, RuleTag
from game.rules.combat import PREY_DAMAGE, UNARMED_DAMAGE, WORN_DAMAGE
from game.rules.gear import HANDS, THROW_RANGE
from game.world.state.creatures import Creature, Npc
from game.world.state.items import Item
from game.world.tags import damage_to, preys_on
from game.world.world import World


class Weapon(Struct, frozen=True):
    """A way to deal damage: a weapon in the pack, a monster's own attack, or bare hands."""

    name: str
    damage: int
    range: int = 0
    made: bool = False
    reload: bool = False
    thrown: bool = False
    item: int | None = None
    """The id of the item, if it is one."""
    attack: str = ""
    """The id of the monster's own attack, if it is one."""
    type: str | None = None
    """Of its damage."""
    ammo: str = ""
    """The kind that it is loaded with."""


HEIRLOOM_FAVOUR = 2
"""An heirloom is used in the place of a weapon or a suit that is up to this much better."""
_CURSE_FAVOUR = 1000
"""A cursed one is used in the place of any other."""
UNARMED = Weapon("", UNARMED_DAMAGE)
_BEARS_ON_GRIP = attrgetter("id", "kind", "worn", "lit")


def as_weapon(world: World, item: Item) -> Weapon:
    gear = world.gear(item)
    return Weapon(
        gear.name,
        WORN_DAMAGE if item.worn else gear.damage,
        gear.range,
        True,
        item=item.id,
        type=gear.type,
    )


def as_thrown(world: World, item: Item) -> Weapon:
    gear = world.gear(item)
    damage = throw_damage(gear, item)
    return Weapon(gear.name, damage, THROW_RANGE, gear.thrown, thrown=True, item=item.id)


def throw_damage(gear: Gear, item: Item) -> int:
    """Whatever is not made for throwing is an improvised weapon."""
    if not gear.thrown:
        return UNARMED_DAMAGE
    return WORN_DAMAGE if item.worn else gear.damage


def weapons_of(world: World, creature: Creature) -> list[Weapon]:
    """A monster with attacks of its own uses those; anyone else uses what they carry."""
    if (species := world.form(creature)) and species.attacks:
        worn = creature.worn if isinstance(creature, Npc) else ()
        return [
            Weapon(
                a.name,
                WORN_DAMAGE if a.id in worn else a.damage,
                a.range,
                a.made,
                a.reload,
                attack=a.id,
                type=a.type,
            )
            for a in species.attacks
        ]
    arms = []
    for item in world.carried(creature, ItemKind.WEAPON):
        if not world.gear(item).ammo:
            arms.append(as_weapon(world, item))
        elif ammo := ammo_for(world, creature, item):
            arms.append(replace(as_weapon(world, item), ammo=ammo.kind))
    return arms


def ammo_for(world: World, creature: Creature, weapon: Item) -> Item | None:
    """That of the next shot: the chosen, or else the plain, and what is nearly gone first."""
    kind = world.gear(weapon).ammo
    fitting = [
        item
        for item in creature.inventory
        if kind and kind in (item.kind, world.gear(item).counts_as)
    ]
    return max(
        fitting, key=lambda x: (x.loaded, x.kind == kind, x.last_shot, x.fired), default=None
    )


def melee_weapon(world: World, creature: Creature, foe: Creature | None = None) -> Weapon:
    """The best one, for that foe. A worn weapon is still used when there is no other (FIGHT-5)."""
    options = [arm for arm in weapons_of(world, creature) if not arm.range]
    if foe and len(options) > 1:
        dealt = {
            arm: damage_dealt(world, creature, arm, foe) + _favour(world, creature, arm)
            for arm in options
        }
        options = [arm for arm in options if dealt[arm] == max(dealt.values())]
    return max(options, key=lambda arm: _merit(world, creature, arm), default=UNARMED)


def ranged_weapon(world: World, creature: Creature, distance: int = 1) -> Weapon | None:
    """The best one that reaches this far."""
    options = [arm for arm in weapons_of(world, creature) if arm.range >= distance]
    return max(options, key=lambda arm: _merit(world, creature, arm), default=None)


def weapon_in_hand(world: World, creature: Creature, held: list[int]) -> Weapon:
    """What a creature hits back with when it has no time to change (FIGHT-2)."""
    options = [
        arm for arm in weapons_of(world, creature) if not arm.range and arm.item in (None, *held)
    ]
    return max(options, key=lambda arm: arm.damage, default=UNARMED)


def grip(world: World, creature: Creature, arm: Weapon) -> list[int]:
    """What is held to use this arm. A light that finds no hand is set down burning."""
    weapon = creature.item(arm.item)
    shields = world.carried(creature, ItemKind.SHIELD)
    shield = max(shields, key=lambda x: (world.is_heirloom(x), world.worth(x)), default=None)
    return _fill_hands(world, [weapon, shield, burning(creature)])


def walking_grip(world: World, creature: Creature) -> list[int]:
    """The light first, then the best weapon that still fits, then the shield."""
    key = [*map(_BEARS_ON_GRIP, creature.inventory), *creature.conditions]
    known = world.grips.get(creature.id)
    if known is None or known[0] != key:
        known = world.grips[creature.id] = key, _walking_grip(world, creature)
    return known[1].copy()


def _walking_grip(world: World, creature: Creature) -> list[int]:
    melee = [arm for arm in weapons_of(world, creature) if not arm.range]
    melee.sort(key=lambda arm: _merit(world, creature, arm), reverse=True)
    light = burning(creature)
    room = HANDS - (world.gear(light).hands if light else 0)
    arm = next((arm for arm in melee if _hands(world, creature, arm) <= room), UNARMED)
    weapon_and_shield = (creature.item(held) for held in grip(world, creature, arm))
    return _fill_hands(world, [light, *weapon_and_shield])


def casting_grip(world: World, creature: Creature) -> list[int]:
    """One hand is left free (MAGIC-1)."""
    held = (creature.item(item) for item in grip(world, creature, melee_weapon(world, creature)))
    return [item.id for item in held if item and world.gear(item).hands < HANDS][:1]


def damage_dealt(world: World, striker: Creature, arm: Weapon, foe: Creature) -> int:
    """By a plain hit, which is never less than 1."""
    if blunted(world, striker, arm, foe):
        return 1
    damage = arm.damage + world.traits(striker).damage + PREY_DAMAGE * preys_on(world, striker, foe)
    return max(1, damage_to(world, foe, damage, arm.type))


def blunted(world: World, striker: Creature, arm: Weapon, foe: Creature) -> bool:
    """Whether the foe's nature leaves this arm only 1 damage."""
    traits, weapon = world.traits(foe), striker.item(arm.item)
    keen = weapon and (world.gear(weapon).magic or RuleTag.SILVER in world.gear(weapon).tags)
    return (traits.deflects and arm.range > 0) or (traits.ghostly and not keen)


def burning(creature: Creature) -> Item | None:
    for item in creature.inventory:
        if item.lit:
            return item
    return None


def has_shield(world: World, creature: Creature, held: list[int]) -> bool:
    shields = world.carried(creature, ItemKind.SHIELD)
    return any(item.id in held for item in shields) or world.traits(creature).shielded


def _merit(world: World, creature: Creature, arm: Weapon) -> tuple[int, bool, int]:
    item = creature.item(arm.item)
    magic = bool(item and world.gear(item).magic)
    return arm.damage + _favour(world, creature, arm), magic, -_hands(world, creature, arm)


def _favour(world: World, creature: Creature, arm: Weapon) -> int:
    return favour(world, creature.item(arm.item))


def favour(world: World, item: Item | None) -> int:
    if item and world.gear(item).cursed:
        return _CURSE_FAVOUR
    return HEIRLOOM_FAVOUR * bool(item and world.is_heirloom(item))


def _hands(world: World, creature: Creature, arm: Weapon) -> int:
    item = creature.item(arm.item)
    return world.gear(item).hands if item else 0


def _fill_hands(world: World, wanted: list[Item | None]) -> list[int]:
    held: list[int] = []
    free = HANDS
    for item in wanted:
        if item and item.id not in held and world.gear(item).hands <= free:
            held.append(item.id)
            free -= world.gear(item).hands
    return held
