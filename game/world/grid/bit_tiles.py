"""A small room's tiles as the bits of one number, over which a flood is ten times as quick."""

from collections.abc import Iterable

from game.world.grid.geometry import Pos, neighbours

_ROW = 32
_MARGIN = 2
"""Keeps a dash from one row's end off the next row. So a room is at most 28 tiles wide."""
_SHIFTS = [y * _ROW + x for x, y in neighbours((0, 0)) if y * _ROW + x > 0]


def bits(tiles: Iterable[Pos]) -> int:
    return sum([1 << ((y + _MARGIN) * _ROW + x + _MARGIN) for x, y in tiles])


def rings(start: int, ground: int, hurdles: int = 0) -> list[int]:
    """The tiles at each number of steps. A dash over one of the ``hurdles`` counts as one."""
    found, ring, unreached = [], start, ground & ~start
    while ring:
        found.append(ring)
        reached = 0
        for shift in _SHIFTS:
            on, back = ring << shift, ring >> shift
            reached |= (on | back) & ~hurdles | (on & hurdles) << shift | (back & hurdles) >> shift
        ring = reached & unreached
        unreached &= ~ring
    return found


def steps_to(goal: int, found: list[int]) -> int | None:
    """To the nearest of its tiles, by ``rings``."""
    return next((steps for steps, ring in enumerate(found) if ring & goal), None)


def squarely_joined(start: int, ground: int) -> int:
    """With no squeezing between corners."""
    while wider := (start << 1 | start >> 1 | start << _ROW | start >> _ROW) & ground & ~start:
        start |= wider
    return start
