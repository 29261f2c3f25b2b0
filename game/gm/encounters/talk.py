"""Talk: what can be tried on a creature, at what odds, and what comes of it.

A group hears each topic once, and a failure sours it by one step.
"""

from msgspec import Struct

from game.engine import carriers, events, inventories, revealing, supplies
from game.engine.context import Context, what
from game.engine.rolling import edge, roll
from game.gm import awards
from game.gm.encounters import bargains, factions, favours, hunting, morale, reaction
from game.gm.village import hiring
from game.packs.definitions import Nature, RuleTag
from game.packs.effects import Secret
from game.rules.npcs import Reaction, Ruse, Shock, Topic, breaking_chance, soured
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge, opposed_chance, starter_wins
from game.rules.time import day_of
from game.world.creatures import ASLEEP, FLEEING, Creature, Follower, Monster, Npc, Role
from game.world.geometry import bearing, distance
from game.world.items import Item
from game.world.world import World

RANGE = 6
MOST_PETS = 2
_TOLL, _BRIBE = 10, 25
"""GP for each HD of the group, times the depth."""
_MARKUP = 2

_HOSTILE, _UNFRIENDLY, _INDIFFERENT, _FRIENDLY, _HELPFUL = Reaction
_WARY = (_HOSTILE, _UNFRIENDLY, _INDIFFERENT)
_DEALS = (Topic.BARGAIN, Topic.GIFT, Topic.FAVOUR, Topic.FREE)
_OPEN_TO = {
    Topic.BARGAIN: _WARY,
    Topic.GIFT: tuple(Reaction),
    Topic.FAVOUR: (_UNFRIENDLY, _INDIFFERENT, _FRIENDLY, _HELPFUL),
    Topic.WAY: (_UNFRIENDLY, _INDIFFERENT, _FRIENDLY),
    Topic.RUMOUR: (_UNFRIENDLY, _INDIFFERENT, _FRIENDLY, _HELPFUL),
    Topic.TOLL: (_UNFRIENDLY,),
    Topic.BRIBE: _WARY,
    Topic.BLUFF: _WARY,
    Topic.THREATEN: _WARY,
    Topic.FEED: _WARY,
    Topic.RECRUIT: (_FRIENDLY, _HELPFUL),
}


class TalkOption(Struct, frozen=True):
    """A topic that can be raised with a creature."""

    topic: Topic
    price: int = 0
    """In GP. One below 0 is paid to the hero."""
    edge: Edge | None = None
    """For the opposed WIL roll. None if there is no roll to make."""


def can_hear(world: World, monster: Monster) -> bool:
    return _within_earshot(world, monster) and not world.helpless(monster)


def _within_earshot(world: World, monster: Monster) -> bool:
    listening = monster.mind.mood is not FLEEING and not world.traits(monster).helpless
    sensible = world.species(monster).nature is not Nature.MINDLESS
    return listening and sensible and distance(monster.pos, world.hero.pos) <= RANGE


def options(world: World, monster: Monster) -> list[TalkOption]:
    """What fits this creature now. The hero may still lack the gold, food or room for it."""
    group = world.group(monster)
    if not _within_earshot(world, monster):
        return []
    if monster.captive:
        return [TalkOption(Topic.FREE)]
    if group.reaction is None or monster.mind.mood is ASLEEP:
        return [TalkOption(Topic.HAIL)]
    return [
        TalkOption(topic, _price(world, monster, topic), _edge(world, monster, topic))
        for topic, reactions in _OPEN_TO.items()
        if group.reaction in reactions and topic not in group.heard and _fits(world, monster, topic)
    ]


def _fits(world: World, monster: Monster, topic: Topic) -> bool:
    species = world.species(monster)
    folk = species.nature is Nature.FOLK
    match topic:
        case Topic.TOLL | Topic.BRIBE:
            return folk
        case Topic.FEED:
            return not folk and RuleTag.FOOD in species.wants
        case Topic.THREATEN:
            return world.morale(monster) is not None
        case Topic.RECRUIT:
            return monster.hd <= world.hero.hd + 1 and not species.bargain
        case Topic.BARGAIN:
            return bool(species.bargain) and not world.group(monster).bloodied
        case Topic.GIFT:
            return folk and bargains.gift(world, monster) is not None
        case Topic.FAVOUR:
            return folk and favours.favour_wanted(world, monster) is not None
    return folk or world.traits(world.hero).beast_speech


def _price(world: World, monster: Monster, topic: Topic) -> int:
    if topic is Topic.GIFT and (offer := bargains.gift(world, monster)):
        return -offer[2]
    rate = {Topic.TOLL: _TOLL, Topic.BRIBE: _BRIBE}.get(topic, 0)
    return rate * world.state.depth * sum(max(1, m.hd) for m in world.members(monster.group))


def _edge(world: World, monster: Monster, topic: Topic) -> Edge | None:
    group = world.group(monster)
    willing = group.reaction is _HELPFUL or (group.reaction is _FRIENDLY and topic != Topic.RECRUIT)
    if willing or topic in (Topic.TOLL, Topic.THREATEN, *_DEALS):
        return None
    buffs = {
        "gold": topic is Topic.BRIBE,
        "food": topic is Topic.FEED,
        "hunger": topic is Topic.FEED,
        "cowed": group.surrendered,
    }
    breaks = {"hostile": group.reaction is _HOSTILE, "bloodshed": group.bloodied}
    return edge(world, (Check.TALK,), buffs, breaks)


def threat_bonus(world: World, monster: Monster) -> int:
    """What a threat adds to the morale roll: by how many HD the party is the stronger."""
    theirs = sum(max(1, member.hd) for member in world.members(monster.group))
    return max(-3, min(3, sum(member.hd for member in world.party) - theirs))


def chance(world: World, monster: Monster, overture: TalkOption, pushes: int = 0) -> float:
    if overture.topic is Topic.THREATEN:
        nerve = world.morale(world.members(monster.group)[0])
        return breaking_chance(nerve, threat_bonus(world, monster)) if nerve else 0.0
    if overture.edge is None:
        return 1.0
    lead = world.hero.score(Attribute.WIL) - monster.score(Attribute.WIL)
    return opposed_chance(lead, overture.edge.pushed(pushes).net)


def food(world: World) -> tuple[Creature, Item] | None:
    """Something to feed a beast: food if there is any, or else a Supply (GEAR-1)."""
    for member in carriers.hero_and_those_in_call(world):
        for item in member.inventory:
            if RuleTag.FOOD in world.gear(item).tags:
                return member, item
    return supplies.supply_at_hand(world)


def has_room_for(world: World, monster: Monster) -> bool:
    if world.species(monster).nature is Nature.FOLK:
        return hiring.has_vacancy(world)
    return sum(f.role is Role.PET and f.fades is None for f in world.state.followers) < MOST_PETS


def talk(context: Context, monster: Monster, overture: TalkOption, pushes: int) -> None:
    world, hero, topic = context.world, context.world.hero, overture.topic
    group, who = world.group(monster), context.who(monster)
    monster.mind.aware, group.crowded = True, min(1, group.crowded)
    if topic is Topic.HAIL:
        context.emit(events.Talked(who, topic, True, 0))
        hunting.wake(context, monster)
        if group.reaction is None:
            reaction.meet(context, monster)
        return
    if topic in _DEALS:
        _deal(context, monster, topic)
        return
    group.heard.append(topic)
    if topic is Topic.THREATEN:
        context.emit(events.Talked(who, topic, True, 0))
        if not morale.roll_for_group(
            context, monster.group, Shock.THREAT, threat_bonus(world, monster)
        ):
            reaction.provoke(context, monster, hero)
        return
    if topic is Topic.FEED and (meal := food(world)):
        meal[0].remove(meal[1])
    ours = theirs = None
    if overture.edge is not None:
        ours = roll(context, hero, "talk", hero.score(Attribute.WIL), overture.edge.pushed(pushes))
        theirs = roll(context, monster, "doubt", monster.score(Attribute.WIL), NO_EDGE)
    agreed = not (ours and theirs) or starter_wins(ours.total, theirs.total)
    context.emit(events.Talked(who, topic, agreed, overture.price, ours, theirs))
    if agreed:
        hero.pay(overture.price)
        _agree(context, monster, topic)
    elif group.reaction:
        reaction.change(
            context, monster, _HOSTILE if topic is Topic.BLUFF else soured(group.reaction)
        )


def _deal(context: Context, monster: Monster, topic: Topic) -> None:
    """These need no roll."""
    world, terms = context.world, context.world.species(monster).bargain
    if topic is Topic.BARGAIN and terms and (ransom := bargains.ransom(world, terms)):
        bargains.strike_bargain(context, monster, terms, *ransom)
    elif topic is Topic.GIFT and (offer := bargains.gift(world, monster)):
        bargains.give(context, monster, *offer)
    elif topic is Topic.FAVOUR and (need := favours.favour_wanted(world, monster)):
        world.group(monster).heard.append(topic)
        favours.ask_favour(context, *need)
    elif topic is Topic.FREE:
        _free(context, monster)


def _free(context: Context, captive: Monster) -> None:
    """It joins if there is room, and otherwise pays with a rumour and goes home."""
    world = context.world
    captive.captive, captive.paid = False, True
    context.emit(events.Talked(context.who(captive), Topic.FREE, True, 0))
    if favour := favours.favour_for(world, captive.group):
        favours.fulfil(context, favour)
    else:
        factions.credit(context, world.species(captive).faction, factions.KINDNESS)
    if has_room_for(world, captive):
        _recruit(context, captive)
    else:
        _rumour(context, captive)
        morale.flee(captive)


def _agree(context: Context, monster: Monster, topic: Topic) -> None:
    world = context.world
    members = world.members(monster.group)
    match topic:
        case Topic.WAY:
            context.emit(events.Revealed(Secret.WAY, revealing.show_the_way(world)))
        case Topic.RUMOUR:
            _rumour(context, monster)
        case Topic.TOLL:
            reaction.change(context, monster, _INDIFFERENT)
        case Topic.BRIBE | Topic.BLUFF:
            awards.outwit(context, members, Ruse.BRIBED if topic is Topic.BRIBE else Ruse.TALKED)
            world.group(monster).reaction = _FRIENDLY
            for member in members:
                morale.flee(member)
        case Topic.FEED:
            awards.outwit(context, members, Ruse.BRIBED)
            reaction.change(context, monster, _FRIENDLY)
        case Topic.RECRUIT:
            _recruit(context, monster)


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


def _recruit(context: Context, monster: Monster) -> None:
    world, state = context.world, context.state
    folk = world.species(monster).nature is Nature.FOLK
    recruit = Follower(
        **{name: getattr(monster, name) for name in Npc.__struct_fields__},
        role=Role.FIGHTER if folk else Role.PET,
        morale=world.species(monster).morale,
        paid_until=day_of(state.clock),
    )
    if folk:
        recruit.name = hiring.next_name(world)
    for item in recruit.inventory:
        item.personal = True
    world.floor.monsters.remove(monster)
    monster.dead = True
    state.followers.append(recruit)
    context.emit(events.Joined(context.who(recruit)))
    inventories.drop_overflow(context, recruit)


def wares(world: World, monster: Monster) -> list[tuple[Item, int]]:
    """What its group will sell, with prices. The friendly ask less."""
    stance = world.group(monster).reaction
    if stance not in (_INDIFFERENT, _FRIENDLY, _HELPFUL) or not can_hear(world, monster):
        return []
    markup = _MARKUP if stance is _INDIFFERENT else 1
    return [
        (item, markup * world.worth(item))
        for trader in world.members(monster.group)
        for item in trader.inventory
        if item.id in trader.wares
    ]
