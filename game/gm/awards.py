"""Banking treasure, paying shares, XP and new Hit Dice (HERO-2, HERO-3, NPC-4)."""

from game.engine import blame, events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.engine.things import carriers
from game.packs.definitions import ItemKind
from game.packs.occasions import Occasion
from game.rules import hero as hero_rules
from game.rules.npcs import MOST_SKILL, Ruse, half_share
from game.rules.rolls import Attribute
from game.world.state.creatures import Follower, Hero, Monster, Role
from game.world.state.items import Item
from game.world.state.run import Ending, Fate
from game.world.state.tally import Account
from game.world.world import World

_XP_PER_SKILL = 150
"""A hireling's next point of Skill costs this, times the square of the Skill they have."""
_SKILL_PER_HD = 3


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


def account(context: Context, hireling: Follower) -> Account:
    return context.state.tally.ledger.setdefault(hireling.name, Account())


def _record_death(context: Context, follower: Follower) -> None:
    if follower.role is not Role.PET:
        context.state.tally.fallen.append(follower.name)
    if follower.role is Role.FIGHTER:
        context.state.companions.shares_due_to_kin += 1


def bank(context: Context) -> None:
    """Make all carried treasure safe. XP enough for a thirteenth HD ends the run (HERO-4)."""
    world, hero = context.world, context.world.hero
    gold, magical = hero.coin + hero.owed, 0
    hero.gold, hero.coin, hero.owed = hero.gold - hero.coin, 0, 0
    for member in carriers.hero_and_those_in_call(world):
        for item in world.carried(member, ItemKind.TREASURE):
            if bankable(world, item):
                member.remove(item)
                gold += item.value
                magical += item.value * world.gear(item).magic
    if gold or hero.xp_pending:
        xp = gold - magical + hero.xp_pending
        context.emit(events.Banked(gold, hero.xp_pending, xp))
        if gold:
            context.occur(Occasion.GOLD, hero)
        hero.xp, hero.xp_pending = hero.xp + xp, 0
        context.state.tally.haul += gold
        hero.savings += gold - _pay_shares(context, gold)
        for follower in context.state.followers:
            _gain_skill(context, follower, xp)
    fill_purse(hero)
    if hero.xp >= hero_rules.xp_to_retire(hero.hd) and not context.state.ending:
        context.state.ending = Ending(Fate.RETIRED)
        bank(context)


def bankable(world: World, item: Item) -> bool:
    """A hoist will not take the prize. What a named foe wants is kept back until the run ends."""
    kept_back = world.is_ransom(item) and not world.state.ending
    return not (kept_back or (world.underground and world.is_prize(item)))


def _left_below(world: World) -> list[Follower]:
    return [follower for floor in world.state.floors.values() for follower in floor.waiting]


def forsake(context: Context) -> None:
    """At the end of a run, each hireling who still waits below is as good as dead (HERO-5)."""
    for follower in _left_below(context.world):
        if follower.role is not Role.PET:
            context.state.tally.forsaken.append(follower.name)
            context.emit(events.Forsaken(context.who(follower)))


def fill_purse(hero: Hero) -> None:
    """SLOT-2."""
    wealth = hero.wealth
    hero.gold = min(wealth, hero_rules.purse_limit(hero.hd))
    hero.savings = wealth - hero.gold


def spend(world: World, gold: int) -> None:
    """Only in a safe place, where the savings are at hand."""
    world.hero.savings -= gold
    world.state.tally.spent += max(0, gold) if world.underground else 0
    fill_purse(world.hero)


def _pay_shares(context: Context, gold: int) -> int:
    state = context.state
    hired = (*state.followers, *_left_below(context.world))
    fighters = [follower for follower in hired if follower.role is Role.FIGHTER]
    claims = len(fighters) + state.companions.shares_due_to_kin
    share = half_share(gold, claims)
    if share:
        for fighter in fighters:
            account(context, fighter).shares += share
            context.emit(events.SharePaid(share, context.who(fighter)))
        if state.companions.shares_due_to_kin:
            state.tally.paid_to_kin += share * state.companions.shares_due_to_kin
            context.emit(events.SharePaid(share * state.companions.shares_due_to_kin))
        state.companions.shares_due_to_kin = 0
    return share * claims


def _gain_skill(context: Context, follower: Follower, xp: int) -> None:
    """Survivors gain Skill, and a Hit Die with every third point."""
    before = follower.skill
    follower.xp += xp
    while (
        follower.skill < MOST_SKILL and follower.xp >= _XP_PER_SKILL * max(2, follower.skill) ** 2
    ):
        follower.xp -= _XP_PER_SKILL * max(2, follower.skill) ** 2
        follower.skill += 1
        follower.hd += follower.skill % _SKILL_PER_HD == 0
    if follower.skill > before:
        skill = context.world.score(follower, Attribute.STR)
        context.emit(events.Seasoned(context.who(follower), skill, follower.hd))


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
