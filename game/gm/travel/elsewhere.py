"""What time does on a floor while the hero is off it (TIME-5).

Nothing is done on leaving. On the hero's return the floor is brought up to date, so one that was
left for no time is just as it was, and so is its fight.
"""

from collections.abc import Sequence

from game.engine import events
from game.engine.context import Context
from game.engine.effects import intents, powers, wearing_off_elsewhere
from game.engine.places import terrain_changes
from game.engine.things import light
from game.gm.requests import resolve_requests
from game.rules.time import ROUND, TURN
from game.world.state.creatures import FLEEING, HUNTING, ROAMING, Follower
from game.world.state.run import Absence
from game.world.world import World

_MOST_ROUNDS = TURN // ROUND
"""So many are played out. After those, what is left only wears off."""


def leave(context: Context) -> None:
    """The fight is broken off and not ended, so nothing is renewed by it."""
    state, floor = context.state, context.world.floor
    state.absences[state.depth] = Absence(state.clock, state.fight)
    floor.monsters = [monster for monster in floor.monsters if monster.mind.mood is not FLEEING]
    if state.fight:
        state.fight = None
        context.emit(events.FightEnded(marks=False))


def catch_up(context: Context) -> None:
    """On coming to a floor, while the party is still nowhere on it."""
    world, state = context.world, context.state
    absence = state.absences.get(state.depth)
    if absence and absence.since < state.clock:
        light.burn_dropped(world, world.floor, state.clock - absence.since)
        _call_off(world)
        _play_rounds(context, absence.since)
        _call_off(world)
    terrain_changes.turn_back(world)


def resume(context: Context, waited: Sequence[Follower]) -> None:
    """Once the party is on the floor. The hero learns only now how those who waited have fared."""
    world, state = context.world, context.state
    if (absence := state.absences.pop(state.depth, None)) is None:
        return
    rounds = state.clock // ROUND - absence.since // ROUND
    for follower in waited:
        for _ in range(min(rounds, _MOST_ROUNDS)):
            if world.present(follower):
                powers.end_go(context, follower)
        wearing_off_elsewhere.wear_off(world, follower, max(0, rounds - _MOST_ROUNDS))
    if absence.since == state.clock and world.hunters:
        state.fight = absence.fight


def _call_off(world: World) -> None:
    for monster in world.monsters:
        monster.mind.settle()
        if monster.mind.mood is HUNTING:
            monster.mind.mood, monster.mind.goal = ROAMING, monster.mind.home


def _play_rounds(context: Context, since: int) -> None:
    """Fuses run out, fire spreads and conditions act. No monster moves, or is burnt."""
    world, state, now = context.world, context.state, context.state.clock
    rounds = range(since // ROUND + 1, now // ROUND + 1)
    for number in rounds[:_MOST_ROUNDS]:
        state.clock = number * ROUND
        for intent in world.floor.intents:
            intent.steps = 0
        terrain_changes.round_passes(context)
        context.requests.clear()
        while intents.land_next(context):
            resolve_requests(context)
        for monster in list(world.monsters):
            powers.end_go(context, monster)
        resolve_requests(context)
    state.clock = now
    for monster in world.monsters:
        wearing_off_elsewhere.wear_off(world, monster, len(rounds[_MOST_ROUNDS:]))
