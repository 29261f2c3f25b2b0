"""Damage, Wounds and death, the same for heroes, hirelings and monsters (FIGHT-6, FIGHT-7)."""

from game.engine import events, hands
from game.engine.requests import Fell, Footfall, Wounded
from game.engine.scene import Scene, what
from game.rules.combat import absorb, dies
from game.rules.gear import cracks
from game.world.floor import Lying
from game.world.state import Ending, Fate
from game.world.things import Creature, Follower, Monster, Npc


def hurt(scene: Scene, victim: Creature, damage: int, cause: str, *, direct: bool = False) -> None:
    """``cause`` is the id of the monster or thing to blame."""
    if victim.dead or damage <= 0:
        return
    world = scene.world
    shield = hands.has_shield(world, victim, victim.held)
    harm = absorb(damage, world.armor(victim), shield=shield, direct=direct)
    dent(victim, harm.armor)
    victim.wounds += harm.wounds
    who = scene.who(victim)
    scene.show(victim, events.Harmed(who, harm, world.armor(victim), victim.wounds))
    jolt(scene, victim)
    if not harm.wounds:
        return
    if not isinstance(victim, Monster):
        _jostle(scene, victim)
    die = scene.die("death", victim)
    dice = tuple(die(6) for _ in range(world.hit_dice(victim)))
    fatal = dies(dice, victim.wounds)
    if dice:
        scene.show(victim, events.DeathRolled(who, dice, victim.wounds, fatal))
    if fatal:
        kill(scene, victim, cause)
    elif isinstance(victim, Npc):
        scene.requests.append(Wounded(victim))


def _jostle(scene: Scene, carrier: Creature) -> None:
    """A Wound may crack what is fragile, which halves its worth (LOOT-1)."""
    for item in carrier.pack:
        if "fragile" in scene.world.gear(item).tags and item.value > 1:
            die = scene.die("crack", carrier)(6)
            if cracks(die):
                scene.emit(events.Cracked(scene.who(carrier), what(item), item.value // 2, die))
                item.value -= item.value // 2


def jolt(scene: Scene, creature: Creature) -> None:
    """Attacking, or being hurt, ends every fragile condition."""
    for name in [
        name for name in creature.conditions if scene.world.content.conditions[name].fragile
    ]:
        lift(scene, creature, name)


def lift(scene: Scene, creature: Creature, condition: str) -> None:
    del creature.conditions[condition]
    scene.show(creature, events.Recovered(scene.who(creature), condition))
    if scene.world.content.conditions[condition].floating and scene.world.underground:
        scene.requests.append(Footfall(creature))


def dent(victim: Creature, points: int) -> None:
    if suit := victim.item(victim.wearing):
        suit.dents += points
    elif isinstance(victim, Npc):
        victim.dents += points


def kill(scene: Scene, victim: Creature, cause: str) -> None:
    if victim.dead:
        return
    world = scene.world
    scene.show(victim, events.Died(scene.who(victim)))
    victim.dead = True
    if not isinstance(victim, Npc):
        scene.state.ending = Ending(Fate.DIED, cause)
        return
    if isinstance(victim, Follower):
        scene.state.followers.remove(victim)
    elif isinstance(victim, Monster):
        world.floor.monsters.remove(victim)
    for item in list(victim.pack):
        victim.remove(item)
        item.personal = False
        world.floor.items.append(Lying(victim.pos, item))
    scene.requests.append(Fell(victim))


def blame(creature: Creature) -> str:
    return creature.kind if isinstance(creature, Npc) else ""
