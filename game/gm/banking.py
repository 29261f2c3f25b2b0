"""Banking treasure, paying shares, and spending what is banked (HERO-2, NPC-4)."""

from game.engine import events
from game.engine.context import Context
from game.engine.things import who_carries
from game.packs.definitions import ItemKind
from game.packs.occasions import Occasion
from game.rules import hero as hero_rules
from game.rules.npcs import MOST_SKILL, half_share
from game.rules.rolls import Attribute
from game.world.state.creatures import Follower, Hero, Role
from game.world.state.items import Item
from game.world.state.run import Ending, Fate
from game.world.state.tally import Account
from game.world.world import World

_XP_PER_SKILL = 150
"""A hireling's next point of Skill costs this, times the square of the Skill they have."""
_SKILL_PER_HD = 3


def account(context: Context, hireling: Follower) -> Account:
    return context.state.tally.ledger.setdefault(hireling.name, Account())


def bank(context: Context) -> None:
    """Make all carried treasure safe. XP enough for a thirteenth HD ends the run (HERO-4)."""
    world, hero = context.world, context.world.hero
    gold, magical = hero.coin + hero.owed, 0
    hero.gold, hero.coin, hero.owed = hero.gold - hero.coin, 0, 0
    for member in who_carries.hero_and_those_in_call(world):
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
