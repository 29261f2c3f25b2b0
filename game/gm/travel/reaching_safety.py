"""Coming into a safe place, and setting out from one (TIME-3)."""

from game.engine import events
from game.engine.context import Context
from game.engine.things import inventories, who_carries
from game.gm import banking
from game.gm.rivals import partners
from game.gm.village import hiring, restocking
from game.packs.occasions import Occasion


def bank_if_safe(context: Context) -> None:
    """After each command."""
    state, world = context.state, context.world
    if state.road:
        return
    if world.safe:
        _shelter(context, arriving=not state.sheltered)
    elif state.sheltered:
        restocking.take_note(world)
    state.sheltered = world.safe


def _shelter(context: Context, *, arriving: bool) -> None:
    world = context.world
    if arriving and world.underground:
        context.emit(events.Sheltered(world.floor.rests))
    if arriving:
        partners.settle_up(context)
    if not (world.underground and world.floor.banked):
        banking.bank(context)
    if world.underground and world.floor.stagings:
        world.floor.banked = True
    if arriving and not context.state.ending:
        hiring.pay_wages(context)
        hiring.refill_candidates(world)
        for follower in who_carries.within_call(world):
            inventories.put_on_best(context, follower)
        context.occur(Occasion.SHELTER, world.hero)
