"""What the passing of time brings underground: lights burn, wanderers and pursuers come."""

from game.engine import events, ground, light
from game.engine.requests import Noise
from game.engine.scene import Scene, what
from game.gm import sneaking, spawn
from game.rules.time import ROUND, STEP, TURN, brings_encounter

_JANGLE = 12


def tick(scene: Scene) -> None:
    state = scene.state
    state.clock += STEP
    state.tally.steps[state.depth] = state.tally.steps.get(state.depth, 0) + STEP
    light.burn(scene)
    if scene.world.floor.pursuers:
        spawn.admit_pursuers(scene)
    spawn.fade_allies(scene)
    if scene.state.clock % ROUND == 0:
        ground.round_passes(scene)
    if scene.state.clock % TURN == 0:
        die = scene.die("encounter")(6)
        encounter = brings_encounter(die) and spawn.wanderers(scene)
        scene.emit(events.EncounterRolled(die, encounter))
        if noisy := sneaking.noisy_treasure(scene.world):
            scene.emit(events.Jangled(what(noisy)))
            scene.requests.append(Noise(scene.world.hero.pos, _JANGLE, alarm=True))
