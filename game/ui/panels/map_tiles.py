"""The map's tiles. Lit ones have their own colours, and remembered ones are slate blue.

Scenery recedes in both, and what can hurt or be used keeps its full colour.
"""

from functools import lru_cache
from itertools import chain

import numpy as np

from game.packs.content import Content
from game.packs.definitions import WALL, RuleTag, Terrain
from game.play.view import Chart
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import BLANK, Cell, Frame
from game.ui.toolkit.theme import Ink, channels, mix, packed

_WALL = Ink(0x4A5884, 0x303A5C, dim=True)
_FLOOR = Ink(0x505E8C, 0x131726, dim=True)
_HAZARD = 0x54287C
_SOLID = "█"


def paint_ground(frame: Frame, camera: Camera, content: Content, chart: Chart) -> None:
    area = camera.area
    left, top = camera.on_map(area.x, area.y)
    columns = slice(max(0, left), max(0, left + area.width // camera.columns))
    part = (columns, slice(max(0, top), max(0, top + area.height)))
    light = chart.light[part].astype(np.int64)
    looks = (light[..., 0] << 16 | light[..., 1] << 8 | light[..., 2]) << 24
    looks |= _grain(chart.terrain.shape)[part] * chart.visible[part] << 16 | chart.terrain[part]
    caches = content.regions[chart.region].cache
    terrains = tuple(content.terrains.get(name) for name in chart.legend)
    palette = _palette(terrains, caches, camera.columns)
    x = area.x + max(0, -left) * camera.columns
    for y, row in enumerate(looks.T, area.y + max(0, -top)):
        frame.put(x, y, palette.row(row.tobytes()))
    for pos in filter(None, (chart.up, chart.down, chart.winch)):
        terrain, spot = content.terrains.get(chart.terrain_at(pos)), camera.on_screen(pos)
        if terrain and spot:
            cell = _notable(terrain, bool(chart.visible[pos]), terrain.background)
            frame.put(*spot, widened(cell, camera.columns))


def widened(cell: Cell, columns: int, *, spreads: bool = False) -> tuple[Cell, ...]:
    """A tile's cells. A square wall is solid, and what ``spreads`` has its glyph in both."""
    glyph, ink = cell
    if columns == 1:
        return (cell,)
    if glyph == WALL:
        return ((_SOLID, ink._replace(fg=mix(ink.bg, ink.fg, 0.12))),) * 2
    return cell, cell if spreads else (" ", ink)


@lru_cache(maxsize=4)
def _grain(shape: tuple[int, ...]) -> np.ndarray:
    """A fixed scatter of 0 or 1, which makes stone look uneven."""
    x, y = np.indices(shape, np.int64)
    return np.asarray((x * 73856093 ^ y * 19349663) % 1009 % 2)


class _Palette(dict[int, tuple[Cell, ...]]):
    """The cells for each packed look: light, grain and terrain. No light means remembered."""

    def __init__(self, terrains: tuple[Terrain | None, ...], cache: str, columns: int) -> None:
        self._terrains, self._cache, self._columns = terrains, cache, columns
        self.row = lru_cache(maxsize=256)(self._row)

    def _row(self, looks: bytes) -> list[Cell]:
        return list(chain.from_iterable(map(self.__getitem__, memoryview(looks).cast("q"))))

    def __missing__(self, look: int) -> tuple[Cell, ...]:
        light, grain, terrain = look >> 24, look >> 16 & 255, self._terrains[look & 0xFFFF]
        cell = BLANK if terrain is None else self._cell(terrain, light, grain)
        spreads = bool(terrain and (terrain.wet or terrain.hot or RuleTag.GAP in terrain.tags))
        self[look] = cells = widened(cell, self._columns, spreads=spreads)
        return cells

    def _cell(self, terrain: Terrain, light: int, grain: int) -> Cell:
        if not light:
            ink = _remembered(terrain)
        elif terrain.light:
            ink = Ink(terrain.color, terrain.background, dim=False)
        else:
            gain = 0.95 + 0.1 * grain if terrain.opaque else 1.0
            fg, bg = _lit(terrain.color, light, 1.1, 45), _lit(terrain.background, light, gain, 20)
            ink = Ink(fg if terrain.opaque else mix(fg, bg, 0.3), bg, dim=False)
        if terrain.enter and not terrain.wet and not terrain.hot:
            return _notable(terrain, bool(light), mix(ink.bg, _HAZARD, 0.6 if light else 0.35))
        usable = terrain.fixtures or terrain.trips or terrain.opens or terrain.closes or terrain.hot
        if usable or terrain.id == self._cache:
            return _notable(terrain, bool(light), ink.bg)
        return terrain.glyph, ink


_palette = lru_cache(maxsize=4)(_Palette)


def _notable(terrain: Terrain, in_sight: bool, bg: int) -> Cell:
    fg = mix(terrain.color, 0xFFFFFF, 0.15) if in_sight else terrain.color
    return terrain.glyph, Ink(fg, bg, bold=True, dim=not in_sight)


def _lit(color: int, light: int, gain: float, floor: int) -> int:
    pairs = zip(channels(color), channels(light), strict=True)
    return packed(*(own * gain * (shine + floor) / 255 for own, shine in pairs))


def _remembered(terrain: Terrain) -> Ink:
    """Scenery keeps only a trace of its colour. Water and lava keep enough to be told apart."""
    if terrain.opaque and terrain.solid:
        return _WALL
    if RuleTag.GROUND in terrain.tags and terrain.glyph == "·":
        return _FLOOR
    share = 0.45 if terrain.wet or terrain.glows else 0.15
    fg = mix(0x7482B0 if terrain.solid else _FLOOR.fg, terrain.color, share)
    return Ink(fg, mix(_FLOOR.bg, terrain.background, share * 0.6), dim=True)
