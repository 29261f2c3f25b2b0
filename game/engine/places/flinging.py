"""Creatures that are sent or go headlong, and what they run into (FIGHT-10)."""

from msgspec import Struct

from game.engine import events
from game.engine.context import Context
from game.engine.places import moving
from game.engine.requests import Impact, Shaken
from game.world.grid.geometry import Direction, Pos, bearing
from game.world.state.creatures import Creature, Delay, Monster
from game.world.world import World


class Trajectory(Struct, frozen=True):
    """Where a flung creature would end up."""

    to: Pos
    against: Pos | None
    """The tile that would stop it short."""


def flight(world: World, creature: Creature, direction: Direction, tiles: int) -> Trajectory:
    """It stops at a wall, at another creature, or on the first hazard."""
    pos = creature.pos
    for _ in range(tiles):
        if not moving.can_stand(world, creature, direction.of(pos)):
            return Trajectory(pos, direction.of(pos))
        pos = direction.of(pos)
        if world.map.hazards[pos] or world.map.terrain(pos).impact:
            break
    return Trajectory(pos, None)


def fling(
    context: Context,
    creature: Creature,
    direction: Direction,
    tiles: int,
    by: Creature | None,
    *,
    gently: bool = False,
) -> None:
    """One that is dragged ``gently`` is not slammed into whatever stops it."""
    world = context.world
    path, start = flight(world, creature, direction, tiles), creature.pos
    moved = path.to != start
    into_something = moved and (world.map.hazards[path.to] or world.map.terrain(path.to).impact)
    if moved:
        context.show(creature, events.Displaced(context.who(creature), shoved=True))
        moving.put(context, creature, path.to)
        context.requests.append(Impact(creature, path.to, start, by))
    slammed = path.against if not gently else None
    if slammed:
        _slam(context, creature, slammed, by)
    if (slammed or into_something) and by is world.hero and isinstance(creature, Monster):
        context.requests.append(Shaken(creature))


def charge(context: Context, runner: Creature, line: list[Pos]) -> list[Pos]:
    """Run along a line, which may end in a wall. Returns the tile of any creature run into."""
    world = context.world
    for pos in () if runner.dead or world.rooted(runner) else line:
        if world.creature_at(pos):
            return [pos]
        if not world.map.open[pos]:
            _slam(context, runner, pos, runner)
        if not moving.can_stand(world, runner, pos):
            break
        start = runner.pos
        moving.put(context, runner, pos)
        if stops_a_charge(world, runner, pos):
            context.requests.append(Impact(runner, pos, start, runner))
            break
    return []


def stops_a_charge(world: World, runner: Creature, pos: Pos) -> bool:
    return bool(world.map.hazards[pos]) and not world.traits(runner).floating


def _slam(context: Context, creature: Creature, against: Pos, by: Creature | None) -> None:
    """A monster that is stopped short reels, and so does a monster that stops it."""
    world = context.world
    other = world.creature_at(against)
    terrain = "" if other else world.floor.terrain_at(against)
    reels = isinstance(creature, Monster)
    context.show(creature, events.Slammed(context.who(creature), terrain, reels))
    for dazed in (creature, other) if reels else ():
        if isinstance(dazed, Monster):
            dazed.mind.lose_goes(1, Delay.REELING)
    if not other:
        context.requests.append(
            Impact(creature, against, bearing(against, creature.pos).of(creature.pos), by)
        )
