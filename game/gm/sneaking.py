"""Getting past monsters unnoticed: an opposed DEX roll, which light and noise bear on."""

from game.engine import events
from game.engine.rolling import edge, roll
from game.engine.scene import Scene
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge, opposed_chance, starter_wins
from game.rules.time import ROUND
from game.world.geometry import distance
from game.world.sight import is_lit
from game.world.things import ASLEEP, Creature, Item, Monster
from game.world.world import World

ROUNDS_FOOLED = 5
"""One success lasts this long, for a whole group."""
_FAR = 6
_AT_HEEL = 3


def gives_light(world: World, member: Creature) -> bool:
    """There is no sneaking past open eyes with a light."""
    return any(item.lit for item in member.pack) or world.traits(member).light > 0


def noisy_treasure(world: World) -> Item | None:
    loot = (item for member in world.party for item in member.pack if item.value)
    return next((item for item in loot if "noisy" in world.gear(item).tags), None)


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
        "clatter": (suit and "noisy" in world.gear(suit).tags) or noisy_treasure(world),
        "splash": world.level.terrain(hero.pos).wet and not world.traits(hero).floating,
        "company": company,
    }
    pushes = hero.order.harmless_pushes(world.free_slots(hero))
    return edge(world, (Check.SNEAK,), buffs, breaks).pushed(pushes)


def chance(world: World, monster: Monster) -> float:
    if monster.mind.mood is not ASLEEP and any(gives_light(world, m) for m in world.party):
        return 0.0
    lead = world.hero.score(Attribute.DEX) - monster.score(Attribute.DEX)
    return opposed_chance(lead, sneaking_edge(world, monster).net)


def unnoticed(scene: Scene, monster: Monster) -> bool:
    world, hero = scene.world, scene.world.hero
    group = world.group(monster)
    if scene.state.clock < group.fooled:
        return True
    ours = roll(scene, hero, "sneak", hero.score(Attribute.DEX), sneaking_edge(world, monster))
    theirs = roll(scene, monster, "watch", monster.score(Attribute.DEX), NO_EDGE)
    if won := starter_wins(ours.total, theirs.total):
        group.fooled = scene.state.clock + ROUNDS_FOOLED * ROUND
    scene.show(monster, events.Sneaked(scene.who(monster), won, ours, theirs))
    return won
