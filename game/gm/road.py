"""The road between the village and the mine, and its scenes (TIME-1, TIME-2)."""

from game.engine import effects, events
from game.engine.effects import Working
from game.engine.rolling import roll
from game.engine.scene import Scene
from game.rules.rolls import NO_EDGE
from game.rules.time import WATCH, brings_encounter
from game.world.state import Road


def walk(scene: Scene, to: int, *, quiet: bool = False) -> None:
    """A watch, with its own d6. On a 1 a scene waits in ``state.road``, unless it is ``quiet``."""
    scene.state.clock += WATCH
    if quiet:
        return
    die, scenes = (
        scene.luck.die("road", "gm"),
        [s for s in scene.world.content.scenes if s not in scene.state.scenes_met],
    )
    rolled = die(6)
    met = scenes[die(len(scenes)) - 1] if brings_encounter(rolled) and scenes else None
    scene.state.road = Road(met, to) if met else None
    scene.state.scenes_met += [met] if met else []
    scene.emit(events.RoadWalked(rolled, met))


def choose(scene: Scene, road: Road, number: int, pushes: int) -> None:
    hero = scene.world.hero
    choice = scene.world.content.scenes[road.scene].choices[number - 1]
    hero.pay(choice.price)
    result = None
    if choice.roll:
        result = roll(scene, hero, "road-choice", hero.score(choice.roll), NO_EDGE.pushed(pushes))
    worked = result is None or result.succeeds
    scene.emit(events.RoadChosen(road.scene, number, worked, result))
    for effect in choice.effects if worked else choice.else_effects:
        if not hero.dead:
            effects.apply(effect, Working(scene, hero, road.scene, hero.pos), hero)
    scene.state.road = None
