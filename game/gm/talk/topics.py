"""What can be said to a creature, at what price and at what odds (WITS-1)."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.rolling import edge
from game.engine.things import supplies
from game.gm.encounters import deals
from game.gm.npcs import bargains, bluff_and_threat_bonuses, favours
from game.gm.talk import rival_deals
from game.packs.definitions import Nature, Part, RuleTag, System
from game.rules.npcs import OUTRIGHT, Reaction, Topic, breaking_chance
from game.rules.rolls import Attribute, Check, Edge, opposed_chance
from game.world import flags
from game.world.grid.geometry import distance
from game.world.state.creatures import ASLEEP, FLEEING, Creature, Monster
from game.world.state.encounters import Staging
from game.world.state.items import Item
from game.world.state.rivals import Rivals
from game.world.world import World

RANGE = 6
_TOLL, _BRIBE = 10, 25
"""GP for each HD of the group, times the depth."""

_MARKUP = 2

_HOSTILE, _UNFRIENDLY, _INDIFFERENT, _FRIENDLY, _HELPFUL = Reaction
_WARY = (_HOSTILE, _UNFRIENDLY, _INDIFFERENT)
_CIVIL = (_UNFRIENDLY, _INDIFFERENT, _FRIENDLY, _HELPFUL)
DEALS = (Topic.BARGAIN, Topic.GIFT, Topic.SWAP, Topic.FAVOUR, Topic.FREE)
"""These need no roll."""

BY_DEGREES = (Topic.BRIBE, Topic.BLUFF, Topic.FEED)
"""These can be won outright, or only in part."""

_BINDING = (Topic.TOLL, Topic.BRIBE, Topic.BLUFF, Topic.THREATEN, Topic.FEED)
"""Only a group's leader can answer these, and no named foe will."""

_OPEN_TO = {
    Topic.BARGAIN: _WARY,
    Topic.GIFT: _CIVIL,
    Topic.SWAP: _CIVIL,
    Topic.FAVOUR: _CIVIL,
    Topic.WAY: (_UNFRIENDLY, _INDIFFERENT, _FRIENDLY),
    Topic.RUMOUR: _CIVIL,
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

    leverage: tuple[str, ...] = ()
    """The story that a bluff would rest on, or the edges of a threat. Neither works with none."""

    outright: float | None = None
    """The chance of winning outright with no push, where less than that can be won."""
    chance: float = 1.0
    """That it works at least in part, with no push."""


def can_hear(world: World, monster: Monster) -> bool:
    return _within_earshot(world, monster) and not world.helpless(monster)


def _within_earshot(world: World, monster: Monster) -> bool:
    species = world.species(monster)
    listening = monster.mind.mood is not FLEEING and not world.traits(monster).helpless
    sensible = species.nature is not Nature.MINDLESS or species.is_named
    near = bool(world.staging_of(monster)) or distance(monster.pos, world.hero.pos) <= RANGE
    return listening and sensible and near


def options(world: World, monster: Monster) -> list[TalkOption]:
    """What fits this creature now. The hero may still lack the gold, goods, room or leverage."""
    group = world.group(monster)
    if not _within_earshot(world, monster):
        return []
    if monster.captive:
        return [TalkOption(Topic.FREE)]
    if staging := world.staging_of(monster):
        return _with_a_cast(world, staging, monster)
    if rivals := rival_deals.rivals_of(world, monster):
        return _with_rivals(world, rivals, monster)
    if group.reaction is None or monster.mind.mood is ASLEEP:
        return [TalkOption(Topic.HAIL)]
    closed = [*group.dealings.heard, *world.species(monster).talk.deaf_to]
    if world.speaker(monster) is not monster or world.named_foe(monster.group):
        closed += _BINDING
    if group.nerve.defiant:
        closed += (Topic.BRIBE, Topic.BLUFF, Topic.THREATEN)
    return [
        _option(world, monster, topic)
        for topic, reactions in _OPEN_TO.items()
        if group.reaction in reactions and topic not in closed and _fits(world, monster, topic)
    ]


def _with_a_cast(world: World, staging: Staging, monster: Monster) -> list[TalkOption]:
    found = []
    if deals.will_deal(world, staging):
        found.append(TalkOption(Topic.BRIBE))
        if (reasons := deals.bluffing_edge(world, monster)) is not None:
            lie = TalkOption(Topic.BLUFF, edge=reasons, leverage=("nerve",))
            found.append(replace(lie, chance=chance(world, monster, lie)))
    group = world.group(monster)
    listening = not (
        group.nerve.defiant
        or Topic.THREATEN in group.dealings.heard
        or world.named_foe(monster.group)
    )
    if (
        listening
        and monster.part is not Part.RUNS
        and bluff_and_threat_bonuses.edges(world, monster)
        and world.morale(monster)
    ):
        found.append(_option(world, monster, Topic.THREATEN))
    return found


def _with_rivals(world: World, rivals: Rivals, monster: Monster) -> list[TalkOption]:
    group, found = world.group(monster), []
    if monster.mind.mood is ASLEEP:
        found.append(TalkOption(Topic.HAIL))
    elif world.speaker(world.members(monster.group)[0]) is monster:
        civil = group.reaction in _CIVIL
        fitting = {
            Topic.WAY: civil,
            Topic.RUMOUR: civil,
            Topic.RECRUIT: rival_deals.would_join(world, monster),
            Topic.THREATEN: not group.nerve.defiant,
        }
        found += [
            _option(world, monster, t)
            for t in fitting
            if fitting[t] and t not in group.dealings.heard
        ]
        if rival_deals.can_be_paid(world, rivals, monster):
            found.append(TalkOption(Topic.TOLL, rival_deals.price(world, rivals)))
    if rival_deals.can_be_robbed(world, rivals, monster):
        theft = TalkOption(Topic.ROB, edge=rival_deals.robbing_edge(world, monster))
        found.append(replace(theft, chance=chance(world, monster, theft)))
    return found


def _option(world: World, monster: Monster, topic: Topic) -> TalkOption:
    roll_edge, outright = _edge(world, monster, topic), None
    only_a_meal = topic is Topic.FEED and world.group(monster).reaction is _HOSTILE
    if roll_edge is not None and topic in BY_DEGREES and not only_a_meal:
        outright = opposed_chance(_lead(world, monster) - OUTRIGHT, roll_edge.net)
    price, rests_on = _price(world, monster, topic), _leverage(world, monster, topic)
    option = TalkOption(topic, price, roll_edge, rests_on, outright)
    return replace(option, chance=chance(world, monster, option))


def _lead(world: World, monster: Monster, attribute: Attribute = Attribute.WIL) -> int:
    return world.score(world.hero, attribute) - world.score(monster, attribute)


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
            return monster.hd <= world.hero.hd + 1 and not world.named_foe(monster.group)
        case Topic.BARGAIN:
            return species.is_named and not world.group(monster).bloodied
        case Topic.GIFT:
            return folk and bargains.gift(world, monster) is not None
        case Topic.SWAP:
            return bool(species.talk.asks) and flags.hold(world, species.talk.given)
        case Topic.FAVOUR:
            asks = folk and System.FACTIONS in world.mode.systems
            return asks and favours.favour_wanted(world, monster) is not None
    return folk or (species.nature is Nature.BEAST and world.traits(world.hero).beast_speech)


def _price(world: World, monster: Monster, topic: Topic) -> int:
    if topic is Topic.GIFT and (offer := bargains.gift(world, monster)):
        return -offer[2]
    if topic is Topic.BRIBE and (named := world.group(monster).dealings.asking):
        return named
    rate = {Topic.TOLL: _TOLL, Topic.BRIBE: _BRIBE}.get(topic, 0)
    return rate * world.state.depth * sum(max(1, m.hd) for m in world.members(monster.group))


def _edge(world: World, monster: Monster, topic: Topic) -> Edge | None:
    group = world.group(monster)
    willing = group.reaction is _HELPFUL or (group.reaction is _FRIENDLY and topic != Topic.RECRUIT)
    settled = topic is Topic.BRIBE and group.dealings.asking
    if willing or settled or topic in (Topic.TOLL, Topic.THREATEN, *DEALS):
        return None
    buffs = {
        "gold": topic is Topic.BRIBE,
        "food": topic is Topic.FEED,
        "weakness": topic in world.species(monster).talk.swayed_by,
        "cowed": group.nerve.surrendered,
    }
    breaks = {"hostile": group.reaction is _HOSTILE, "bloodshed": group.bloodied}
    return edge(world, (Check.TALK,), buffs, breaks, against=monster)


def _leverage(world: World, monster: Monster, topic: Topic) -> tuple[str, ...]:
    if topic is Topic.BLUFF and (story := bluff_and_threat_bonuses.story(world, monster)):
        return (story,)
    if topic is Topic.BLUFF and System.STORIES not in world.mode.systems:
        return ("nerve",)
    return tuple(bluff_and_threat_bonuses.edges(world, monster)) if topic is Topic.THREATEN else ()


def lacks_leverage(option: TalkOption) -> bool:
    return option.topic in (Topic.BLUFF, Topic.THREATEN) and not option.leverage


def chance(world: World, monster: Monster, option: TalkOption, pushes: int = 0) -> float:
    """That it works, at least in part."""
    if option.topic is Topic.THREATEN:
        nerve = world.morale(world.members(monster.group)[0])
        added = (
            bluff_and_threat_bonuses.threat_bonus(world, monster)
            + world.group(monster).nerve.shaken
        )
        return breaking_chance(nerve, added) if nerve else 0.0
    if option.edge is None:
        return 1.0
    if world.staging_of(monster):
        return deals.bluffing_chance(world, monster, pushes)
    attribute = Attribute.DEX if option.topic is Topic.ROB else Attribute.WIL
    return opposed_chance(_lead(world, monster, attribute), option.edge.pushed(pushes).net)


def food(world: World) -> tuple[Creature, Item] | None:
    """Something to feed a beast: food if there is any, or else a Supply (GEAR-1)."""
    for member in world.party:
        for item in member.inventory:
            if RuleTag.FOOD in world.gear(item).tags and not world.gear(item).swallowed:
                return member, item
    return supplies.supply_among(world, world.party)


def asked_for(world: World, monster: Monster) -> tuple[Creature, Item] | None:
    """What it would swap for, and who has it. A Supply serves for a common thing (GEAR-1)."""
    if (kind := world.species(monster).talk.asks) is None:
        return None
    for member in world.party:
        for item in member.inventory:
            if (
                item.kind == kind
                and world.can_part_with(item)
                and not (item.lit or item.id == member.wearing)
            ):
                return member, item
    return (
        supplies.supply_among(world, world.party) if world.content.items[kind].for_supply else None
    )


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
