"""Where fire is, where it is going, and the way out of it (MINE-3)."""

from collections.abc import Sequence

import numpy as np

from game.packs.definitions import Terrain
from game.world.grid.geometry import Pos, neighbours
from game.world.grid.masks import Codes, Mask, spread, terrain_mask
from game.world.grid.paths import DETOUR, PathMap


class Blaze:
    """Of a floor as it is, or as it is known. ``kinds`` follows the legend of ``codes``."""

    def __init__(self, kinds: Sequence[Terrain | None], codes: Codes) -> None:
        self._kinds, self._codes = kinds, codes
        self.flames = terrain_mask(kinds, codes, lambda kind: kind.hot)
        self.doomed = spread(self.flames, terrain_mask(kinds, codes, lambda kind: kind.burns))
        """What is alight, and what is going to catch."""

    def way_out(self, start: Pos, ground: Mask, past: Sequence[Pos] = ()) -> Pos | None:
        """The next step over this ground to a safe tile. Only who is in the flames crosses any.

        The step goes ``past`` those tiles, to the first one beyond.
        """
        hazards = terrain_mask(self._kinds, self._codes, lambda kind: kind.enter)
        ground = ground & (self.doomed | ~hazards)
        costs = ground.astype(np.uint8)
        costs[ground & hazards] = 2
        costs[ground & self.flames] = DETOUR if self.flames[start] else 0
        safe = ground & ~self.doomed
        for pos in past:
            safe[pos] = False
        ways = PathMap(costs, safe)
        steps = [pos for pos in neighbours(start) if costs[pos] and ways.reaches(pos)]
        step = min(steps, key=ways.cost, default=None)
        while step and step in past:
            step = ways.toward(step)
        return step
