"""How brightly, and in what colour, each visible tile is lit. The rules never ask."""

from collections.abc import Iterable
from functools import cache
from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.packs.definitions import FIRELIGHT
from game.world.floor_map import FloorMap, Light, clipped
from game.world.grid.masks import Mask, bounds
from game.world.grid.paths import window

Shade = NDArray[np.uint8]
"""Red, green and blue light for each tile."""

# Few steps mean few styles, which keeps a frame small.
_STEPS = np.array([1.0, 0.9, 0.78, 0.64, 0.5, 0.38])
_ROOM_LIGHT = 0.56
_GLOW = 0.8
_GLOOM = (84, 104, 112)


class Lighting(Struct, frozen=True, eq=False):
    """A floor's lights at one moment, each with its reach. A level never changes these in place."""

    lit_rooms: Mask
    transparent: Mask
    glows: dict[int, Mask]
    sources: list[tuple[Light, Mask]]

    @classmethod
    def of(cls, floor_map: FloorMap, lights: Iterable[Light]) -> Self:
        moving = [(light, floor_map.reach_of(light)) for light in lights]
        return cls(
            floor_map.lit_rooms, floor_map.transparent, floor_map.glows, floor_map.lamps + moving
        )


def shade(lighting: Lighting, visible: Mask) -> Shade:
    """No light at all for a tile that is not visible."""
    whole, part = np.zeros((*visible.shape, 3), np.uint8), bounds(visible)
    light, seen, clear = (
        whole[part],
        visible[part][..., None],
        lighting.transparent[part][..., None],
    )
    light[:] = _GLOOM
    light[lighting.lit_rooms[part]] = _channels(FIRELIGHT) * _ROOM_LIGHT
    for color, tiles in lighting.glows.items():
        light[tiles[part]] = _channels(color) * _GLOW
    for source, reach in lighting.sources:
        area = window(source.pos, source.radius)
        reached = reach[area] & visible[area]
        if reached.any():
            glow = _glow(source.radius, source.color)
            glow = glow[clipped(source.pos, source.radius, visible.shape)]
            np.maximum(whole[area], glow * reached[..., None], out=whole[area])
    walls = np.maximum(_brightest(light * (seen & clear)), _GLOOM_RGB)
    whole[part] = np.where(clear, light, walls) * seen
    return whole


_GLOOM_RGB = np.array(_GLOOM, np.uint8)


def _brightest(light: Shade) -> Shade:
    """For each tile, the brightest light on it or beside it."""
    wide = light.copy()
    np.maximum(wide[1:], light[:-1], out=wide[1:])
    np.maximum(wide[:-1], light[1:], out=wide[:-1])
    whole = wide.copy()
    np.maximum(whole[:, 1:], wide[:, :-1], out=whole[:, 1:])
    np.maximum(whole[:, :-1], wide[:, 1:], out=whole[:, :-1])
    return whole


def _channels(color: int) -> Shade:
    return np.array([color >> 16, color >> 8 & 255, color & 255], np.uint8)


@cache
def _glow(radius: int, color: int) -> Shade:
    span = np.arange(-radius, radius + 1)
    share = np.hypot(span[:, None], span[None, :]) / (radius + 0.5)
    strength = _STEPS[np.minimum((share * len(_STEPS)).astype(int), len(_STEPS) - 1)]
    return np.asarray(strength[..., None] * _channels(color), np.uint8)
