"""What the passing of time brings underground: lights burn, the clock fills, wanderers come."""

from game.engine import events, flags
from game.engine.context import Context, what
from game.engine.places import terrain_changes
from game.engine.requests import Noise
from game.engine.things import inventories, light
from game.gm import spawn
from game.gm.encounters import threat
from game.gm.npcs import light_reactions, sneaking
from game.packs.occasions import Occasion
from game.rules.time import ROUND, STEP, TURN, brings_encounter
from game.world.state.floor import PendingMove
from game.world.world import World

_JANGLE = 12


def tick(context: Context) -> None:
    state, floor = context.state, context.world.floor
    state.clock += STEP
    state.tally.steps[state.depth] = state.tally.steps.get(state.depth, 0) + STEP
    light.burn(context, STEP)
    if floor.pursuers:
        spawn.admit_pursuers(context)
    if floor.move:
        _count_down(context.world, floor.move, STEP)
    if state.story.timers:
        flags.run_timers(context)
    spawn.fade_allies(context)
    if state.clock % ROUND == 0:
        terrain_changes.round_passes(context)
    if state.clock % TURN == 0:
        _turn_passes(context)


def pause_for_a_turn(context: Context) -> None:
    """Nobody acts in it, and it counts as no rounds (TIME-4)."""
    context.state.clock += TURN
    context.emit(events.LookedOver())
    context.stirred = True
    if pending := context.world.floor.move:
        _count_down(context.world, pending, TURN)
    light.burn(context, TURN)
    for depth, absence in context.state.absences.items():
        absence.since += TURN
        light.burn_dropped(context.world, context.state.floors[depth], TURN)
    _turn_passes(context)


def _count_down(world: World, pending: PendingMove, steps: int) -> None:
    pending.dark += 0 if light.has_flame(world) else min(steps, pending.steps)
    pending.steps = max(0, pending.steps - steps)


def _turn_passes(context: Context) -> None:
    """Under the hero's own lamp it costs only light (GEAR-6)."""
    world = context.world
    if not context.state.fight:
        inventories.renew(world)
    if world.is_held(world.hero.pos):
        return
    die = context.die("encounter")(6)
    comes = threat.send_a_scout if world.floor.stagings else spawn.wanderers
    encounter = brings_encounter(die) and comes(context)
    context.emit(events.EncounterRolled(die, encounter))
    context.occur(Occasion.FLAME if light.has_flame(world) else Occasion.GLOOM, world.hero)
    light_reactions.draw_to_the_light(context)
    if noisy := sneaking.noisy_treasure(world):
        context.emit(events.Jangled(what(noisy)))
        context.requests.append(Noise(world.hero.pos, _JANGLE, alarm=True))
