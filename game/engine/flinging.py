"""Creatures that are sent or go headlong, and what they run into (FIGHT-10)."""

from msgspec import Struct

from game.engine import events, moving
from game.engine.context import Context
from game.engine.requests import Impact, Shaken
from game.world.creatures import Creature, Delay, Monster
from game.world.geometry import Direction, Pos, bearing
from game.world.world import World


class Flight(Struct, frozen=True):
    """Where a flung creature would end up."""

    to: Pos
    against: Pos | None
    """The tile that would stop it short."""


def flight(world: World, creature: Creature, direction: Direction, tiles: int) -> Flight:
    """It stops at a wall, at another creature, or on the first hazard."""
    pos = creature.pos
    for _ in range(tiles):
        if not moving.can_stand(world, creature, direction.of(pos)):
            return Flight(pos, direction.of(pos))
        pos = direction.of(pos)
        if world.map.hazards[pos] or world.map.terrain(pos).impact:
            break
    return Flight(pos, None)


def fling(
    context: Context,
    creature: Creature,
    direction: Direction,
    tiles: int,
    by: Creature,
    *,
    gently: bool = False,
) -> None:
    """One that is dragged ``gently`` is not slammed into whatever stops it."""
    world = context.world
    path = flight(world, creature, direction, tiles)
    moved = path.to != creature.pos
    into_something = moved and (world.map.hazards[path.to] or world.map.terrain(path.to).impact)
    if moved:
        context.show(creature, events.Displaced(context.who(creature), shoved=True))
        moving.put(context, creature, path.to)
        context.requests.append(Impact(creature, path.to))
    slammed = path.against if not gently else None
    if slammed:
        _slam(context, creature, slammed)
    if (slammed or into_something) and by is world.hero and isinstance(creature, Monster):
        context.requests.append(Shaken(creature))


def charge(context: Context, runner: Creature, tiles: list[Pos], reach: int) -> list[Pos]:
    """Run along these tiles. Returns that of the creature that is run into, if any."""
    world, start = context.world, runner.pos
    if runner.dead or not tiles or world.rooted(runner):
        return []
    for pos in tiles:
        if world.creature_at(pos):
            return [pos]
        if not moving.can_stand(world, runner, pos):
            return []
        moving.put(context, runner, pos)
        if world.map.hazards[pos] and not world.traits(runner).floating:
            context.requests.append(Impact(runner, pos))
            return []
    ahead = bearing(start, runner.pos).of(runner.pos)
    if len(tiles) < reach and not world.map.open[ahead]:
        _slam(context, runner, ahead)
    return []


def _slam(context: Context, creature: Creature, against: Pos) -> None:
    """A monster that is stopped short reels, and so does a monster that stops it."""
    world = context.world
    other = world.creature_at(against)
    terrain = "" if other else world.floor.terrain_at(against)
    reels = isinstance(creature, Monster)
    context.show(creature, events.Slammed(context.who(creature), terrain, reels))
    for dazed in (creature, other) if reels else ():
        if isinstance(dazed, Monster):
            owed = dazed.mind.delayed is Delay.RECOVERING
            dazed.mind.lose_goes(1 + owed, Delay.REELING)
    if not other:
        context.requests.append(Impact(creature, against))
