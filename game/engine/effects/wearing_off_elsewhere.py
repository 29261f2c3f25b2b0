"""Counting down what lasts, for creatures who take no goes (TIME-5)."""

from game.engine import harm
from game.world.state.creatures import Npc
from game.world.world import World


def wear_off(world: World, npc: Npc, rounds: int) -> None:
    """Its conditions and recharges, by so many rounds and without a word."""
    for name, left in list(npc.conditions.items()):
        if world.content.conditions[name].rests:
            continue
        npc.conditions[name] -= rounds
        if left <= rounds:
            harm.lift_condition(world, npc, name)
    npc.recharging = {name: n - rounds for name, n in npc.recharging.items() if n > rounds}


def pass_between_floors(world: World, rounds: int) -> None:
    """For those who are on no floor: pursuers on the stairs, and rivals off the map."""
    state = world.state
    for floor in state.floors.values():
        for pursuer in floor.pursuers:
            wear_off(world, pursuer.monster, rounds)
    for rival in state.rivals.away if state.rivals else ():
        wear_off(world, rival, rounds)
