"""The road between the village and the mine, and its scenes (TIME-1, TIME-2)."""

from game.engine import events, inventories, lasting, powers
from game.engine.context import Context
from game.engine.effects import EffectContext
from game.engine.rolling import roll
from game.rules.rolls import NO_EDGE
from game.rules.time import ROUND, WATCH, brings_encounter
from game.world.state import Road


def walk(context: Context, to: int, *, quiet: bool = False) -> None:
    """A watch, with its own d6. On a 1 a scene waits in ``state.road``, unless it is ``quiet``."""
    context.state.clock += WATCH
    inventories.renew(context.world)
    lasting.pass_between_floors(context.world, WATCH // ROUND)
    if quiet:
        return
    if (first := context.world.mode.first_scene) and first not in context.state.scenes_met:
        _meet(context, first, to, rolled=0)
        return
    die, scenes = (
        context.dice.die("road", "gm"),
        [s for s in context.world.content.scenes if s not in context.state.scenes_met],
    )
    rolled = die(6)
    met = scenes[die(len(scenes)) - 1] if brings_encounter(rolled) and scenes else None
    _meet(context, met, to, rolled)


def _meet(context: Context, met: str | None, to: int, rolled: int) -> None:
    context.state.road = Road(met, to) if met else None
    context.state.scenes_met += [met] if met else []
    context.emit(events.RoadWalked(rolled, met))


def choose(context: Context, road: Road, number: int, pushes: int) -> None:
    hero = context.world.hero
    choice = context.world.content.scenes[road.scene].choices[number - 1]
    hero.pay(choice.price)
    result = None
    if choice.roll:
        result = roll(
            context,
            hero,
            "road-choice",
            context.world.score(hero, choice.roll),
            NO_EDGE.pushed(pushes),
        )
    worked = result is None or result.succeeds
    context.emit(events.RoadChosen(road.scene, number, worked, result))
    outcome = choice.effects if worked else choice.else_effects
    powers.work_without_a_map(EffectContext(context, hero, road.scene, hero.pos), outcome)
    context.state.road = None
