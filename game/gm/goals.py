"""Goals other than fetching a prize: to slay, to rescue, or to escape (GOAL-1)."""

from collections.abc import Iterator

from game.engine import events
from game.engine.context import Context
from game.gm import awards
from game.packs.definitions import Goal
from game.world.creatures import Monster, Npc
from game.world.state import FAILED, VILLAGE, Ending, Fate
from game.world.world import World


def review(context: Context) -> None:
    """After a command. Until the last floor is built, there is nobody to slay or to rescue."""
    world, state = context.world, context.state
    if world.mode.goal not in (Goal.SLAY, Goal.RESCUE) or world.mode.floors not in state.floors:
        return
    quarry = next((npc for npc in _everyone(world) if npc.quarry and not npc.dead), None)
    if world.mode.goal is Goal.SLAY:
        state.goal_met |= not isinstance(quarry, Monster) or world.group(quarry).surrendered
    elif quarry:
        state.goal_met = quarry in state.followers
    elif not state.ending:
        state.goal_met, state.ending = False, Ending(Fate.DIED, FAILED)


def _everyone(world: World) -> Iterator[Npc]:
    yield from world.state.followers
    for floor in world.state.floors.values():
        yield from (*floor.monsters, *floor.waiting)
        yield from (pursuer.monster for pursuer in floor.pursuers)


def win(context: Context) -> None:
    """In the village, or for a hero who has escaped, wherever the way out leads."""
    state = context.state
    state.depth, state.in_sight = VILLAGE, []
    state.ending = Ending(Fate.WON)
    awards.bank(context)
    state.tally.split("exit")


def tell_a_rumour(context: Context) -> None:
    """The next of the mode's own, while any is left."""
    state, mode = context.state, context.world.mode
    if state.rumours_told < len(mode.text.rumours):
        context.emit(events.RumourTold(mode.id, state.rumours_told))
        state.rumours_told += 1
