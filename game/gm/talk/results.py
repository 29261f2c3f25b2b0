"""What comes of talk. A group hears each topic once, and a failure sours it by one step."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.places import revealing
from game.engine.rolling import roll
from game.gm import experience, goals
from game.gm.encounters import deals, fuses
from game.gm.npcs import (
    bait,
    bargains,
    bluff_and_threat_bonuses,
    favours,
    hunting,
    morale,
    reaction,
    truces,
    voices,
)
from game.gm.talk import recruiting, rival_deals, topics
from game.gm.talk.topics import TalkOption
from game.packs.definitions import RuleTag
from game.packs.effects import Secret
from game.packs.occasions import Occasion
from game.packs.powers import Power, Target
from game.rules.npcs import OUTRIGHT, Pretext, Reaction, Ruse, Shock, Topic, soured
from game.rules.rolls import NO_EDGE, Attribute, starter_wins
from game.world.grid.geometry import bearing
from game.world.state.creatures import Creature, Monster
from game.world.state.items import Item
from game.world.world import World

_OCCASIONS = {
    Topic.BLUFF: Occasion.LIE,
    Topic.BRIBE: Occasion.PAYMENT,
    Topic.TOLL: Occasion.PAYMENT,
    Topic.FEED: Occasion.PAYMENT,
    Topic.FREE: Occasion.RESCUE,
}
"""Of the topics that are more than words before blows."""


def talk(context: Context, monster: Monster, option: TalkOption, pushes: int) -> None:
    world, topic = context.world, option.topic
    group = world.group(monster)
    rivals = rival_deals.rivals_of(world, monster)
    if rivals and topic is Topic.ROB:
        rival_deals.rob(context, rivals, monster, pushes)
        return
    if (staging := world.staging_of(monster)) and topic is Topic.BRIBE:
        deals.pay(context, staging, monster)
        return
    if staging and option.edge is not None:
        deals.bluff(context, staging, monster, option.edge.pushed(pushes))
        return
    fuses.disturb(context, monster)
    monster.mind.aware, group.dealings.crowded = True, min(1, group.dealings.crowded)
    if rivals and topic is Topic.TOLL:
        world.hero.draw(option.price)
        context.emit(events.Talked(context.who(monster), topic, True, option.price))
        company = world.content.companies[rivals.company]
        context.occur(Occasion.PAYMENT, world.hero, monster, about=company)
        voices.speak(context, monster, world.species(monster).talk.agrees)
        rival_deals.pay(context, rivals, monster)
    elif topic is Topic.HAIL:
        _say(context, monster, events.Talked(context.who(monster), topic, True, 0))
        hunting.wake(context, monster)
        if group.reaction is None:
            reaction.meet(context, monster)
    elif topic in topics.DEALS:
        _deal(context, monster, topic)
    elif topic is Topic.THREATEN:
        group.dealings.heard.append(topic)
        _say(context, monster, events.Talked(context.who(monster), topic, True, 0))
        context.occur(Occasion.NOISE, world.hero)
        added = bluff_and_threat_bonuses.threat_bonus(world, monster)
        if not morale.roll_for_group(context, monster.group, Shock.THREAT, added):
            voices.speak(context, monster, world.species(monster).talk.refuses)
            reaction.provoke(context, monster, world.hero)
            morale.defy(context, monster)
    else:
        group.dealings.heard.append(topic)
        _persuade(context, monster, option, pushes)


def _say(context: Context, monster: Monster, talked: events.Talked) -> None:
    context.emit(talked)
    if talked.agreed:
        context.occur(_OCCASIONS.get(talked.topic, Occasion.MERCY), context.world.hero, monster)


def _persuade(context: Context, monster: Monster, option: TalkOption, pushes: int) -> None:
    world, hero, topic = context.world, context.world.hero, option.topic
    before, manner = world.group(monster).reaction, world.species(monster).talk
    ours = theirs = None
    agreed = outright = True
    if option.edge is not None:
        ours = roll(
            context, hero, "talk", world.score(hero, Attribute.WIL), option.edge.pushed(pushes)
        )
        theirs = roll(context, monster, "doubt", world.score(monster, Attribute.WIL), NO_EDGE)
        agreed = starter_wins(ours.total, theirs.total)
        outright = topic not in topics.BY_DEGREES or ours.total >= theirs.total + OUTRIGHT
    if topic is Topic.FEED and (meal := topics.food(world)):
        meal[0].remove(meal[1])
        outright &= before is not Reaction.HOSTILE
    if topic is Topic.BLUFF:
        bluff_and_threat_bonuses.use_story(context, monster, believed=agreed)
    who = context.who(monster)
    _say(context, monster, events.Talked(who, topic, agreed, option.price, ours, theirs, outright))
    if agreed and ours:
        context.occur(Occasion.TALK, hero, monster)
    if not agreed:
        voices.speak(context, monster, manner.refuses)
        worse = Reaction.HOSTILE if topic is Topic.BLUFF else soured(before or Reaction.HOSTILE)
        reaction.change(context, monster, worse)
        if worse is Reaction.HOSTILE and topic in (Topic.BLUFF, Topic.BRIBE):
            morale.defy(context, monster)
    elif outright:
        voices.speak(context, monster, manner.agrees)
        spend = hero.draw if world.group(monster).rival else hero.pay  # A note of hand will do.
        spend(option.price)
        _agree(context, monster, topic)
    else:
        _half_agree(context, monster, option)


def _deal(context: Context, monster: Monster, topic: Topic) -> None:
    world, terms = context.world, context.world.species(monster).bargain
    if topic is Topic.BARGAIN and terms and (ransom := bargains.ransom(world, terms)):
        bargains.strike_bargain(context, monster, terms, *ransom)
    elif topic is Topic.GIFT and (offer := bargains.gift(world, monster)):
        bargains.give(context, monster, *offer)
    elif topic is Topic.SWAP and (asked := topics.asked_for(world, monster)):
        world.group(monster).dealings.heard.append(topic)
        _swap(context, monster, *asked)
    elif topic is Topic.FAVOUR and (need := favours.favour_wanted(world, monster)):
        world.group(monster).dealings.heard.append(topic)
        favours.ask_favour(context, *need)
    elif topic is Topic.FREE:
        _free(context, monster)


def _swap(context: Context, monster: Monster, owner: Creature, item: Item) -> None:
    hero, manner = context.world.hero, context.world.species(monster).talk
    owner.remove(item)
    context.emit(events.Swapped(context.who(monster), what(item)))
    context.occur(Occasion.KINDNESS, hero, monster, item=item)
    voices.speak(context, monster, manner.agrees)
    if manner.offers:
        kindness = Power(effects=manner.offers, target=Target.SELF)
        powers.invoke(
            EffectContext(context, hero, monster.kind, hero.pos, about=monster.kind), kindness
        )
    reaction.soften(context, monster)


def _free(context: Context, captive: Monster) -> None:
    """It joins if there is room, and otherwise pays with a rumour and goes home."""
    world = context.world
    captive.captive, captive.paid = False, True
    reaction.spring_ambush(context)
    _say(context, captive, events.Talked(context.who(captive), Topic.FREE, True, 0))
    if captive.part:
        return  # It is a stake, and goes its own way.
    if captive.quarry or recruiting.has_room_for(world, captive):
        recruiting.take_on(context, captive)
    else:
        _rumour(context, captive)
        morale.flee(context, captive)


def _agree(context: Context, monster: Monster, topic: Topic) -> None:
    world = context.world
    members = world.members(monster.group)
    match topic:
        case Topic.WAY:
            context.emit(events.Revealed(Secret.WAY, revealing.show_the_way(world)))
        case Topic.RUMOUR:
            goals.tell_a_rumour(context)
            _rumour(context, monster)
            bluff_and_threat_bonuses.learn(context, monster, Pretext.NAME)
        case Topic.TOLL:
            reaction.change(context, monster, Reaction.INDIFFERENT)
        case Topic.BRIBE | Topic.BLUFF:
            experience.outwit(
                context, members, Ruse.BRIBED if topic is Topic.BRIBE else Ruse.TALKED
            )
            reaction.calm(world, monster, Reaction.FRIENDLY)
            world.group(monster).dealings.truce = None
            if topic is Topic.BRIBE:
                _pack_up(context, monster)
            for member in members:
                morale.flee(context, member)
        case Topic.FEED:
            experience.outwit(context, members, Ruse.BRIBED)
            reaction.change(context, monster, Reaction.FRIENDLY)
        case Topic.RECRUIT if rivals := rival_deals.rivals_of(world, monster):
            rival_deals.join(context, rivals)
        case Topic.RECRUIT:
            recruiting.take_on(context, monster)


def _pack_up(context: Context, monster: Monster) -> None:
    """The bribed take the best of their hoard with them."""
    world = context.world
    hoard = [
        x for x in world.floor.items if x.hoard == monster.group and not _must_stay(world, x.item)
    ]
    if best := max(hoard, key=lambda lying: lying.item.value, default=None):
        world.floor.forget([best])
        monster.inventory.append(best.item)
        context.emit(events.PickedUp(context.who(monster), what(best.item)))


def _must_stay(world: World, item: Item) -> bool:
    return world.is_prize(item) or world.is_ransom(item)


def _half_agree(context: Context, monster: Monster, option: TalkOption) -> None:
    """A higher price, a lie that holds for a while, or a meal that is soon eaten."""
    group = context.world.group(monster)
    if option.topic is Topic.BRIBE:
        group.dealings.heard.remove(Topic.BRIBE)
        group.dealings.asking = 2 * option.price
        context.emit(events.PriceNamed(context.who(monster), group.dealings.asking))
    elif option.topic is Topic.BLUFF:
        truces.begin(context, monster)
    elif group.reaction is Reaction.HOSTILE:
        bait.distract(context, monster, context.world.members(monster.group), (RuleTag.FOOD,))
    else:
        reaction.soften(context, monster)


def _rumour(context: Context, monster: Monster) -> None:
    """Always true: the best treasure that the hero has not seen, or else who lives where."""
    world, floor = context.world, context.world.floor
    known = {note.item.id for note in floor.noted}
    unseen = [
        lying
        for lying in (*floor.items, *floor.hidden)
        if lying.item.value and lying.item.id not in known and lying.hoard != monster.group
    ]
    if best := max(unseen, key=lambda lying: lying.item.value, default=None):
        if best in floor.items:
            world.floor.hear_of(best)
        revealing.add_route_to_map(world, best.pos)
        way = bearing(world.hero.pos, best.pos)
        context.emit(events.Rumoured(what(best.item), way, buried=best in floor.hidden))
    else:
        count = revealing.reveal(context, Secret.MONSTERS, world.hero.pos, max(world.map.shape))
        context.emit(events.Revealed(Secret.MONSTERS, count))
