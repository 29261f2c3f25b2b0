"""The ways to a stake that take no running: creeping in, paying and bluffing (STAKE-5, STAKE-6)."""

from game.engine import events, mechanisms
from game.engine.context import Context, what
from game.engine.rolling import edge, roll
from game.engine.things import inventories, light
from game.gm import errands
from game.gm.encounters import fuses, outcomes
from game.gm.npcs import bargains, morale
from game.packs.definitions import ItemKind, Nature, RuleTag, Want, Watch
from game.packs.occasions import Occasion
from game.rules.npcs import Reaction, Topic
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge, opposed_chance, starter_wins
from game.world.state.creatures import Creature, Monster
from game.world.state.encounters import Phase, Staging, Wager
from game.world.state.items import Item
from game.world.world import World

UNSEEN_GAINS, SEEN_LOSES = 2, 2
SUPPLIES = 2
"""How many a cast asks for, when it wants Supplies or there is no food."""
LEAST_TREASURE = 100
_TIMES_THE_PRICE = 5
"""The most that a treasure is worth, for the one that buys it."""
CUT_FOR_STORES = 50
"""The least, in percent, for a cast that is paid in food or Supplies."""

_WATCH = {Watch.SHARP: 6, Watch.IDLE: 0, Watch.DROWSY: -6}

Price = list[tuple[Creature, Item]]


def sharpest(world: World, staging: Staging) -> Monster | None:
    return max(world.members(staging.group), key=lambda monster: monster.skill, default=None)


def _creeping_edge(world: World) -> Edge:
    hero = world.hero
    loud = (hero.item(hero.wearing), *(item for item in hero.inventory if item.value))
    breaks = {
        "clatter": any(item and RuleTag.NOISY in world.gear(item).tags for item in loud),
        "haste": world.state.hurrying,
    }
    return edge(world, (Check.SNEAK,), breaks=breaks)


def _watchfulness(world: World, staging: Staging) -> int:
    watcher = sharpest(world, staging)
    return _WATCH[staging.watch] + (watcher.skill if watcher else 0)


def creeping_chance(world: World, staging: Staging, pushes: int) -> float:
    lead = world.score(world.hero, Attribute.DEX) - _watchfulness(world, staging)
    return opposed_chance(lead, _creeping_edge(world).pushed(pushes).net)


def creep_in(context: Context, staging: Staging, watcher: Monster, pushes: int) -> None:
    """The party's flames are covered, and followers hang back until the hero is noticed."""
    world, hero = context.world, context.world.hero
    for member in world.party:
        for flame in [item for item in member.inventory if item.lit]:
            light.cover(context, member, flame)
    reasons = _creeping_edge(world).pushed(pushes)
    ours = roll(context, hero, "sneak", world.score(hero, Attribute.DEX), reasons)
    theirs = roll(context, watcher, "watch", _watchfulness(world, staging), NO_EDGE)
    unseen = starter_wins(ours.total, theirs.total)
    context.emit(events.CreptIn(unseen, ours, theirs))
    if staging.wants is not Want.RANSOM:
        staging.wants, staging.bluffed = None, True
    fuses.lengthen(staging, UNSEEN_GAINS if unseen else -SEEN_LOSES)
    fuses.begin(context, staging, unseen=unseen)


def on_sale(staging: Staging) -> Wager | None:
    return None if staging.sells is None else staging.wagers[staging.sells]


def cut(world: World, staging: Staging) -> int:
    """The share of a treasure that they would keep, in percent."""
    deal, sold = world.content.encounters[staging.encounter].deal, on_sale(staging)
    if not (deal and sold and sold.value):
        return 0
    return max(deal.cut, CUT_FOR_STORES if staging.wants in (Want.FOOD, Want.SUPPLIES) else 0)


def will_deal(world: World, staging: Staging) -> bool:
    """On the way down, not once blood is drawn or a stake is won, nor for what has gone."""
    if staging.phase is Phase.BARRED:
        return bool(staging.wants and world.members(staging.group))
    sold, group = on_sale(staging), world.state.groups[staging.group]
    taken = any(wager.errand.outcome is Occasion.DONE for wager in staging.wagers)
    stocked = sold is None or not sold.errand.outcome
    return (
        bool(staging.wants and world.members(staging.group))
        and stocked
        and not (taken or group.bloodied)
    )


def least_treasure(world: World, staging: Staging) -> int:
    """Those who bar the way home each want a share. Others know what they are selling."""
    if staging.phase is Phase.BARRED:
        return LEAST_TREASURE * len(world.members(staging.group))
    sold = on_sale(staging)
    return max(LEAST_TREASURE, sold.value // _TIMES_THE_PRICE if sold else 0)


def price(world: World, staging: Staging) -> Price:
    """The cheapest of the party's things that would do, if any."""
    goods = [(member, item) for member in world.party for item in member.inventory]
    goods = [pair for pair in goods if world.can_part_with(pair[1])]
    if staging.wants is Want.RANSOM:
        return _ransom(world, staging)
    if staging.wants is Want.TREASURE:
        least = least_treasure(world, staging)
        fit = [x for x in goods if x[1].value >= least and not world.is_prize(x[1])]
        return sorted(fit, key=lambda pair: pair[1].value)[:1]
    meals = [pair for pair in goods if RuleTag.FOOD in world.gear(pair[1]).tags]
    supplies = [pair for pair in goods if world.gear(pair[1]).kind is ItemKind.SUPPLY]
    if staging.wants is Want.FOOD and meals:
        return meals[:1]
    return supplies[:SUPPLIES] if len(supplies) >= SUPPLIES else []


def _ransom(world: World, staging: Staging) -> Price:
    """The prize's keeper takes an heirloom too."""
    foe = world.named_foe(staging.group)
    terms = world.species(foe).bargain if foe else None
    if not (foe and terms and (wanted := bargains.ransom(world, terms))):
        return []
    return [wanted, *((world.hero, item) for item in world.heirlooms[:1] if foe.keeper)]


def bluffing_edge(world: World, monster: Monster) -> Edge | None:
    """None unless they can be lied to. Bare words are at a Break."""
    staging = world.staging_of(monster)
    if not staging or staging.bluffed or staging.wants is Want.RANSOM:
        return None
    if world.species(monster).nature is not Nature.FOLK:
        return None
    disguised = RuleTag.DISGUISE in world.traits(world.hero).tags
    return edge(world, (Check.TALK,), breaks={"hostile": not disguised}, against=monster)


def bluffing_chance(world: World, monster: Monster, pushes: int) -> float:
    """Whoever is spoken to, it is the sharpest of them who must be convinced."""
    staging, reasons = world.staging_of(monster), bluffing_edge(world, monster)
    if reasons is None or not (staging and (judge := sharpest(world, staging))):
        return 0.0
    lead = world.score(world.hero, Attribute.WIL) - judge.skill
    return opposed_chance(lead, reasons.pushed(pushes).net)


def pay(context: Context, staging: Staging, monster: Monster) -> None:
    paid = price(context.world, staging)
    keeper = context.world.named_foe(staging.group) if staging.wants is Want.RANSOM else None
    if keeper and (terms := context.world.species(keeper).bargain):
        bargains.strike_bargain(context, keeper, terms, *paid.pop(0))
    if paid:
        for owner, item in paid:
            owner.remove(item)
        inventories.put_on_best(context, context.world.hero)
        things = tuple(what(item) for _, item in paid)
        folk = context.world.species(monster).nature is Nature.FOLK
        answered = folk and staging.phase is not Phase.BARRED
        context.emit(events.Dealt(staging.encounter, things, answered))
        context.occur(Occasion.PAYMENT, context.world.hero, monster)
    staging.grudges = []
    _keep_their_word(context, staging, monster)


def bluff(context: Context, staging: Staging, monster: Monster, reasons: Edge) -> None:
    """It does what paying would. If it fails, they will not be paid either."""
    world, hero = context.world, context.world.hero
    ours = roll(context, hero, "talk", world.score(hero, Attribute.WIL), reasons)
    judge = sharpest(world, staging) or monster
    theirs = roll(context, judge, "doubt", judge.skill, NO_EDGE)
    believed, staging.bluffed = starter_wins(ours.total, theirs.total), True
    context.emit(events.Talked(context.who(monster), Topic.BLUFF, believed, 0, ours, theirs))
    if not believed:
        staging.wants = None
        fuses.lengthen(staging, 1 - SEEN_LOSES)  # The go that it took is the other.
        fuses.disturb(context, monster)
        return
    context.emit(events.Dealt(staging.encounter, ()))
    context.occur(Occasion.LIE, hero, monster)
    context.occur(Occasion.TALK, hero, monster)
    _keep_their_word(context, staging, monster)


def _keep_their_word(context: Context, staging: Staging, monster: Monster) -> None:
    """They sell one stake and keep the rest, or else they leave the hero to the fuses."""
    world, kept = context.world, cut(context.world, staging)
    if staging.phase is not Phase.BARRED and staging is not world.burning:
        fuses.begin(context, staging, unseen=True, quietly=True)
    world.group(monster).reaction, staging.wants, staging.unseen = Reaction.FRIENDLY, None, False
    if (sold := on_sale(staging)) is None:
        outcomes.send_away(context, staging)
        return
    bearer = world.bearer(sold)
    if bearer and bearer.captive:
        bearer.captive, bearer.paid = False, True
        context.occur(Occasion.RESCUE, world.hero, bearer)
    elif sold.errand.met_by is Occasion.TAKE:
        outcomes.hand_over(context, sold, kept)
    elif world.map.terrain(sold.pos).use:
        mechanisms.work(context, sold.pos)
    elif bearer:
        morale.flee(context, bearer)
    for wager in staging.wagers:
        if wager.burning and wager is not sold:
            errands.settle(context, wager.errand, Occasion.FAILED)
