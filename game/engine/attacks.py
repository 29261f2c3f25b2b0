"""Rolling an attack and carrying out all that comes of it (FIGHT-2 to FIGHT-5, GEAR-3)."""

from msgspec.structs import replace

from game.engine import carrying, events, ground, hands, harm, powers
from game.engine.circumstances import abilities, defending_grip, gather
from game.engine.hands import Arm
from game.engine.requests import Noise, Provoked
from game.engine.rolling import roll
from game.engine.scene import Scene
from game.packs.powers import Trigger
from game.rules.combat import Blows, blows, contest
from game.rules.gear import ammo_runs_low
from game.rules.odds import with_standing_order
from game.world.things import Creature, Monster, Npc

FIGHT_NOISE = 6


def attack(scene: Scene, attacker: Creature, defender: Creature, arm: Arm, pushes: int = 0) -> None:
    world = scene.world
    attacker.held = hands.grip(world, attacker, arm)
    defender.held = defending_grip(world, defender, attacker)
    arm = _unmask_arms(scene, attacker, defender, arm)
    landed = _roll_it(scene, attacker, defender, arm, pushes)
    for struck, striker in ((defender, attacker), (attacker, defender)):
        if isinstance(struck, Monster) and (struck is defender or landed.on_attacker):
            scene.requests.append(Provoked(struck, striker))
    harm.jolt(scene, attacker)
    if landed.weapon_worn:
        _wear(scene, attacker, arm)
    # Both blows land together, so a creature that one of them kills still deals its own (FIGHT-4).
    harm.hurt(scene, defender, landed.on_defender, harm.blame(attacker))
    harm.hurt(scene, attacker, landed.on_attacker, harm.blame(defender))
    for striker, struck, damage in (
        (attacker, defender, landed.on_defender),
        (defender, attacker, landed.on_attacker),
    ):
        if damage:
            _follow_blow(scene, striker, struck, melee=not arm.range)
    if arm.range:
        _spend_shot(scene, attacker, defender, arm)
    scene.requests.append(Noise(defender.pos, FIGHT_NOISE))


def _unmask_arms(scene: Scene, attacker: Creature, defender: Creature, arm: Arm) -> Arm:
    """Fighting with a magic weapon or shield shows what it is (MAGIC-7)."""
    for fighter in (attacker, defender):
        for item in fighter.pack:
            if item.id in fighter.held and not item.lit:
                carrying.unmask(scene, item)
    if (weapon := attacker.item(arm.item)) is None:
        return arm
    return (hands.thrown_arm if arm.thrown else hands.weapon_arm)(scene.world, weapon)


def _roll_it(scene: Scene, attacker: Creature, defender: Creature, arm: Arm, pushes: int) -> Blows:
    gathered = gather(scene.world, attacker, defender, arm, defender_holds=defender.held)
    terms = with_standing_order(replace(gathered, attacker=gathered.attacker.pushing(pushes)))
    ours = roll(scene, attacker, "attack", terms.attacker.score, terms.attacker.edge)
    theirs = None
    if not terms.defender.helpless:
        theirs = roll(scene, defender, "defence", terms.defender.score, terms.defender.edge)
    landed = blows(
        terms, contest(ours.natural, ours.total, (theirs.natural, theirs.total) if theirs else None)
    )
    scene.emit(
        events.Attacked(
            who=scene.who(attacker),
            target=scene.who(defender),
            weapon=arm.name,
            ranged=terms.ranged,
            on_target=landed.on_defender,
            on_attacker=landed.on_attacker,
            roll=ours,
            defence=theirs,
        )
    )
    return landed


def _follow_blow(scene: Scene, striker: Creature, struck: Creature, *, melee: bool) -> None:
    for ability in abilities(scene.world, striker, Trigger.HIT, striker.held):
        powers.use_ability(scene, striker, ability, struck)
    if melee:
        for ability in abilities(scene.world, struck, Trigger.STRUCK, struck.held):
            powers.use_ability(scene, struck, ability, striker)


def _wear(scene: Scene, attacker: Creature, arm: Arm) -> None:
    if weapon := attacker.item(arm.item):
        if weapon.worn:
            return
        weapon.worn = True
    elif isinstance(attacker, Npc):
        if arm.attack in attacker.worn:
            return
        attacker.worn.append(arm.attack)
    scene.show(attacker, events.WeaponWorn(scene.who(attacker), arm.name))


def _spend_shot(scene: Scene, shooter: Creature, target: Creature, arm: Arm) -> None:
    shooter.just_shot = True
    if arm.reload and isinstance(shooter, Npc):
        shooter.unloaded = True
    if (weapon := shooter.item(arm.item)) is None:
        return
    if arm.thrown:
        shooter.remove(weapon)
        ground.land(scene, weapon, target.pos)
    elif ammo := hands.ammo_for(scene.world, shooter, weapon):
        ammo.fired = True
        if ammo.last_shot:
            shooter.remove(ammo)
            scene.emit(events.AmmoSpent(scene.who(shooter)))


def count_ammo(scene: Scene) -> None:
    """After a fight, roll for all Ammo that was used in it (GEAR-3)."""
    for member in scene.world.party:
        for ammo in member.pack:
            if ammo.fired:
                die = scene.die("ammo", member)(6)
                ammo.fired, ammo.last_shot = False, ammo_runs_low(die)
                scene.emit(events.AmmoRolled(scene.who(member), die, ammo.last_shot))
