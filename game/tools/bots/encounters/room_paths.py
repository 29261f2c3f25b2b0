"""The walks and the dashes across an encounter's room, which all the races on it share."""

from collections import defaultdict
from functools import cache, lru_cache

from game.play.advice.routes import FAR, Dashes, steps_from
from game.play.encounter_view import Odds
from game.world.grid.geometry import Pos, neighbours

_DASHES_TRIED = 2


@lru_cache(maxsize=8)
def paths_over(ground: frozenset[Pos], dashes: Dashes) -> "RoomPaths":
    return RoomPaths(ground, dashes)


class RoomPaths:
    def __init__(self, ground: frozenset[Pos], dashes: Dashes) -> None:
        self._ground, self._dashes = ground, dashes
        self.walk = cache(self._walk_to)
        self.short_cuts = cache(self._find_short_cuts)
        self._at_best = cache(self._steps_at_best)

    def _walk_to(self, pos: Pos, place: Pos, beside: bool) -> tuple[int, Pos] | None:
        """The steps to the nearest tile from which a stake there is won, and that tile."""
        walks = steps_from(self._ground, pos)
        tiles = [tile for tile in (neighbours(place) if beside else [place]) if tile in walks]
        tile = min(tiles, key=walks.__getitem__, default=None)
        return tile and (walks[tile], tile)

    def _steps_at_best(self, goal: Pos, beside: bool) -> dict[Pos, int]:
        """To a goal, for a hero who never misses a dash."""
        queue = [pos for pos in (neighbours(goal) if beside else [goal]) if pos in self._ground]
        steps = dict.fromkeys(queue, 0)
        launches = defaultdict(list)
        for start, _, end, _ in self._dashes:
            launches[end].append(start)
        for pos in queue:
            for near in (*neighbours(pos), *launches.get(pos, ())):
                if near in self._ground and near not in steps:
                    steps[near] = steps[pos] + 1
                    queue.append(near)
        return steps

    def _find_short_cuts(
        self, pos: Pos, goal: Pos, beside: bool
    ) -> list[tuple[int, tuple[Pos, Pos, Pos, Odds]]]:
        """The few dashes that gain most on walking, each with the steps to where it starts."""
        walks, at_best = steps_from(self._ground, pos), self._at_best(goal, beside)
        on_foot = way[0] if (way := self.walk(pos, goal, beside)) else FAR
        found: dict[Odds, tuple[tuple[int, int], tuple[Pos, Pos, Pos, Odds]]] = {}
        for dash in self._dashes:
            tile, _, end, odds = dash
            total = walks.get(tile, FAR) + 1 + at_best.get(end, FAR)
            if total < on_foot and at_best.get(end, FAR) < at_best.get(tile, FAR):
                rank = total, walks[tile]
                found[odds] = min(found.get(odds, (rank, dash)), (rank, dash))
        return [(rank[1], dash) for rank, dash in sorted(found.values())[:_DASHES_TRIED]]
