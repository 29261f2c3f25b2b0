"""A rival company on the move: its leader walks to the errand, and the rest keep up."""

from game.engine.context import Context
from game.gm.ai import walking
from game.gm.npcs import hunting
from game.world.grid.geometry import Pos, distance
from game.world.npc_footing import paths_it_dares
from game.world.sight import pinned
from game.world.state.creatures import Monster

_AT_HEEL = 2


def step(context: Context, monster: Monster) -> None:
    world = context.world
    leader = world.speaker(world.members(monster.group)[0])
    goal = leader.mind.errand
    if monster is not leader:
        if distance(monster.pos, leader.pos) > _AT_HEEL:
            walking.approach(context, monster, hunting.paths(world, monster, leader.pos))
    elif goal and distance(monster.pos, goal) > 1 and not pinned(world, monster):
        to = paths_it_dares(world, monster, goal).toward(
            monster.pos, lambda pos: _passes(context, pos)
        )
        if to:
            walking.go(context, monster, to)
    monster.mind.home = monster.pos


def _passes(context: Context, pos: Pos) -> bool:
    """It changes places with its own, or with a bystander, but never with one of the party."""
    other = context.world.creature_at(pos)
    if not isinstance(other, Monster):
        return other is None
    return walking.makes_way(context.world, other) and not context.world.rooted(other)
