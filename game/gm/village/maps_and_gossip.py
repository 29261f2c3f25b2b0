"""What can be learnt of a floor in the village: the scribe's maps and the inn's gossip (TOWN-1)."""

import numpy as np

from game.dungeon import build
from game.engine import events
from game.engine.context import Context, what
from game.gm import banking, goals
from game.world.floor_map import FloorMap
from game.world.grid.masks import grown
from game.world.world import World

_MAP, _ROUND_OF_DRINKS = 120, 20
"""GP for each floor down."""


def _floors(world: World) -> range:
    """The deepest yet and the next. Nobody has heard of any other, or cares."""
    deepest = world.state.tally.deepest
    return range(max(1, deepest), min(deepest + 1, world.mode.floors) + 1)


def maps(world: World) -> dict[int, int]:
    """Prices by floor."""
    floors = world.state.floors
    return {n: _MAP * n for n in _floors(world) if not (n in floors and floors[n].mapped)}


def gossip(world: World) -> dict[int, int]:
    floors = world.state.floors
    return {
        n: _ROUND_OF_DRINKS * n for n in _floors(world) if not (n in floors and floors[n].rumoured)
    }


def buy_map(context: Context, depth: int) -> None:
    world = context.world
    gold = maps(world)[depth]
    banking.spend(world, gold)
    floor = build.floor_at(world, depth)
    floor.mapped = True
    floor_map = FloorMap(floor, world.content)
    np.copyto(
        floor.known.codes,
        floor.tiles.codes,
        where=grown(floor_map.not_solid | floor_map.transparent),
    )
    context.emit(events.Mapped(depth, gold))


def buy_gossip(context: Context, depth: int) -> None:
    """Always true. The treasure is marked on the map."""
    world = context.world
    gold = gossip(world)[depth]
    banking.spend(world, gold)
    floor = build.floor_at(world, depth)
    floor.rumoured = True
    worst = max(floor.monsters, key=lambda m: 0 if m.captive else m.hd + m.skill, default=None)
    treasures = (lying for lying in floor.items if lying.item.value)
    best = max(treasures, key=lambda lying: lying.item.value, default=None)
    if best:
        floor.hear_of(best)
    context.emit(
        events.Gossiped(
            depth, gold, worst.kind if worst else None, what(best.item) if best else None
        )
    )
    goals.tell_a_rumour(context)
