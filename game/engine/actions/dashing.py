"""The dash: past a foe, over a gap, or at whoever bears a stake (STAKE-4)."""

from collections.abc import Iterable

from game.engine import events
from game.engine.context import Context
from game.engine.rolling import edge, roll
from game.packs.definitions import BUSY, RuleTag, Terrain
from game.rules.rolls import (
    NO_EDGE,
    Attribute,
    Check,
    Edge,
    opposed_chance,
    starter_wins,
    success_chance,
)
from game.world.state.creatures import Creature, Monster
from game.world.world import World


def score(world: World, runner: Creature) -> int:
    return max(world.score(runner, Attribute.STR), world.score(runner, Attribute.DEX))


def _guard(world: World, foe: Monster, unseen: bool) -> int:
    """One that has not noticed the hero adds nothing."""
    return 0 if unseen else score(world, foe)


def is_gap(terrain: Terrain) -> bool:
    return RuleTag.GAP in terrain.tags or bool(terrain.enter and not terrain.solid)


def is_a_catch(foe: Monster | None) -> bool:
    return foe is not None and foe.part in BUSY


def dash_edge(world: World, foe: Monster | None, *, unseen: bool) -> Edge:
    buffs = {"unnoticed": unseen, "foe-hampered": foe and world.traits(foe).hampered}
    breaks = {"hampered": world.traits(world.hero).hampered}
    return edge(world, (Check.DASH,), buffs, breaks, against=foe)


def chances(
    world: World, foe: Monster | None, pushes: Iterable[int], *, unseen: bool
) -> tuple[float, ...]:
    """With each number of pushes."""
    reasons, ours = dash_edge(world, foe, unseen=unseen), score(world, world.hero)
    nets = (reasons.net + n for n in pushes)
    if foe is None:
        return tuple(success_chance(ours, net) for net in nets)
    lead, helpless = ours - _guard(world, foe, unseen), world.helpless(foe)
    return tuple(1.0 if helpless else opposed_chance(lead, net) for net in nets)


def attempt(context: Context, foe: Monster | None, pushes: int, *, unseen: bool) -> bool:
    world, hero = context.world, context.world.hero
    if foe and world.helpless(foe) and not pushes:
        context.emit(events.Dashed(context.who(foe), is_a_catch(foe), won=True))
        return True
    reasons = dash_edge(world, foe, unseen=unseen).pushed(pushes)
    ours = roll(context, hero, "dash", score(world, hero), reasons)
    if foe is None:
        context.emit(events.Dashed(None, catch=False, won=ours.succeeds, roll=ours))
        return ours.succeeds
    theirs = (
        None
        if world.helpless(foe)
        else roll(context, foe, "dash", _guard(world, foe, unseen), NO_EDGE)
    )
    won = theirs is None or starter_wins(ours.total, theirs.total)
    context.emit(events.Dashed(context.who(foe), is_a_catch(foe), won, ours, theirs))
    return won
