"""What follows from where a command has left the hero: banking, and the alarm over the prize."""

from game.engine import carriers, events, inventories
from game.engine.context import Context
from game.gm import awards, rounds, spawn, way_home
from game.gm.encounters import hunting, reaction, truces
from game.gm.rivals import partners
from game.gm.travel import winches
from game.gm.village import hiring, restocking
from game.packs.occasions import Occasion
from game.world.creatures import Monster


def bank_if_safe(context: Context) -> None:
    """After each command: reaching safety banks the haul, and moving the prize rouses a floor."""
    state, world = context.state, context.world
    if state.road:
        return
    if world.safe:
        arriving = not state.sheltered
        if arriving and world.underground:
            context.emit(events.Sheltered(world.floor.rests))
        if arriving:
            partners.settle_up(context)
        if not (world.underground and world.floor.banked):
            awards.bank(context)
        if world.underground and world.floor.stagings:
            world.floor.banked = True
        if arriving and not state.ending:
            hiring.pay_wages(context)
            hiring.refill_candidates(world)
            for follower in carriers.within_call(world):
                inventories.put_on_best(context, follower)
            context.occur(Occasion.SHELTER, world.hero)
    else:
        if state.sheltered:
            restocking.take_note(world)
        if not world.floor.roused and world.has_prize:
            _raise_alarm(context)
    state.sheltered = world.safe


def _raise_alarm(context: Context) -> None:
    world = context.world
    world.floor.roused = True
    first = "prize" not in context.state.tally.splits
    if first:
        context.occur(Occasion.PRIZE, world.hero)
    context.state.tally.split("prize")
    context.emit(events.Roused(context.state.mode if first else ""))
    winches.snap(context)
    for monster in list(world.monsters):
        hunting.wake(context, monster)
        if world.species(monster).bargain:
            _rouse(context, monster)
    if world.floor.stagings:
        way_home.lie_in_wait(context)
    elif world.mode.pursuers:
        spawn.prize_hunters(context)
    else:
        spawn.wanderers(context)
    rounds.after_arriving(context)


def _rouse(context: Context, named: Monster) -> None:
    """The prize's own keeper always comes after it. Terms buy only a head start."""
    world = context.world
    keeper = world.group(named).pursuing = world.floor.down is None or named.keeper
    if not reaction.amiable(world, named):
        named.part = None
        reaction.provoke(context, named, world.hero)
    elif keeper:
        truces.begin(context, named)
