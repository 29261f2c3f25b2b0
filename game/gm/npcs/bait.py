"""Dropped food and treasure, which may stop hunters for a few rounds (WITS-5)."""

from collections.abc import Iterable

from game.engine import events
from game.engine.context import Context, what
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.rolling import roll
from game.engine.things import inventories
from game.gm.npcs import hunting
from game.packs.definitions import RuleTag
from game.rules.dice import Dice
from game.rules.rolls import NO_EDGE, Attribute, success_chance
from game.world.grid.geometry import distance
from game.world.state.creatures import Delay, Monster
from game.world.state.floor import FloorItem
from game.world.state.items import Item
from game.world.world import World

RANGE = 3
ROUNDS = Dice(1, 3, 1)


def can_be_tempted(world: World, monster: Monster) -> bool:
    """A group rolls once, and a named foe's not at all."""
    greedy = bool(world.species(monster).wants) and not world.staging_of(monster)
    return greedy and not (world.group(monster).dealings.baited or world.named_foe(monster.group))


def chance(world: World, monster: Monster) -> float | None:
    if not can_be_tempted(world, monster):
        return None
    return 1 - success_chance(world.score(monster, Attribute.WIL))


def tempt(context: Context, monster: Monster) -> None:
    """One that is not yet in a melee saves against the nearest thing that it wants."""
    world = context.world
    if not can_be_tempted(world, monster) or not (lying := _bait_near(world, monster)):
        return
    world.group(monster).dealings.baited = True
    save = roll(context, monster, "save", world.score(monster, Attribute.WIL), NO_EDGE)
    context.show(monster, events.Tempted(context.who(monster), what(lying.item), save))
    if save.succeeds:
        return
    world.floor.forget([lying])
    if RuleTag.FOOD not in world.gear(lying.item).tags:
        inventories.stow(monster, lying.item)
    near = (m for m in world.members(monster.group) if distance(m.pos, lying.pos) <= 2 * RANGE)
    distract(context, monster, near, world.gear(lying.item).tags)
    _swallow(context, monster, lying.item)


def _bait_near(world: World, monster: Monster) -> FloorItem | None:
    if any(distance(member.pos, monster.pos) == 1 for member in world.party):
        return None
    for lying in world.floor.items:
        near = lying.dropped and distance(lying.pos, monster.pos) <= RANGE
        if not near or world.is_prize(lying.item) or world.in_sanctuary(lying.pos):
            continue
        wanted = wants(world, monster, world.gear(lying.item).tags) and not world.is_ransom(
            lying.item
        )
        if wanted and hunting.paths(world, monster, lying.pos).within(monster.pos, RANGE):
            return lying
    return None


def wants(world: World, monster: Monster, tags: Iterable[str]) -> bool:
    return any(tag in world.species(monster).wants for tag in tags)


def distract(
    context: Context, taker: Monster, others: Iterable[Monster], tags: tuple[str, ...]
) -> None:
    """Those who want a thing with these tags stop for it. An attack on any of them ends that."""
    rounds = ROUNDS.roll(context.die("bait", taker))
    context.show(taker, events.Distracted(context.who(taker), rounds))
    for monster in (taker, *others):
        if wants(context.world, monster, tags):
            monster.mind.lose_goes(rounds, Delay.BAITED)


def _swallow(context: Context, eater: Monster, meal: Item) -> None:
    if power := context.world.gear(meal).swallowed:
        powers.invoke(EffectContext(context, context.world.hero, meal.kind, eater.pos), power)
