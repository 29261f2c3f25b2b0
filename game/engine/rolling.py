"""A creature's d20 rolls in play, and the Stress that pushing them costs."""

from collections.abc import Mapping

from game.engine.context import Context
from game.packs.occasions import Occasion
from game.rules import rolls
from game.rules.rolls import Check, Edge, Roll
from game.world.grid.geometry import distance
from game.world.state.creatures import Creature, Hero
from game.world.world import World

_SHARED = (Check.TALK, Check.FORCE, Check.PICK)
"""The rolls that a follower who is near can help with."""
_NEAR = 5


def edge(
    world: World,
    checks: tuple[Check, ...],
    buffs: Mapping[str, object] | None = None,
    breaks: Mapping[str, object] | None = None,
    against: Creature | None = None,
) -> Edge:
    """The hero's Buffs and Breaks: the reasons that hold, and conditions by name (ROLL-6)."""
    own = world.conditions(world.hero)
    lent = [
        condition
        for follower in (world.state.followers if checks[0] in _SHARED else ())
        if distance(follower.pos, world.hero.pos) <= _NEAR
        for condition in world.conditions(follower)
    ]
    helping = {c.id: c.name for c in (*own, *lent) if any(check in c.buffs for check in checks)}
    hindering = [c.name for c in own if any(check in c.breaks for check in checks)]
    if against:
        hindering += [c.name for c in world.conditions(against) if checks[0] in c.imposes]
    ignored = world.traits(world.hero).ignores
    breaks = {reason: holds for reason, holds in (breaks or {}).items() if reason not in ignored}
    return Edge(
        (*(reason for reason, holds in (buffs or {}).items() if holds), *helping.values()),
        (*(reason for reason, holds in breaks.items() if holds), *hindering),
    )


def roll(context: Context, creature: Creature, purpose: str, score: int, reasons: Edge) -> Roll:
    """Each push is one Stress (ROLL-5). The caller has checked that there are slots for it."""
    if isinstance(creature, Hero):
        creature.stress += reasons.pushes
        context.state.tally.pushes += reasons.pushes
        if reasons.pushes and context.world.underground:
            context.occur(Occasion.PUSH, creature)
    return rolls.roll(context.die(purpose, creature), context.die("edge", creature), score, reasons)
