"""Going with care or in haste (TIME-4)."""

from game.engine import events
from game.engine.context import Context
from game.gm import descriptions, passing_time
from game.gm.requests import resolve_requests
from game.packs.occasions import Occasion
from game.rules.time import Pace


def look_over_room(context: Context) -> None:
    """The room with the stairs up takes no turn, and nor does a sanctuary."""
    world, state = context.world, context.state
    room = world.floor.room_at(world.hero.pos)
    if not room or room.looked_over or state.fight or context.has(Occasion.PEACE):
        return
    if state.hurrying:
        context.occur(Occasion.HASTE, world.hero)
        return
    room.looked_over = True
    if not (room.sanctuary or room.holds(world.floor.up)):
        passing_time.pause_for_a_turn(context)
        resolve_requests(context)
    descriptions.listen(context)


def set_pace(context: Context, pace: Pace) -> None:
    """Slowing down takes a turn, or it would pay to change pace at every door."""
    state, world = context.state, context.world
    has_hurried = state.hurried_since not in (None, state.clock)
    state.hurried_since = state.clock if pace is Pace.HASTE else None
    context.emit(events.PaceChanged(pace))
    if has_hurried and world.underground and not world.safe:
        if room := world.floor.room_at(world.hero.pos):
            room.looked_over = True
        passing_time.pause_for_a_turn(context)
        resolve_requests(context)
        descriptions.listen(context)
