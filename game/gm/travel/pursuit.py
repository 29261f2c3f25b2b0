"""Hunters who follow the hero from floor to floor (FIGHT-1)."""

from game.engine import moving
from game.gm.encounters import hunting
from game.world.creatures import Monster
from game.world.floor import Floor, Pursuer
from game.world.footing import paths_it_dares
from game.world.geometry import Pos
from game.world.sight import pinned
from game.world.world import World


def steps_behind(world: World) -> list[tuple[Monster, int]]:
    """Each hunter that can move, with its steps to the hero by a way that would not harm it."""
    return [
        (monster, paths_it_dares(world, monster, world.hero.pos, warily=True).steps(monster.pos))
        for monster in world.hunters
        if not (pinned(world, monster) or monster.part)
    ]


def turn_back(world: World, left: Floor) -> None:
    """Any who were still on their way to the floor just left never got off this one."""
    for pursuer in [p for p in left.pursuers if p.source == world.floor.depth]:
        left.pursuers.remove(pursuer)
        monster = pursuer.monster
        if not moving.can_stand(world, monster, monster.pos):
            monster.pos = world.anywhere_near(monster.pos, world.gait(monster))
        world.floor.monsters.append(monster)


def follow(world: World, left: Floor, hunters: list[tuple[Monster, int]], stairs: Pos) -> None:
    """Hunters follow after their walking time, but never through a sanctuary."""
    through_sanctuary = world.in_sanctuary(stairs) or (
        left.hoist and left.depth < world.floor.depth
    )
    for monster, steps in hunters:
        if steps <= hunting.CHASE_RANGE and not through_sanctuary:
            left.monsters.remove(monster)
            arrives = world.state.clock + steps + 1
            world.floor.pursuers.append(Pursuer(monster, arrives, stairs, left.depth))
