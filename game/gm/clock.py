"""What the passing of time brings underground: lights burn, wanderers and pursuers come."""

from game.engine import events, light, terrain_changes
from game.engine.context import Context, what
from game.engine.requests import Noise
from game.gm import spawn
from game.gm.encounters import sneaking
from game.rules.time import ROUND, STEP, TURN, brings_encounter

_JANGLE = 12


def tick(context: Context) -> None:
    state = context.state
    state.clock += STEP
    state.tally.steps[state.depth] = state.tally.steps.get(state.depth, 0) + STEP
    light.burn(context)
    if context.world.floor.pursuers:
        spawn.admit_pursuers(context)
    spawn.fade_allies(context)
    if context.state.clock % ROUND == 0:
        terrain_changes.round_passes(context)
    if context.state.clock % TURN == 0:
        die = context.die("encounter")(6)
        encounter = brings_encounter(die) and spawn.wanderers(context)
        context.emit(events.EncounterRolled(die, encounter))
        if noisy := sneaking.noisy_treasure(context.world):
            context.emit(events.Jangled(what(noisy)))
            context.requests.append(Noise(context.world.hero.pos, _JANGLE, alarm=True))
