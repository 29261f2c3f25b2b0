"""Rolling an attack and carrying out all that comes of it (FIGHT-2 to FIGHT-5, GEAR-3)."""

from msgspec.structs import replace

from game.engine import blame, events, harm, weapons
from game.engine.attack_setup import abilities, defending_grip, on_hit, set_up_attack, works_against
from game.engine.context import Context
from game.engine.effects import powers
from game.engine.places import terrain_changes
from game.engine.requests import Noise
from game.engine.rolling import roll
from game.engine.things import inventories
from game.engine.weapons import Weapon
from game.packs.occasions import Occasion
from game.rules.combat import Blows, blows, contest
from game.rules.gear import ammo_runs_low
from game.rules.odds import with_standing_order
from game.world.state.creatures import Creature, Npc

FIGHT_NOISE = 6


def attack(
    context: Context, attacker: Creature, defender: Creature, arm: Weapon, pushes: int = 0
) -> None:
    world = context.world
    attacker.held = weapons.grip(world, attacker, arm)
    defender.held = defending_grip(world, defender, attacker)
    arm = _identify_weapons(context, attacker, defender, arm)
    landed = _roll_it(context, attacker, defender, arm, pushes)
    for struck, striker in ((defender, attacker), (attacker, defender)):
        if struck is defender or landed.on_attacker:
            blame.hold(context, struck, striker)
    harm.end_fragile_conditions(context, attacker)
    if landed.weapon_worn:
        _wear(context, attacker, arm)
    # Both blows land together, so a creature that one of them kills still deals its own (FIGHT-4).
    exchange = (
        (attacker, defender, landed.on_defender, arm),
        (
            defender,
            attacker,
            landed.on_attacker,
            weapons.weapon_in_hand(world, defender, defender.held),
        ),
    )
    for striker, struck, damage, used in exchange:
        cause = harm.cause_of(striker)
        harm.hurt(context, struck, damage, cause, by=striker, damage_type=used.type)
    for striker, struck, damage, used in exchange:
        if damage:
            _follow_blow(context, striker, struck, used)
    if arm.range:
        _spend_shot(context, attacker, defender, arm)
    context.requests.append(Noise(defender.pos, FIGHT_NOISE))


def _identify_weapons(
    context: Context, attacker: Creature, defender: Creature, arm: Weapon
) -> Weapon:
    """Fighting with a magic weapon or shield shows what it is (MAGIC-7)."""
    for fighter in (attacker, defender):
        for item in fighter.inventory:
            if item.id in fighter.held and not item.lit:
                inventories.identify(context, item)
    if (weapon := attacker.item(arm.item)) is None:
        return arm
    known = (weapons.as_thrown if arm.thrown else weapons.as_weapon)(context.world, weapon)
    return replace(known, ammo=arm.ammo)


def _roll_it(
    context: Context, attacker: Creature, defender: Creature, arm: Weapon, pushes: int
) -> Blows:
    gathered = set_up_attack(context.world, attacker, defender, arm, defender_holds=defender.held)
    terms = with_standing_order(replace(gathered, attacker=gathered.attacker.pushing(pushes)))
    ours = roll(context, attacker, "attack", terms.attacker.score, terms.attacker.edge)
    theirs = None
    if not terms.defender.helpless:
        theirs = roll(context, defender, "defence", terms.defender.score, terms.defender.edge)
    landed = blows(
        terms, contest(ours.natural, ours.total, (theirs.natural, theirs.total) if theirs else None)
    )
    context.emit(
        events.Attacked(
            who=context.who(attacker),
            target=context.who(defender),
            weapon=arm.name,
            ranged=terms.ranged,
            on_target=landed.on_defender,
            on_attacker=landed.on_attacker,
            roll=ours,
            defence=theirs,
            thrown=arm.thrown,
        )
    )
    return landed


def _follow_blow(context: Context, striker: Creature, struck: Creature, arm: Weapon) -> None:
    """Abilities that answer a blow are part of it, and are counted in its odds."""
    world = context.world
    context.occur(Occasion.SHOT if arm.range else Occasion.HIT, striker, struck)
    if not arm.range:
        context.occur(Occasion.STRUCK, struck, striker)
    for ability in on_hit(world, striker, arm, striker.held):
        if works_against(world, ability, struck):
            powers.use_ability(context, striker, ability, struck)
    for ability in () if arm.range else abilities(world, struck, Occasion.STRUCK, struck.held):
        if works_against(world, ability, striker):
            powers.use_ability(context, struck, ability, striker)


def _wear(context: Context, attacker: Creature, arm: Weapon) -> None:
    if weapon := attacker.item(arm.item):
        if weapon.worn:
            return
        weapon.worn = True
    elif isinstance(attacker, Npc):
        if arm.attack in attacker.worn:
            return
        attacker.worn.append(arm.attack)
    context.show(attacker, events.WeaponWorn(context.who(attacker), arm.name))


def _spend_shot(context: Context, shooter: Creature, target: Creature, arm: Weapon) -> None:
    shooter.just_shot = True
    if arm.reload and isinstance(shooter, Npc):
        shooter.unloaded = True
    if (weapon := shooter.item(arm.item)) is None:
        return
    if arm.thrown:
        shooter.remove(weapon)
        terrain_changes.land(context, weapon, target.pos, shooter)
    elif ammo := weapons.ammo_for(context.world, shooter, weapon):
        ammo.fired = True
        if ammo.last_shot:
            shooter.remove(ammo)
            context.emit(events.AmmoSpent(context.who(shooter)))


def count_ammo(context: Context) -> None:
    """After a fight, roll for all Ammo that was used in it (GEAR-3)."""
    for member in context.world.party:
        for ammo in member.inventory:
            if ammo.fired:
                die = context.die("ammo", member)(6)
                ammo.fired, ammo.last_shot = False, ammo_runs_low(die)
                context.emit(events.AmmoRolled(context.who(member), die, ammo.last_shot))
