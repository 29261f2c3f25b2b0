"""Walking distances to one goal, worked out only as far as they are asked for.

Most questions are from a follower who is two or three steps from the hero. Searching that far in
Python is several times quicker than having tcod fill a whole map, and gives the same answers.
Within this file a tile goes by its index in the flattened map, which is quicker than a pair.
"""

from collections.abc import Callable
from functools import cached_property
from heapq import heappop, heappush

import numpy as np

from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.masks import Mask
from game.world.grid.paths import DIAGONAL, FAR, STRAIGHT, Costs, PathMap

_FARTHEST_SEARCH = 12
"""Past this many steps, filling the whole map is the quicker way."""


class StepCosts:
    """What it costs one kind of walker to enter each tile. It never changes."""

    def __init__(self, costs: Costs) -> None:
        self.costs = costs
        self.height = costs.shape[1]
        self.flat: list[int] = np.pad(costs[1:-1, 1:-1], 1).ravel().tolist()
        """With a solid rim, so that no tile that is searched has a neighbour off the map."""
        self.ways: list[list[tuple[int, int]] | None] = [None] * costs.size
        """For each tile that has been searched, where one can step from it and at what cost."""
        self._parts: list[Mask] = []
        self._steps = [
            (x * self.height + y, DIAGONAL if x and y else STRAIGHT) for x, y in neighbours((0, 0))
        ]

    def ways_from(self, tile: int) -> list[tuple[int, int]]:
        flat, steps = self.flat, self._steps
        self.ways[tile] = ways = [
            (tile + n, cost * flat[tile + n]) for n, cost in steps if flat[tile + n]
        ]
        return ways

    def leads(self, start: Pos, goal: Pos) -> bool:
        """Whether there is any way at all. Each connected part of the floor is flooded once."""
        if not self.costs[goal]:
            return PathMap(self.costs, [goal]).reaches(start)
        for part in self._parts:
            if part[goal]:
                return bool(part[start])
        self._parts.append(PathMap(self.costs, [goal]).costs < FAR)
        return bool(self._parts[-1][start])


class LazyPaths:
    """It answers as ``PathMap(ground.costs, [goal], radius)`` would."""

    def __init__(self, ground: StepCosts, goal: Pos, radius: int | None) -> None:
        self._ground, self.goal, self._radius = ground, goal, radius
        start = goal[0] * ground.height + goal[1]
        self._found = {start: 0}
        """The least cost found so far for each tile."""
        self._frontier = [(0, start)]
        # A search that could pass the edge of the radius would have to mind it.
        self._limit = STRAIGHT * min(_FARTHEST_SEARCH, FAR if radius is None else radius)

    @cached_property
    def whole(self) -> PathMap:
        return PathMap(self._ground.costs, [self.goal], self._radius)

    def cost(self, pos: Pos) -> int:
        cost = self._search(pos, self._limit)
        return self.whole.cost(pos) if cost is None else cost

    def reaches(self, pos: Pos) -> bool:
        # Once any way there has been found, it does not matter whether it is the shortest.
        return pos[0] * self._ground.height + pos[1] in self._found or self.cost(pos) != FAR

    def steps(self, pos: Pos) -> int:
        return self.cost(pos) // STRAIGHT

    def within(self, pos: Pos, steps: int) -> bool:
        """Whether ``steps(pos) <= steps``, without searching any farther than that."""
        if distance(pos, self.goal) > steps:
            return False
        if (limit := (steps + 1) * STRAIGHT) > self._limit:
            return self.steps(pos) <= steps
        cost = self._search(pos, limit)
        return cost is not None and cost < limit

    def toward(self, pos: Pos, free: Callable[[Pos], bool]) -> Pos | None:
        """The free neighbour nearest to the goal, if any is nearer than ``pos``."""
        here, found, ground = self._search(pos, self._limit), self._found, self._ground
        if here is None or here == FAR or not self._ground.costs[self.goal]:
            return self.whole.toward(pos, free)
        tile = pos[0] * ground.height + pos[1]
        ways = ground.ways[tile] or ground.ways_from(tile)
        nearer = [near for near, _ in ways if near in found and found[near] < here]
        nearer.sort(key=found.__getitem__)
        for near in nearer:
            to: Pos = divmod(near, ground.height)
            if free(to):
                return to
        return None

    def _search(self, pos: Pos, limit: int) -> int | None:
        """Dijkstra's, taken up where it left off. None if the cost may be over the limit."""
        found, frontier, ground = self._found, self._frontier, self._ground
        wanted, ways = pos[0] * ground.height + pos[1], ground.ways
        if wanted not in found:
            away = distance(pos, self.goal)
            if not ground.flat[wanted] or (self._radius is not None and away > self._radius):
                return FAR
            if away * STRAIGHT > limit:
                return None
        # No step is cheaper than a straight one, so a cost within one of the frontier is final.
        while frontier and found.get(wanted, FAR) > frontier[0][0] + STRAIGHT:
            if frontier[0][0] >= limit:
                return None
            cost, tile = heappop(frontier)
            if cost == found[tile]:
                for near, step in ways[tile] or ground.ways_from(tile):
                    if near not in found or cost + step < found[near]:
                        found[near] = cost + step
                        heappush(frontier, (cost + step, near))
        return found.get(wanted, FAR)
