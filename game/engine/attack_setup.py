"""Gathering all that bears on an attack into the one value that dice and odds share."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine import weapons
from game.engine.counted_effects import rider
from game.engine.rolling import edge
from game.engine.weapons import Weapon
from game.packs.definitions import ItemKind
from game.packs.effects import ZERO
from game.packs.occasions import Occasion
from game.packs.powers import Ability, Target
from game.rules.combat import CROWD, Attack, Body, Fighter, Rider, flanks
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge
from game.world import flags
from game.world.grid.geometry import Pos, distance
from game.world.sight import is_lit
from game.world.state.creatures import HUNTING, Creature, Hero, Monster, Npc, Role
from game.world.tags import has_any, preys_on
from game.world.world import World


class Positions(Struct, frozen=True):
    """Where the hero and a foe stand, and the foes who are beside the hero.

    A forecast supposes one, for an attack that has not come yet.
    """

    hero: Pos
    foe: Pos
    crowd: tuple[Pos, ...]


def set_up_attack(
    world: World,
    attacker: Creature,
    defender: Creature,
    arm: Weapon,
    *,
    defender_holds: list[int] | None = None,
    positions: Positions | None = None,
) -> Attack:
    """The attack before any push. It changes nothing."""
    ranged = arm.range > 0
    attribute = Attribute.DEX if ranged else Attribute.STR
    if defender_holds is None:
        defender_holds = defending_grip(world, defender, attacker)

    def fighter(me: Creature, foe: Creature, my_arm: Weapon, held: list[int]) -> Fighter:
        my_edge = NO_EDGE
        if isinstance(me, Hero):
            my_edge = heros_edge(
                world, foe, me is attacker, ranged, positions or _positions(world, foe)
            )
        return Fighter(
            body=body(world, me),
            score=world.score(me, attribute),
            damage=weapons.damage_dealt(world, me, my_arm, foe),
            shield=weapons.has_shield(world, me, held),
            edge=my_edge,
            helpless=world.helpless(me),
            made_weapon=my_arm.made,
            on_hit=_riders(world, on_hit(world, me, my_arm, held), foe),
            on_struck=_riders(world, abilities(world, me, Occasion.STRUCK, held), foe),
        )

    return Attack(
        fighter(attacker, defender, arm, weapons.grip(world, attacker, arm)),
        fighter(
            defender,
            attacker,
            weapons.weapon_in_hand(world, defender, defender_holds),
            defender_holds,
        ),
        ranged,
    )


def body(world: World, creature: Creature) -> Body:
    hd = world.hit_dice(creature)
    if isinstance(creature, Hero):
        free = world.free_slots(creature)
        return Body(hd, world.armor(creature), creature.wounds, free, creature.order)
    return Body(hd, world.armor(creature), creature.wounds)


def defending_grip(world: World, defender: Creature, attacker: Creature) -> list[int]:
    """Whoever has just shot, or is surprised or helpless, makes do with what is held (SLOT-4)."""
    surprised = isinstance(defender, Hero) and attacker.id not in world.state.in_sight
    if defender.just_shot or surprised or world.helpless(defender):
        return defender.held
    return weapons.grip(world, defender, weapons.melee_weapon(world, defender, attacker))


def abilities(world: World, creature: Creature, on: Occasion, held: list[int]) -> list[Ability]:
    return ready_abilities(world, creature, held, on)


def ready_abilities(
    world: World,
    creature: Creature,
    held: list[int],
    on: Occasion | None = None,
    as_then: dict[str, int] | None = None,
) -> list[Ability]:
    """For one occasion or any: its own, its conditions', and those of what it is using."""
    found = list(world.traits(creature).abilities)
    for item in creature.inventory:
        if (gear := world.gear(item)).abilities:
            trinket = not (
                gear.damage or gear.armor or gear.kind in (ItemKind.SHIELD, ItemKind.AMMO)
            )
            if trinket or item.id in held or item.id == creature.wearing:
                found += gear.abilities
    if isinstance(creature, Npc):
        found += [
            ability
            for ability in world.species(creature).abilities
            if ability.id not in creature.recharging
            and (ability.uses is None or creature.used.get(ability.id, 0) < ability.uses)
        ]
    return [
        ability
        for ability in found
        if on in (ability.on, None) and creature.wounds >= ability.at_wounds
        if not ability.needs or has_any(world, creature, ability.needs)
        if not ability.given or flags.hold(world, ability.given, as_then)
    ]


def works_against(world: World, ability: Ability, other: Creature | None) -> bool:
    return not ability.against or (other is not None and has_any(world, other, ability.against))


def on_hit(world: World, creature: Creature, arm: Weapon, held: list[int]) -> list[Ability]:
    """Its abilities that follow a hit, and those of the Ammo that it shoots (GEAR-7)."""
    loaded = world.content.items[arm.ammo].abilities if arm.ammo else ()
    shot = abilities(world, creature, Occasion.SHOT, held) if arm.range else ()
    return [*abilities(world, creature, Occasion.HIT, held), *shot, *loaded]


def crowd_at(world: World, pos: Pos) -> tuple[Pos, ...]:
    beside = (m for m in world.hunters if distance(m.pos, pos) == 1)
    return tuple(m.pos for m in beside if not (world.helpless(m) or world.traits(m).charmed))


def _riders(world: World, powers: list[Ability], victim: Creature) -> tuple[Rider, ...]:
    """One that its owner works on itself falls on nobody else, unless it has an area."""
    outward = (p for p in powers if p.target is not Target.SELF or p.area != ZERO)
    return tuple(
        replace(found, chance=power.chance / 100)
        for power in outward
        if works_against(world, power, victim)
        if not power.windup and (found := rider(world, power, victim))
    )


def _positions(world: World, foe: Creature) -> Positions:
    return Positions(world.hero.pos, foe.pos, crowd_at(world, world.hero.pos))


def heros_edge(world: World, foe: Creature, attacking: bool, ranged: bool, at: Positions) -> Edge:
    """ROLL-6. An NPC's handicap is the hero's Buff, since NPCs roll none (ROLL-4)."""
    if world.helpless(foe):
        return NO_EDGE
    off_guard = isinstance(foe, Monster) and not foe.mind.aware and foe.mind.mood is not HUNTING
    flanking = not ranged and any(
        flanks(at.foe, at.hero, friend.pos)
        and friend.role is not Role.BEARER
        and not world.helpless(friend)
        for friend in world.state.followers
    )
    traits = world.traits(world.hero)
    buffs = {
        "surprise": attacking and (off_guard or traits.hidden),
        "foe-hampered": world.traits(foe).hampered or world.traits(foe).blind,
        "flank": flanking,
        "prey": preys_on(world, world.hero, foe),
    }
    breaks = {
        "dark": traits.blind or not (traits.dark_vision or is_lit(world, at.foe)),
        "hampered": traits.hampered,
        "crowded": len(at.crowd) >= CROWD,
        "flanked": len(at.crowd) == 2 and flanks(at.hero, *at.crowd),
        "pressed": attacking and ranged and at.crowd,
        "afraid": attacking and traits.afraid,
        "defiant": isinstance(foe, Monster) and world.group(foe).nerve.defiant,
    }
    at_range = Check.SHOT if attacking else Check.DODGE
    return edge(world, (at_range if ranged else Check.MELEE,), buffs, breaks, against=foe)
