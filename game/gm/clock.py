"""What the passing of time brings underground: lights burn, wanderers and pursuers come."""

from game.engine import events, ground, light
from game.engine.scene import Scene
from game.gm import spawn
from game.rules.time import ROUND, STEP, TURN, brings_encounter


def tick(scene: Scene) -> None:
    scene.state.clock += STEP
    light.burn(scene)
    spawn.admit_pursuers(scene)
    spawn.fade_allies(scene)
    if scene.state.clock % ROUND == 0:
        ground.round_passes(scene)
    if scene.state.clock % TURN == 0:
        die = scene.die("encounter")(6)
        encounter = brings_encounter(die) and spawn.wanderers(scene)
        scene.emit(events.EncounterRolled(die, encounter))
