"""XP for foes who are beaten or outwitted, and the Hit Dice that it buys (HERO-2, HERO-3)."""

from game.engine import blame, events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.gm.banking import fill_purse
from game.packs.occasions import Occasion
from game.rules import hero as hero_rules
from game.rules.npcs import Ruse
from game.rules.rolls import Attribute
from game.world.state.creatures import Follower, Hero, Monster, Role


def hear(context: Context, happening: Happening) -> None:
    if happening.occasion is Occasion.DEATH:
        if isinstance(happening.who, Monster):
            defeated(context, happening.who)
        elif isinstance(happening.who, Follower):
            _record_death(context, happening.who)


def defeated(context: Context, monster: Monster) -> None:
    """Killed or routed, a monster pays once, when the hero next reaches safety.

    One that the party never saw or touched pays nothing.
    """
    group = context.world.group(monster)
    if not blame.is_known(context.world, monster):
        return
    if group.once.brawled and not group.bloodied:
        outwit(context, [monster], Ruse.FEUD)
    elif not monster.paid:
        monster.paid = True
        context.world.hero.xp_pending += hero_rules.XP_PER_MONSTER_HD * monster.hd
        tally = context.state.tally.defeated
        tally[monster.kind] = tally.get(monster.kind, 0) + 1


def outwit(context: Context, monsters: list[Monster], ruse: Ruse) -> None:
    """It pays what defeating them would, and then nothing more does.

    A named foe is outwitted only by a theft or a bargain. To rob a group is to touch it.
    """
    if ruse is not Ruse.ROBBED and not any(blame.is_known(context.world, m) for m in monsters):
        return
    final, species = ruse in (Ruse.ROBBED, Ruse.BARGAINED), context.world.species
    unpaid = [m for m in monsters if not m.paid and (final or m.dead or not species(m).is_named)]
    known, tally = any(monster.mind.met for monster in monsters), context.state.tally.outwitted
    for kind in dict.fromkeys(monster.kind for monster in unpaid):
        alike = [monster for monster in unpaid if monster.kind == kind]
        xp = hero_rules.XP_PER_MONSTER_HD * sum(monster.hd for monster in alike)
        context.world.hero.xp_pending += xp
        tally[kind] = tally.get(kind, 0) + len(alike)
        for monster in alike:
            monster.paid = True
        who = events.Who(alike[0].id, kind) if known else events.Who()
        context.emit(events.Outwitted(who, ruse, len(alike), xp))
        occasion = Occasion.THEFT if ruse is Ruse.ROBBED else Occasion.WITS
        context.occur(occasion, context.world.hero, alike[0])


def _record_death(context: Context, follower: Follower) -> None:
    if follower.role is not Role.PET:
        context.state.tally.fallen.append(follower.name)
    if follower.role is Role.FIGHTER:
        context.state.companions.shares_due_to_kin += 1


def can_improve(hero: Hero) -> bool:
    return hero.hd < hero_rules.MOST_HD and hero.xp >= hero_rules.next_hd_cost(hero.hd)


def gain_hit_die(hero: Hero) -> None:
    """HERO-3."""
    hero.xp -= hero_rules.next_hd_cost(hero.hd)
    hero.hd += 1
    fill_purse(hero)


def improve(context: Context, attribute: Attribute) -> None:
    hero = context.world.hero
    gain_hit_die(hero)
    hero.attributes[attribute] += 1
    context.emit(events.Improved(hero.hd, attribute, hero.attributes[attribute]))
