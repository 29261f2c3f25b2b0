"""How NPCs pick their next tile."""

from functools import partial

from game.engine import events
from game.engine.context import Context
from game.engine.effects import intents
from game.engine.places import moving
from game.gm.companions.hanging_back import stands_back
from game.gm.requests import resolve_requests
from game.packs.definitions import Nature
from game.packs.fields import FIRE
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.lazy_paths import LazyPaths
from game.world.grid.paths import DETOUR, nearest_first
from game.world.npc_footing import dares, paths_it_dares
from game.world.sight import pinned
from game.world.state.creatures import HUNTING, Creature, Follower, Monster, Npc
from game.world.tags import is_immune
from game.world.world import World


def approach(context: Context, npc: Npc, paths: LazyPaths) -> bool:
    """One step nearer the goal, or else one aside, to get round a friend. False if it stood."""
    world = context.world
    if pinned(world, npc) or not world.present(npc):
        return False
    if type(npc) is Follower:
        to = _followers_step(context, npc, paths)
    else:
        to = _next_step(world, npc, paths)
    return to is not None and go(context, npc, to)


def _next_step(world: World, npc: Npc, paths: LazyPaths) -> Pos | None:
    to = paths.toward(npc.pos, partial(_can_enter, world, npc, paths.goal))
    return _sidestep(world, npc, paths) if to is None and paths.reaches(npc.pos) else to


def _followers_step(context: Context, follower: Follower, paths: LazyPaths) -> Pos | None:
    """Round any hazard, however far that is. With no way round, it goes up to it and says so."""
    world, here = context.world, follower.pos
    # The party's paths count a hazard as this many steps, so a shorter one is clear.
    if paths.steps(here) < DETOUR or not paths.reaches(here):
        follower.balked = False
        return _next_step(world, follower, paths)
    clear_ways = paths_it_dares(world, follower, paths.goal)
    if clear_ways.reaches(here):
        follower.balked = False
        return clear_ways.toward(here, partial(_can_enter, world, follower, paths.goal))
    ahead = paths.whole.route(here)
    feared = next((pos for pos in ahead if not dares(world, follower, pos)), None)
    if feared is None or distance(feared, here) > 1:
        return _next_step(world, follower, paths)
    if not follower.balked:
        context.emit(events.Balked(context.who(follower), world.floor.terrain_at(feared)))
    follower.balked = True
    return None


def go(context: Context, npc: Npc, to: Pos) -> bool:
    """False if what it stepped on has put a stop to it."""
    moving.step(context, npc, moving.stagger(context, npc) or to)
    if context.requests:
        resolve_requests(context)
    return context.world.present(npc) and not context.state.ending


def retreat(context: Context, npc: Npc, foes: list[Creature]) -> bool:
    return back_away(context, npc, [foe.pos for foe in foes])


def back_away(context: Context, npc: Npc, places: list[Pos]) -> bool:
    """One step that puts more ground between it and the nearest of these."""
    world = context.world
    if pinned(world, npc) or not places or not world.present(npc):
        return False
    nearest = min(places, key=lambda place: distance(place, npc.pos))
    away = world.map.paths_to(nearest, world.gait(npc), 12)
    options = [pos for pos in neighbours(npc.pos) if is_free(world, npc, pos)]
    to = max(options, key=away.cost, default=None)
    if to is None or away.cost(to) < away.cost(npc.pos):
        return False
    return go(context, npc, to)


def marks_it_heeds(world: World, npc: Npc) -> set[Pos]:
    """Followers and folk keep off the tiles where something is about to land. Others do not."""
    if not world.floor.intents:
        return set()
    heeds = type(npc) is Follower or world.species(npc).nature is Nature.FOLK
    return intents.threatened(world, npc) if heeds else set()


def _would_burn(world: World, npc: Npc, pos: Pos) -> bool:
    """Whether a fire is there or will spread there."""
    return bool(world.floor.passing and world.map.blaze.doomed[pos]) and not is_immune(
        world, npc, FIRE
    )


def flee_fire(context: Context, npc: Npc) -> bool:
    """A step out of a fire, or out of its way. False if it stood."""
    world = context.world
    in_danger = world.map.terrain(npc.pos).hot or _would_burn(world, npc, npc.pos)
    if not in_danger or pinned(world, npc) or is_immune(world, npc, FIRE):
        return False
    ground = world.map.open & world.map.passable[world.gait(npc)]
    for creature in (*world.party, *world.monsters):
        ground[creature.pos] = False
    to = world.map.blaze.way_out(npc.pos, ground)
    if to is None and type(npc) is Follower:  # The party lets one of its own squeeze by.
        friends = [member.pos for member in world.party if member is not npc]
        for pos in friends:
            ground[pos] = True
        to = world.map.blaze.way_out(npc.pos, ground, past=friends)
    if to:
        go(context, npc, to)
    return to is not None


def dodge(context: Context, follower: Follower, steps: int) -> bool:
    """A step out of a fire, or towards an unmarked tile so many away at most. False if it stood."""
    world = context.world
    if flee_fire(context, follower):
        return True
    marks = marks_it_heeds(world, follower)
    if follower.pos not in marks or pinned(world, follower):
        return False

    shy = follower.keeps_out_of_fights or stands_back(world, follower)

    def clear(pos: Pos) -> bool:
        return moving.can_stand(world, follower, pos) and not world.map.hazards[pos]

    def exposure(pos: Pos) -> tuple[int, int]:
        ways_out = (n for tile, n in nearest_first(pos, clear, steps - 1) if tile not in marks)
        nearest = min((distance(pos, foe.pos) for foe in world.hunters), default=0)
        return next(ways_out, steps), -nearest if shy else nearest

    to = min(filter(clear, neighbours(follower.pos)), key=exposure, default=None)
    return to is not None and exposure(to)[0] < steps and go(context, follower, to)


def is_free(world: World, npc: Npc, pos: Pos) -> bool:
    floor_map = world.map
    passable = floor_map.passable[world.gait(npc)][pos] and not floor_map.hazards[pos]
    if not passable or (type(npc) is Follower and not floor_map.open[pos]):
        return False
    return not world.creature_at(pos) and _would_stand(world, npc, pos)


def _would_stand(world: World, npc: Npc, pos: Pos) -> bool:
    if type(npc) is Follower and _would_burn(world, npc, pos):
        return False
    return dares(world, npc, pos) and pos not in marks_it_heeds(world, npc)


def _sidestep(world: World, npc: Npc, paths: LazyPaths) -> Pos | None:
    """A free tile that is no farther from the goal, and beside a free one that is nearer."""
    steps, passable = paths.steps(npc.pos), world.map.passable[world.gait(npc)]
    for pos in neighbours(npc.pos):
        if passable[pos] and paths.within(pos, steps) and paths.steps(pos) == steps:
            for tile in neighbours(pos):
                nearer = passable[tile] and paths.within(tile, steps - 1)
                if nearer and is_free(world, npc, tile) and is_free(world, npc, pos):
                    return pos
    return None


def _can_enter(world: World, npc: Npc, goal: Pos, pos: Pos) -> bool:
    """Followers and hunters shoulder past monsters that have no part in the fight.

    A follower opens a door only to rejoin the hero, so that one which was shut on a foe stays so.
    """
    if type(npc) is Follower and not world.map.open[pos] and goal != world.hero.pos:
        return False
    other = world.creature_at(pos)
    if other is not None:
        in_a_hurry = type(npc) is not Monster or npc.mind.mood is HUNTING
        if not (in_a_hurry and type(other) is Monster and other.mind.mood is not HUNTING):
            return False
        if not makes_way(world, other):
            return False
    return bool(world.map.passable[world.gait(npc)][pos]) and _would_stand(world, npc, pos)


def makes_way(world: World, monster: Monster) -> bool:
    """Whether another NPC can change places with it."""
    aloof = monster.mind.masked or world.species(monster).is_named
    return world.can_be_moved(monster) and not aloof
