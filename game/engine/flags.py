"""Setting flags, at once or by a timer."""

from game.engine.context import Context
from game.packs.effects import SetFlag
from game.packs.occasions import Occasion
from game.rules.time import ROUND
from game.world.state.story import Timer


def set_flag(context: Context, effect: SetFlag) -> None:
    """Above ground every flag is the run's. Any setting of a flag stops the timer that it had."""
    state = context.state
    depth = state.depth if context.world.underground and not effect.run else None
    state.story.timers = [
        x for x in state.story.timers if (x.flag, x.depth) != (effect.flag, depth)
    ]
    if effect.after:
        due = state.clock + effect.after * ROUND
        timer = Timer(flag=effect.flag, to=effect.to, by=effect.by, due=due, depth=depth)
        state.story.timers.append(timer)
        return
    flags = state.story.flags if depth is None else context.world.floor.flags
    before = flags.get(effect.flag, 0)
    flags[effect.flag] = effect.applied(before)
    if flags[effect.flag] != before:
        context.occur(
            Occasion.FLAG, context.world.hero, detail=effect.flag, count=flags[effect.flag]
        )


def run_timers(context: Context) -> None:
    """One that ran out on another floor is found so when the hero returns."""
    state = context.state
    due = [x for x in state.story.timers if x.due <= state.clock and x.depth in (None, state.depth)]
    for timer in sorted(due, key=lambda timer: timer.due):
        effect = SetFlag(flag=timer.flag, to=timer.to, by=timer.by, run=timer.depth is None)
        set_flag(context, effect)
