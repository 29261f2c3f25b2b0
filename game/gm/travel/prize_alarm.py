"""The alarm that the prize raises on each floor that it comes to (LOOT-3)."""

from game.engine import events
from game.engine.context import Context
from game.gm import rounds, spawn
from game.gm.encounters import way_home
from game.gm.npcs import hunting, reaction, truces
from game.gm.travel import winches
from game.packs.occasions import Occasion
from game.world.state.creatures import Monster


def raise_if_due(context: Context) -> None:
    """After each command."""
    world = context.world
    if world.underground and world.homeward_bound and not (world.safe or world.floor.roused):
        _raise_alarm(context)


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
        if world.species(monster).is_named:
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
