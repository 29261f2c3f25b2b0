"""Positions and directions. A position is (x, y), and every array is indexed by it."""

from enum import StrEnum
from functools import cache

Pos = tuple[int, int]


class Direction(StrEnum):
    N = "n"
    E = "e"
    S = "s"
    W = "w"
    NE = "ne"
    SE = "se"
    SW = "sw"
    NW = "nw"

    def of(self, pos: Pos) -> Pos:
        """The tile on this side of ``pos``."""
        dx, dy = _OFFSETS[self]
        return pos[0] + dx, pos[1] + dy


_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
_OFFSETS = dict(zip(Direction, _STEPS, strict=True))
_DIRECTIONS = dict(zip(_STEPS, Direction, strict=True))


def distance(a: Pos, b: Pos) -> int:
    """Steps from one tile to another over open ground."""
    # The hottest of paths, and twice as fast without max and abs.
    (ax, ay), (bx, by) = a, b
    across, down = ax - bx if ax > bx else bx - ax, ay - by if ay > by else by - ay
    return across if across > down else down


@cache
def neighbours(pos: Pos) -> tuple[Pos, ...]:
    """The eight tiles around one, straight ones first."""
    x, y = pos
    return tuple((x + dx, y + dy) for dx, dy in _STEPS)


def bearing(start: Pos, end: Pos) -> Direction:
    """The nearest compass direction from one tile to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across = (dx > 0) - (dx < 0) if 2 * abs(dx) >= abs(dy) else 0
    down = (dy > 0) - (dy < 0) if 2 * abs(dy) >= abs(dx) else 0
    return _DIRECTIONS.get((across, down), Direction.N)
