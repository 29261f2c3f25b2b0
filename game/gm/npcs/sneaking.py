"""Getting past monsters unnoticed: an opposed DEX roll, which light and noise bear on."""

from game.engine import events
from game.engine.context import Context
from game.engine.rolling import edge, roll
from game.gm.npcs import bluff_and_threat_bonuses
from game.packs.definitions import RuleTag
from game.rules.npcs import Pretext
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge, opposed_chance, starter_wins
from game.rules.time import ROUND
from game.world.grid.geometry import distance
from game.world.sight import is_lit
from game.world.state.creatures import ASLEEP, Creature, Monster
from game.world.state.items import Item
from game.world.world import World

ROUNDS_FOOLED = 5
"""One success lasts this long, for a whole group."""
_FAR = 6
_AT_HEEL = 3


def gives_light(world: World, member: Creature) -> bool:
    """There is no sneaking past open eyes with a light."""
    return any(item.lit for item in member.inventory) or world.traits(member).light > 0


def noisy_treasure(world: World) -> Item | None:
    loot = (item for member in world.party for item in member.inventory if item.value)
    return next((item for item in loot if RuleTag.NOISY in world.gear(item).tags), None)


def sneaking_edge(world: World, monster: Monster) -> Edge:
    hero = world.hero
    suit = hero.item(hero.wearing)
    lit = is_lit(world, hero.pos)
    company = any(
        distance(follower.pos, hero.pos) <= _AT_HEEL
        and not any(Check.SNEAK in condition.buffs for condition in world.conditions(follower))
        for follower in world.state.followers
    )
    buffs = {
        "asleep": monster.mind.mood is ASLEEP,
        "shadows": not lit,
        "distance": distance(monster.pos, hero.pos) > _FAR,
    }
    breaks = {
        "light": lit,
        "clatter": (suit and RuleTag.NOISY in world.gear(suit).tags) or noisy_treasure(world),
        "splash": world.map.terrain(hero.pos).wet and not world.traits(hero).floating,
        "company": company,
        "haste": world.state.hurrying,
    }
    pushes = hero.order.harmless_pushes(world.free_slots(hero))
    return edge(world, (Check.SNEAK,), buffs, breaks, against=monster).pushed(pushes)


def chance(world: World, monster: Monster) -> float:
    if monster.mind.mood is not ASLEEP and any(gives_light(world, m) for m in world.party):
        return 0.0
    lead = world.score(world.hero, Attribute.DEX) - world.score(monster, Attribute.DEX)
    return opposed_chance(lead, sneaking_edge(world, monster).net)


def unnoticed(context: Context, monster: Monster) -> bool:
    world, hero = context.world, context.world.hero
    group = world.group(monster)
    if context.state.clock < group.dealings.fooled:
        return True
    ours = roll(
        context, hero, "sneak", world.score(hero, Attribute.DEX), sneaking_edge(world, monster)
    )
    theirs = roll(context, monster, "watch", world.score(monster, Attribute.DEX), NO_EDGE)
    if won := starter_wins(ours.total, theirs.total):
        group.dealings.fooled = context.state.clock + ROUNDS_FOOLED * ROUND
    context.show(monster, events.Sneaked(context.who(monster), won, ours, theirs))
    if won and monster.mind.mood is not ASLEEP and distance(monster.pos, hero.pos) <= _FAR:
        bluff_and_threat_bonuses.learn(context, monster, Pretext.OVERHEARD)
    return won
