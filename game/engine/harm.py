"""Damage, Wounds and death, the same for heroes, hirelings and monsters (FIGHT-6, FIGHT-7)."""

from game.engine import events, shapeshifting, weapons
from game.engine.context import Context, what
from game.engine.requests import OnHazard
from game.packs.definitions import RuleTag
from game.packs.occasions import Occasion
from game.rules.combat import absorb, dies
from game.rules.gear import cracks
from game.world.state.creatures import FLEEING, Creature, Follower, Monster, Npc
from game.world.state.floor import FloorItem
from game.world.state.items import Item
from game.world.state.run import Ending, Fate
from game.world.world import World


def hurt(
    context: Context,
    victim: Creature,
    damage: int,
    cause: str,
    *,
    direct: bool = False,
    by: Creature | None = None,
    damage_type: str | None = None,
) -> None:
    """``cause`` is the id of the monster or thing to blame, and ``by`` whoever meant it."""
    if victim.dead or damage <= 0:
        return
    world = context.world
    shield = weapons.has_shield(world, victim, victim.held)
    harm = absorb(damage, world.armor(victim), shield=shield, direct=direct)
    use_up_armor(world, victim, harm.armor)
    victim.wounds += harm.wounds
    who = context.who(victim)
    context.show(victim, events.Harmed(who, harm, world.armor(victim), victim.wounds))
    end_fragile_conditions(context, victim)
    if not harm.wounds:
        return
    if not isinstance(victim, Monster):
        _crack_fragile_items(context, victim)
    die = context.die("death", victim)
    dice = tuple(die(6) for _ in range(world.hit_dice(victim)))
    fatal = dies(dice, victim.wounds)
    if dice:
        context.show(victim, events.DeathRolled(who, dice, victim.wounds, fatal))
    if fatal:
        kill(context, victim, cause, by)
    else:
        context.occur(Occasion.WOUNDED, victim, by, detail=damage_type or "")


def _crack_fragile_items(context: Context, carrier: Creature) -> None:
    """A Wound may crack what is fragile, which halves its worth (LOOT-1)."""
    for item in carrier.inventory:
        if RuleTag.FRAGILE in context.world.gear(item).tags and item.value > 1:
            die = context.die("crack", carrier)(6)
            if cracks(die):
                context.emit(events.Cracked(context.who(carrier), what(item), item.value // 2, die))
                item.value -= item.value // 2


def end_fragile_conditions(context: Context, creature: Creature) -> None:
    """Attacking, or being hurt, ends every fragile condition."""
    for name in [
        name for name in creature.conditions if context.world.content.conditions[name].fragile
    ]:
        end_condition(context, creature, name)


def lift_condition(world: World, creature: Creature, condition: str) -> None:
    bonus = world.content.conditions[condition].armor
    layers = 1 + creature.stacks.pop(condition, 0)
    creature.lent_dents = max(0, creature.lent_dents - max(0, bonus) * layers)
    creature.sources.pop(condition, None)
    creature.aims.pop(condition, None)
    del creature.conditions[condition]
    shapeshifting.follow_conditions(world, creature)


def end_condition(context: Context, creature: Creature, condition: str) -> None:
    lift_condition(context.world, creature, condition)
    context.show(creature, events.Recovered(context.who(creature), condition))
    if context.world.content.conditions[condition].floating and context.world.underground:
        context.requests.append(OnHazard(creature))


def end_lapsed_holds(context: Context, creature: Creature) -> None:
    world = context.world
    for name, source in list(creature.sources.items()):
        if world.content.conditions[name].held and name in creature.conditions:
            holder = next((x for x in (*world.party, *world.monsters) if x.id == source), None)
            fled = isinstance(holder, Monster) and holder.mind.mood is FLEEING
            if holder is None or fled or world.helpless(holder):
                end_condition(context, creature, name)


def end_passing_conditions(world: World, creature: Creature) -> None:
    """Without a word, all but those that last for some rests."""
    kinds = world.content.conditions
    creature.conditions = {name: n for name, n in creature.conditions.items() if kinds[name].rests}
    creature.stacks = {name: n for name, n in creature.stacks.items() if kinds[name].rests}
    shapeshifting.follow_conditions(world, creature)
    creature.lent_dents = min(creature.lent_dents, max(0, world.traits(creature).armor))


def use_up_armor(world: World, victim: Creature, points: int) -> None:
    """What its conditions give goes before its own."""
    lent = min(points, max(0, world.traits(victim).armor - victim.lent_dents))
    victim.lent_dents += lent
    if suit := victim.item(victim.wearing):
        suit.dents += points - lent
    elif isinstance(victim, Npc):
        victim.dents += points - lent


def restore_armor(creature: Creature, points: int) -> None:
    own = creature.item(creature.wearing) or creature
    if isinstance(own, Item | Npc):
        own.dents, points = max(0, own.dents - points), max(0, points - own.dents)
    creature.lent_dents = max(0, creature.lent_dents - points)


def kill(context: Context, victim: Creature, cause: str, by: Creature | None = None) -> None:
    if victim.dead:
        return
    world = context.world
    if context.perceives(victim) or (by and not isinstance(by, Monster)):
        context.emit(events.Died(context.who(victim)))
    victim.dead = True
    if not isinstance(victim, Npc):
        context.state.ending = Ending(Fate.DIED, cause)
        return
    if isinstance(victim, Follower):
        context.state.followers.remove(victim)
    elif isinstance(victim, Monster):
        world.floor.monsters.remove(victim)
    for item in list(victim.inventory):
        victim.remove(item)
        item.personal = False
        world.floor.items.append(FloorItem(victim.pos, item))
    for other in (*world.party, *world.monsters):
        end_lapsed_holds(context, other)
    context.occur(Occasion.DEATH, victim, by)
    if isinstance(victim, Monster):
        context.beat(victim)
    if by:
        context.occur(Occasion.KILL, by, victim)


def cause_of(creature: Creature) -> str:
    return creature.kind if isinstance(creature, Npc) else ""
