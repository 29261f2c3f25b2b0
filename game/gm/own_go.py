"""The game master's own go, which follows every command."""

from game.engine import events
from game.engine.context import Context
from game.gm import exploring, rounds
from game.gm.moves import choosing, deeds, landing
from game.gm.requests import resolve_requests
from game.gm.rivals import progress

_STIRS = (events.MoveLanded, events.RivalsMoved, events.RivalsTurned, events.LookedOver)


def take(context: Context) -> None:
    world, state = context.world, context.state
    told = len(context.events)
    if world.underground:
        deeds.note_deeds(context)
        exploring.look_over_room(context)
    progress.advance(context)
    if not world.underground or state.ending:
        return
    if not world.in_sanctuary(world.hero.pos):
        pending = world.floor.move
        if pending and landing.is_due(world, pending):
            landing.fall_due(context, pending)
            resolve_requests(context)
        elif not (pending or state.fight) and 0 < world.mode.clock <= state.gm_clock:
            choosing.announce(context)
    stirred = context.has(events.Arrived) or any(
        isinstance(e, _STIRS) for e in context.events[told:]
    )
    if stirred and not state.ending:
        rounds.after_arriving(context)
