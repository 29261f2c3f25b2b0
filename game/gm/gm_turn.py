"""The game master's own turn, which follows every command."""

from game.engine.context import Context
from game.gm import pace, rounds
from game.gm.encounters import threat
from game.gm.moves import choosing, landing
from game.gm.requests import resolve_requests
from game.gm.rivals import progress
from game.packs.occasions import Occasion


def play(context: Context) -> None:
    world, state = context.world, context.state
    context.stirred = context.has(Occasion.ARRIVAL)
    if world.underground:
        pace.look_over_room(context)
    progress.advance(context)
    resolve_requests(context)
    if not world.underground or state.ending:
        return
    if state.threat and not world.homeward_bound:
        threat.advance(context, state.threat)
        resolve_requests(context)
    elif not (state.threat or world.in_sanctuary(world.hero.pos)):
        pending = world.floor.move
        if pending and landing.is_due(world, pending):
            landing.fall_due(context, pending)
            resolve_requests(context)
        elif not (pending or state.fight) and 0 < world.mode.clock <= state.gm_clock.filled:
            choosing.announce(context)
    if context.stirred and not state.ending:
        rounds.after_arriving(context)
