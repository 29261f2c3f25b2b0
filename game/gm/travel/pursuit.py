"""Hunters who follow the hero from floor to floor (FIGHT-1, LOOT-3)."""

from game.engine.places import moving
from game.gm.npcs import hunting
from game.rules.time import ROUND
from game.world.floor_map import HANDS
from game.world.grid.geometry import Pos, distance
from game.world.npc_footing import paths_it_dares
from game.world.sight import pinned
from game.world.state.creatures import HUNTING, Monster
from game.world.state.floor import Floor, Pursuer
from game.world.world import World

_FROM_ANOTHER_FLOOR = 20
"""The steps by which a keeper is behind a hero who has gone down a shaft."""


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


def keeper_behind(world: World) -> int | None:
    """The steps by which the keeper of a lair is behind the hero, once it has come after them."""
    keeper = world.keeper
    if keeper is None or not (world.underground and world.group(keeper).pursuing):
        return None
    for pursuer in (x for x in world.floor.pursuers if x.monster is keeper):
        return max(0, pursuer.arrives - world.state.clock) + _steps(world, pursuer.stairs)
    return _steps(world, keeper.pos) if keeper in world.monsters else _FROM_ANOTHER_FLOOR


def _steps(world: World, start: Pos) -> int:
    """To the hero. Where the way is barred for a time, that time counts as steps."""
    paths = world.map.paths_to(world.hero.pos, HANDS)
    if paths.reaches(start):
        return paths.steps(start)
    waits = (tile.until - world.state.clock for tile in world.floor.passing)
    return distance(start, world.hero.pos) + max([0, *waits])


def bring_the_keeper(world: World, left: Floor, steps: int, stairs: Pos) -> None:
    """It takes every stair, whatever it has seen of the hero."""
    keeper = world.keeper
    if keeper is None or keeper in world.monsters:
        return
    if keeper not in left.monsters and all(x.monster is not keeper for x in world.floor.pursuers):
        keeper.pos = left.down or left.up  # It has had no place on that floor yet.
    for floor in world.state.floors.values():
        floor.monsters = [monster for monster in floor.monsters if monster is not keeper]
        floor.pursuers = [x for x in floor.pursuers if x.monster is not keeper]
        floor.intents = [intent for intent in floor.intents if intent.owner != keeper.id]
    keeper.mind.mood = HUNTING
    arrives = world.state.clock + 1 + steps * ROUND // (ROUND + 1)
    world.floor.pursuers.append(Pursuer(keeper, arrives, stairs, left.depth))
