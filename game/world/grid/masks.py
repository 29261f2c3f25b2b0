"""Boolean maps of a floor, and the few things that are done with them."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.packs.definitions import Terrain
from game.world.grid.geometry import Pos

Mask = NDArray[np.bool_]


Codes = NDArray[np.uint16]


def tiles_of(mask: Mask) -> list[Pos]:
    height = mask.shape[1]
    return [divmod(index, height) for index in mask.ravel().nonzero()[0].tolist()]


def grown(mask: Mask) -> Mask:
    """The mask and every tile beside it."""
    # numpy is several times quicker on flat arrays, where a column's end must not touch the next.
    flat, height = mask.ravel(), mask.shape[1]
    joined = _same_column(flat.size, height)
    tall = flat.copy()
    tall[1:] |= flat[:-1] & joined
    tall[:-1] |= flat[1:] & joined
    whole = tall.copy()
    whole[height:] |= tall[:-height]
    whole[:-height] |= tall[height:]
    return whole.reshape(mask.shape)


@cache
def _same_column(size: int, height: int) -> Mask:
    """For each tile of a flat map but the last, whether the next one is below it."""
    return np.asarray(np.arange(1, size) % height > 0)


def terrain_mask(
    kinds: Sequence[Terrain | None], codes: Codes, test: Callable[[Terrain], object]
) -> Mask:
    """The tiles whose terrain passes a test. ``kinds`` follows a legend; the unknown never pass."""
    return np.array([bool(kind and test(kind)) for kind in kinds]).take(codes)


def spread(start: Mask, over: Mask) -> Mask:
    """The first mask, and all of the second that is joined to it."""
    while ((wider := start | (grown(start) & over)) != start).any():
        start = wider
    return start


def bounds(mask: Mask) -> tuple[slice, slice]:
    """The columns and the rows between which all of it lies."""
    columns, rows = (np.flatnonzero(mask.any(axis)).tolist() or [0] for axis in (1, 0))
    return slice(columns[0], columns[-1] + 1), slice(rows[0], rows[-1] + 1)
