"""A move that has fallen due: what averts it, and what it does if nothing has."""

from game.engine import events
from game.engine.context import Context
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.things import light
from game.gm import effects
from game.packs.definitions import Answer, Move
from game.packs.occasions import Occasion
from game.rules.time import ROUND
from game.world.grid.geometry import distance
from game.world.state.floor import PendingMove
from game.world.world import World

FAR_ENOUGH = 12
"""The tiles that the hero must put between them and where a move was announced."""


def answer(world: World, pending: PendingMove) -> Answer | None:
    """What would avert it, if it fell due now."""
    here, move = world.hero.pos, world.content.moves[pending.move]
    holds = {
        Answer.DARK: 2 * pending.dark >= move.rounds * ROUND,
        Answer.FLAME: light.has_flame(world),
        Answer.LAMP: world.is_held(here),
        Answer.QUIET: pending.quiet,
        Answer.DISTANCE: distance(here, pending.origin) >= FAR_ENOUGH,
    }
    return next((x for x in move.answers if holds[x]), None)


def is_due(world: World, pending: PendingMove) -> bool:
    return not pending.steps or answer(world, pending) in (Answer.DARK, Answer.LAMP)


def would_work(world: World, move: Move) -> bool:
    """Whether its warning would be true of this floor as it stands."""
    under_a_lamp = Answer.LAMP in move.answers and world.is_held(world.hero.pos)
    return not under_a_lamp and all(effects.fits(effect, world) for effect in move.effects)


def fall_due(context: Context, pending: PendingMove) -> None:
    world, move = context.world, context.world.content.moves[pending.move]
    averted_by, world.floor.move = answer(world, pending), None
    if averted_by:
        _avert(context, move, averted_by)
        return
    context.emit(events.MoveLanded(move.id))
    context.occur(Occasion.MOVE, world.hero, about=move)
    context.stirred, hero = True, world.hero
    landing = EffectContext(context, hero, move.id, hero.pos, by_hazard=True)
    landing.about, landing.move = pending.act.monster, move
    powers.invoke(landing, move.power)


def pay_off(context: Context, pending: PendingMove, gold: int) -> None:
    context.world.hero.pay(gold)
    context.world.floor.move = None
    _avert(context, context.world.content.moves[pending.move], None, gold)


def _avert(context: Context, move: Move, by: Answer | None, gold: int = 0) -> None:
    context.emit(events.MoveAverted(move.id, by, gold))
    context.occur(Occasion.AVERTED, context.world.hero, about=move, detail=by or "paid")
