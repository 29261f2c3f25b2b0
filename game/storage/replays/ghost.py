"""The trail of an earlier run, for the player to race."""

from bisect import bisect_right
from collections import defaultdict
from contextlib import suppress

import msgspec
from msgspec import Struct

from game.storage.journal import Count
from game.storage.replays.frames import Coordinate
from game.storage.replays.replay import Replay
from game.world.grid.geometry import Pos


class _Step(Struct, gc=False):
    """The part of a ``ReplayFrame`` that a ghost needs, which is much quicker to read."""

    depth: Count | None = None
    hero: tuple[Coordinate, Coordinate] | None = None
    steps: Count | None = None


class Ghost:
    """Where a run was, by the rounds that it had spent on each floor, or by the clock."""

    def __init__(self, replay: Replay) -> None:
        self._trails: defaultdict[int, list[tuple[int, Pos]]] = defaultdict(list)
        self._times: list[tuple[int, int, Pos]] = []
        """The clock, the floor and the tile."""
        decode, depth, steps = msgspec.json.Decoder(_Step).decode, 0, 0
        pos: Pos | None = None
        with suppress(ValueError, RecursionError):  # The trail ends at any damage.
            for ms, saw in ((0, replay.header.saw), *((x.ms, x.saw) for x in replay.entries)):
                step = decode(saw)
                if step.depth is not None:
                    depth, pos = step.depth, None
                steps, pos = steps if step.steps is None else step.steps, step.hero or pos
                if pos:
                    self._trails[depth].append((steps, pos))
                    self._times.append((ms, depth, pos))

    def at(self, depth: int, steps: int) -> Pos | None:
        """Nowhere, once it has left the floor for good."""
        trail = self._trails.get(depth, [])
        place = bisect_right(trail, steps, key=lambda moment: moment[0])
        return trail[place - 1][1] if place and steps <= trail[-1][0] else None

    def at_time(self, depth: int, ms: int) -> Pos | None:
        """Nowhere, if it was on another floor by then, or had finished."""
        place = bisect_right(self._times, ms, key=lambda moment: moment[0])
        if not place or ms > self._times[-1][0]:
            return None
        _, floor, pos = self._times[place - 1]
        return pos if floor == depth else None
