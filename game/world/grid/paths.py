"""Walking distances, in whole numbers so that they are the same on every machine."""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Any

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.masks import Mask

Costs = NDArray[np.uint8]
"""What it costs to enter each tile. At 0 it cannot be."""
Distances = NDArray[np.int32]
FAR = int(np.iinfo(np.int32).max)
DETOUR = 12
"""The steps that it is worth walking to keep off a dangerous tile."""
# A diagonal costs a shade more than a straight step, only so that paths do not zigzag.
STRAIGHT, DIAGONAL = 100, 101


def window(centre: Pos, radius: int) -> tuple[slice, slice]:
    x, y = centre
    return slice(max(0, x - radius), x + radius + 1), slice(max(0, y - radius), y + radius + 1)


def flood(
    far: Distances, cost: NDArray[Any], straight: int, diagonal: int, until: Pos | None = None
) -> None:
    """Spread distances, in place, from the tiles that are not ``FAR``, perhaps only ``until`` one.

    ``tcod.path.dijkstra2d`` does this, but in tcod 21.2 it leaks a few kB at every call.
    """
    ground, finder = _finder(cost.shape, straight, diagonal, threading.get_ident())
    ground[...], finder.distance[...] = cost, far
    finder.rebuild_frontier()
    finder.resolve(until)
    far[...] = finder.distance


def straight_distances(cost: NDArray[Any], start: Pos, until: Pos | None = None) -> Distances:
    """With no diagonal steps. With ``until``, they are only sure along the shortest ways to it."""
    far = np.full(cost.shape, FAR, np.int32)
    far[start] = 0
    flood(far, cost, 1, 0, until)
    return far


@lru_cache(maxsize=32)
def _finder(
    shape: tuple[int, ...], straight: int, diagonal: int, thread: int
) -> tuple[Distances, tcod.path.Pathfinder]:
    """Making one takes several times as long as using it, so each thread keeps its own."""
    ground = np.zeros(shape, np.int32)
    graph = tcod.path.SimpleGraph(cost=ground, cardinal=straight, diagonal=diagonal)
    return ground, tcod.path.Pathfinder(graph)


class PathMap:
    """How far each tile is from the nearest goal. ``radius`` bounds it around the first goal."""

    def __init__(
        self, cost: Mask | Costs, goals: Iterable[Pos] | Mask, radius: int | None = None
    ) -> None:
        self.costs = np.full(cost.shape, FAR, np.int32)
        if isinstance(goals, np.ndarray):
            self.costs[goals] = 0
        else:
            for n, goal in enumerate(goals):
                self.costs[goal] = 0
                if n == 0 and radius is not None:
                    area, everywhere, cost = window(goal, radius), cost, np.zeros_like(cost)
                    cost[area] = everywhere[area]
        flood(self.costs, cost, STRAIGHT, DIAGONAL)

    def cost(self, pos: Pos) -> int:
        return int(self.costs.item(pos))

    def reaches(self, pos: Pos) -> bool:
        return self.cost(pos) != FAR

    def steps(self, pos: Pos) -> int:
        return self.cost(pos) // STRAIGHT

    def toward(self, pos: Pos, free: Callable[[Pos], bool] = lambda _: True) -> Pos | None:
        """The free neighbour nearest to a goal, if any is nearer than ``pos``."""
        cost = self.costs.item
        here = cost(pos)
        nearer = [tile for tile in neighbours(pos) if cost(tile) < here]
        return next(filter(free, sorted(nearer, key=cost)), None)

    def route(self, pos: Pos) -> list[Pos]:
        """The tiles from beside ``pos`` to the nearest goal."""
        tiles = []
        while step := self.toward(pos):
            tiles.append(pos := step)
        return tiles


def nearest_first(
    start: Pos, passable: Callable[[Pos], bool], most: int = FAR
) -> Iterator[tuple[Pos, int]]:
    """``start`` and the tiles within ``most`` steps of it, nearest first, with their steps."""
    seen, ring, steps = {start}, [start], 0
    while ring:
        yield from ((pos, steps) for pos in ring)
        if steps == most:
            return
        around = dict.fromkeys(tile for pos in ring for tile in neighbours(pos))
        ring = [tile for tile in around if tile not in seen and passable(tile)]
        seen.update(around)
        steps += 1


def straight_line(start: Pos, end: Pos, clear: Mask | None = None) -> list[Pos]:
    """The tiles of a straight line, without its start.

    Where it runs exactly between two tiles it takes a ``clear`` one, as sight does.
    """
    length = distance(start, end)

    def nearest(origin: int, goal: int, step: int) -> tuple[int, ...]:
        whole, part = divmod(origin * length + (goal - origin) * step, length)
        return (whole, whole + 1) if 2 * part == length else (whole + (2 * part > length),)

    def is_clear(pos: Pos) -> bool:
        if clear is None or not (0 <= pos[0] < clear.shape[0] and 0 <= pos[1] < clear.shape[1]):
            return False
        return bool(clear[pos])

    return [
        max(product(nearest(start[0], end[0], n), nearest(start[1], end[1], n)), key=is_clear)
        for n in range(1, length + 1)
    ]
