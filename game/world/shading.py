"""How brightly, and in what colour, each visible tile is lit. The rules never ask."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.packs.definitions import FIRELIGHT
from game.world.floor import Mask
from game.world.level import Level, Light, clipped
from game.world.paths import window

Shade = NDArray[np.uint8]
"""Red, green and blue light for each tile."""

# Few steps mean few styles, which keeps a frame small.
_STEPS = np.array([1.0, 0.9, 0.78, 0.64, 0.5, 0.38])
_ROOM_LIGHT = 0.56
_GLOW = 0.8
_GLOOM = (84, 104, 112)


def shade(level: Level, lights: list[Light], visible: Mask) -> Shade:
    light = np.empty((*level.shape, 3), np.uint8)
    light[:] = _GLOOM
    light[level.lit_rooms] = _channels(FIRELIGHT) * _ROOM_LIGHT
    for color, tiles in level.glows.items():
        light[tiles] = _channels(color) * _GLOW
    for source in (*level.lamps, *lights):
        area = window(source.pos, source.radius)
        reached = level.reach_of(source)[area] & visible[area]
        if reached.any():
            glow = _glow(source.radius, source.color)
            part = glow[clipped(source.pos, source.radius, level.shape)]
            np.maximum(light[area], part * reached[..., None], out=light[area])
    ground = light * (visible & level.transparent)[..., None]
    return np.where(level.transparent[..., None], light, np.maximum(_brightest(ground), _GLOOM_RGB))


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
