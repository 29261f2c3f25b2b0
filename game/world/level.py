"""The geometry of one floor: what blocks, what is in line, and where fixed lights reach.

Sight, light and shots all use one symmetric field of view. Everything here is derived from the
floor's tiles and never saved.
"""

from enum import Enum, auto
from functools import cache

import numpy as np
import tcod.constants
import tcod.map
from msgspec import Struct

from game.packs.content import Content
from game.packs.definitions import Terrain
from game.rules.gear import SIGHT_RANGE
from game.world.floor import Floor, Mask, grown, terrain_mask, tiles_of
from game.world.geometry import Pos, distance
from game.world.paths import DETOUR, PathMap, window

_MOST_CACHED = 128


class Light(Struct, frozen=True):
    pos: Pos
    radius: int
    color: int


class Gait(Enum):
    """Which tiles a creature can cross. Monsters keep out of sanctuaries."""

    PARTY = auto()
    HANDS = auto()
    PAWS = auto()


@cache
def disc(radius: int) -> Mask:
    """A round mask, 2 * radius + 1 tiles across."""
    span = np.arange(-radius, radius + 1) ** 2
    return np.asarray(span[:, None] + span[None, :] <= radius * (radius + 1))


def clipped(centre: Pos, radius: int, shape: tuple[int, ...]) -> tuple[slice, slice]:
    """The part of a square around ``centre`` that lies on a map of this shape."""
    x, y = centre
    return (
        slice(max(0, radius - x), radius + min(radius + 1, shape[0] - x)),
        slice(max(0, radius - y), radius + min(radius + 1, shape[1] - y)),
    )


class Level:
    def __init__(self, floor: Floor, content: Content) -> None:
        self.floor = floor
        self._terrains = content.terrains
        self.shape = floor.tiles.codes.shape
        self.sanctuary = np.zeros(self.shape, np.bool_)
        self.lit_rooms = np.zeros(self.shape, np.bool_)
        for room in floor.rooms:
            self.sanctuary[room.area] = room.sanctuary
            self.lit_rooms[room.area] = room.lit
        self._views: dict[tuple[Pos, int], Mask] = {}
        self._lamp_views: dict[Light, Mask] = {}
        self._paths: dict[tuple[Pos, Gait, int | None], PathMap] = {}
        self._survey()

    def terrain(self, pos: Pos) -> Terrain:
        return self._terrains[self.floor.terrain_at(pos)]

    def set_terrain(self, pos: Pos, terrain: str) -> None:
        self.set_terrains({pos: terrain})

    def set_terrains(self, changes: dict[Pos, str]) -> None:
        if not changes:
            return
        before = self._costs
        for pos, terrain in changes.items():
            self.floor.tiles.codes[pos] = self.floor.code_for(terrain)
        self._views.clear()
        self._lamp_views = {
            lamp: view
            for lamp, view in self._lamp_views.items()
            if all(distance(lamp.pos, pos) > lamp.radius for pos in changes)
        }
        self._survey()
        same = [gait for gait in Gait if np.array_equal(before[gait], self._costs[gait])]
        self._paths = {key: paths for key, paths in self._paths.items() if key[1] in same}

    def inside(self, pos: Pos) -> bool:
        """Within the rim of rock that nothing may change."""
        return 0 < pos[0] < self.shape[0] - 1 and 0 < pos[1] < self.shape[1] - 1

    def _survey(self) -> None:
        kinds = [self._terrains.get(name) for name in self.floor.legend]
        codes = self.floor.tiles.codes
        self.last_sight: tuple[object, Mask] | None = None
        """What the hero last saw, after all that it depended on."""
        self.transparent: Mask = terrain_mask(kinds, codes, lambda t: not t.opaque)
        crossable = terrain_mask(kinds, codes, lambda t: not t.solid and not t.barred)
        self.not_solid = terrain_mask(kinds, codes, lambda t: not t.solid)
        self.hazards: Mask = terrain_mask(kinds, codes, lambda t: t.enter)
        self.open: Mask = crossable & terrain_mask(kinds, codes, lambda t: not t.opens)
        self.signs: Mask = terrain_mask(kinds, codes, lambda t: t.enter or t.barred)
        self.passable_safely: Mask = crossable & ~self.hazards
        self.passable: dict[Gait, Mask] = {
            Gait.PARTY: crossable,
            Gait.HANDS: crossable & ~self.sanctuary,
            Gait.PAWS: self.open & ~self.sanctuary,
        }
        # The party walks round what it can see is dangerous. Monsters in a hurry do not.
        self._costs = {gait: tiles.astype(np.uint8) for gait, tiles in self.passable.items()}
        self._costs[Gait.PARTY][self.hazards & crossable] = DETOUR
        lamps = [
            Light(pos, kind.light, kind.light_color)
            for code, kind in enumerate(kinds)
            if kind and kind.light
            for pos in tiles_of(codes == code)
        ]
        self.trips = tiles_of(terrain_mask(kinds, codes, lambda t: t.trips))
        self.glows: dict[int, Mask] = {}
        """The tiles that glowing terrain lights, by the colour of the glow."""
        for code, kind in enumerate(kinds):
            if kind and kind.glows:
                color = kind.light_color
                self.glows[color] = grown(codes == code) | self.glows.get(color, False)
        self.always_lit = np.logical_or.reduce([self.lit_rooms, *self.glows.values()])
        for lamp in lamps:
            if lamp not in self._lamp_views:
                self._lamp_views[lamp] = self._field_of_view(lamp.pos, lamp.radius)
            self.always_lit |= self._lamp_views[lamp]
        self.lamps = [(lamp, self._lamp_views[lamp]) for lamp in lamps]

    def view_from(self, pos: Pos, radius: int = SIGHT_RANGE) -> Mask:
        """The tiles in line with ``pos``, lit or not."""
        if (pos, radius) not in self._views:
            if len(self._views) > _MOST_CACHED:
                self._views.clear()
            self._views[pos, radius] = self._field_of_view(pos, radius)
        return self._views[pos, radius]

    def reach_of(self, light: Light) -> Mask:
        known = self._lamp_views.get(light)
        return self.view_from(light.pos, light.radius) if known is None else known

    def in_line(self, a: Pos, b: Pos) -> bool:
        """The same either way round, but quickest with the more often asked tile first."""
        return distance(a, b) <= SIGHT_RANGE and bool(self.view_from(a)[b])

    def _field_of_view(self, pos: Pos, radius: int) -> Mask:
        area = window(pos, radius)
        seen = tcod.map.compute_fov(
            self.transparent[area],
            (pos[0] - area[0].start, pos[1] - area[1].start),
            algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
        )
        view = np.zeros(self.shape, np.bool_)
        view[area] = seen & disc(radius)[clipped(pos, radius, self.shape)]
        return view

    def paths_to(self, goal: Pos, gait: Gait, radius: int | None = None) -> PathMap:
        """One map for each goal, shared by everyone who walks there."""
        key = (goal, gait, radius)
        if key not in self._paths:
            if len(self._paths) > _MOST_CACHED:
                self._paths.clear()
            self._paths[key] = PathMap(self._costs[gait], [goal], radius)
        return self._paths[key]
