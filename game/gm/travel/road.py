"""The road between the village and the mine, and its scenes (TIME-1, TIME-2)."""

from game.engine import events
from game.engine.context import Context
from game.engine.effects import wearing_off_elsewhere
from game.engine.things import inventories
from game.gm.story import options, stories
from game.rules.time import ROUND, WATCH, brings_encounter
from game.world.state.floor import VILLAGE
from game.world.state.run import Road


def walk(context: Context, to: int, *, quiet: bool = False) -> None:
    """A watch, with its own d6. On a 1 a scene waits in ``state.road``, unless it is ``quiet``.

    The way home with the prize is that, but for the last scene of a story.
    """
    context.state.clock += WATCH
    inventories.renew(context.world)
    wearing_off_elsewhere.pass_between_floors(context.world, WATCH // ROUND)
    if quiet:
        if to == VILLAGE and (last := stories.homecoming(context.world)):
            _meet(context, last, to, rolled=0)
        return
    if (first := context.world.mode.first_scene) and first not in context.state.story.scenes_met:
        _meet(context, first, to, rolled=0)
        return
    content, die = context.world.content, context.dice.die("road", "gm")
    spoken_for = {
        *context.state.story.scenes_met,
        *(x.homecoming for x in content.stories.values()),
    }
    scenes = [scene for scene in content.scenes if scene not in spoken_for]
    rolled = die(6)
    met = scenes[die(len(scenes)) - 1] if brings_encounter(rolled) and scenes else None
    _meet(context, met, to, rolled)


def _meet(context: Context, met: str | None, to: int, rolled: int) -> None:
    context.state.road = Road(met, to) if met else None
    context.state.story.scenes_met += [met] if met else []
    context.emit(events.RoadWalked(rolled, met))


def choose(context: Context, road: Road, number: int, pushes: int) -> None:
    choice = context.world.content.scenes[road.scene].choices[number - 1]
    worked, result = options.attempt(context, choice, pushes)
    context.emit(events.RoadChosen(road.scene, number, worked, result))
    options.befall(context, road.scene, choice.effects if worked else choice.else_effects)
    context.state.road = None
