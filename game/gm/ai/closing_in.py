"""How a hunter gets at the party: straight, round a queue, round the back, or when it is dark."""

from game.engine.context import Context
from game.engine.places import moving
from game.gm.ai import walking
from game.gm.npcs import hunting
from game.packs.definitions import Tactic
from game.rules.combat import flanks
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.paths import PathMap
from game.world.npc_footing import ground_it_dares
from game.world.sight import is_lit, pinned
from game.world.state.creatures import Monster
from game.world.world import World

LURKING_GOES = 4
LONGEST_WAY_ROUND = 16
_LONGEST_FLANK = 8


def step(context: Context, monster: Monster) -> bool:
    """One tile. False if it stood."""
    world, mind = context.world, monster.mind
    tactic, target = world.species(monster).tactic, hunting.nearest_prey(world, monster)
    if target:
        mind.goal = target.pos
    if mind.goal is None or (tactic is Tactic.LURK and _lurks(world, monster, mind.goal)):
        return False
    if target and tactic is Tactic.FLANK and (to := way_past(world, monster)):
        return walking.go(context, monster, to)
    if not mind.circling and walking.approach(
        context, monster, hunting.paths(world, monster, mind.goal)
    ):
        return True
    to = _way_round(world, monster, mind.goal) if world.present(monster) else None
    mind.circling = to is not None
    return to is not None and walking.go(context, monster, to)


def _lurks(world: World, monster: Monster, goal: Pos) -> bool:
    """It keeps to the dark for a few goes, unless it is hurt or somebody else has closed."""
    mind = monster.mind
    if mind.lurked >= LURKING_GOES or monster.wounds or is_lit(world, monster.pos):
        return False
    if any(distance(m.pos, p.pos) == 1 for m in world.hunters for p in world.party):
        return False
    ahead = hunting.paths(world, monster, goal).toward(monster.pos, lambda _: True)
    waits = ahead is not None and is_lit(world, ahead)
    mind.lurked += waits
    return waits


def way_past(world: World, monster: Monster) -> Pos | None:
    """Its next step to the hero's side, and if it can to the side opposite a friend."""
    here = world.hero.pos
    friends = [m.pos for m in world.hunters if m is not monster]
    beside = [pos for pos in neighbours(here) if moving.can_stand(world, monster, pos)]
    opposite = [pos for pos in beside if any(flanks(here, pos, friend) for friend in friends)]
    return _next_tile(world, monster, opposite or beside, _LONGEST_FLANK)


def _way_round(world: World, monster: Monster, goal: Pos) -> Pos | None:
    """Its next step to a free tile beside any of the party who stand near its goal."""
    near = [member.pos for member in world.party if distance(member.pos, goal) <= 2]
    beside = {
        pos for spot in near for pos in neighbours(spot) if moving.can_stand(world, monster, pos)
    }
    return _next_tile(world, monster, sorted(beside), LONGEST_WAY_ROUND)


def _next_tile(world: World, monster: Monster, goals: list[Pos], most: int) -> Pos | None:
    if not goals or pinned(world, monster):
        return None
    ground = ground_it_dares(world, monster)
    for creature in (*world.party, *world.monsters):
        ground[creature.pos] &= creature is monster
    for pos in walking.marks_it_heeds(world, monster):
        ground[pos] &= pos == monster.pos
    if not (goals := [pos for pos in goals if ground[pos]]):
        return None
    ways = PathMap(ground, goals, most)
    return ways.toward(monster.pos) if ways.steps(monster.pos) <= most else None
