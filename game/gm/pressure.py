"""The game master's open clock, and the deeds that its next move may answer (CLOCK-1)."""

from game.engine import events
from game.engine.context import Context
from game.packs.definitions import Cause, Nature
from game.world.creatures import Monster
from game.world.floor import Deed
from game.world.world import World

FOR_A_REST = 3
LOUD_ROUND = 3
"""A fight is a noise once it reaches this round."""


def fill(context: Context, cause: Cause, amount: int = 1) -> None:
    state, size = context.state, context.world.mode.clock
    if state.gm_clock < size:
        state.gm_clock = min(size, state.gm_clock + amount)
        context.emit(events.ClockFilled(cause, state.gm_clock, size))
    note(context.world, cause)


def make_noise(context: Context) -> None:
    """However much is made at one go, it counts once."""
    world = context.world
    if world.floor.move:
        world.floor.move.quiet = False
    if not any(
        isinstance(e, events.ClockFilled) and e.cause is Cause.NOISE for e in context.events
    ):
        fill(context, Cause.NOISE)


def note(world: World, cause: Cause, monster: str = "") -> None:
    deed, deeds = Deed(cause, world.state.depth, monster), world.state.deeds
    if world.mode.clock and cause is not Cause.TIME and deed not in deeds:
        deeds.append(deed)


def note_against(world: World, cause: Cause, monster: Monster) -> None:
    """A killing or a rout that was the party's doing. Only common folk are remembered so."""
    species = world.species(monster)
    if species.nature is Nature.FOLK and not (monster.name or species.bargain):
        note(world, cause, species.id)


def give_rivals_time(world: World, turns: int) -> None:
    """They dare the last floor only while the hero is close behind (RIVAL-2)."""
    rivals, last = world.state.rivals, world.mode.floors
    if rivals and (rivals.depth < last or world.state.depth >= last - 1):
        rivals.turns += turns
