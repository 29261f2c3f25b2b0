"""The geometry of one floor: what blocks, what is in line, and where fixed lights reach.

Sight, light and shots all use one symmetric field of view. Everything here is derived from the
floor's tiles and never saved.
"""

from enum import IntEnum, auto
from functools import cache

import numpy as np
import tcod.constants
import tcod.map
from msgspec import Struct

from game.packs.content import Content
from game.packs.definitions import Bar, RuleTag, Terrain, Trap
from game.rules.gear import SIGHT_RANGE
from game.world.grid.fire import Blaze
from game.world.grid.geometry import Pos, distance
from game.world.grid.lazy_paths import LazyPaths, StepCosts
from game.world.grid.masks import Mask, grown, terrain_mask, tiles_of
from game.world.grid.paths import DETOUR, window
from game.world.state.floor import Floor

_MOST_VIEWS, _MOST_PATHS = 512, 128


class Light(Struct, frozen=True):
    pos: Pos
    radius: int
    color: int


class Gait(IntEnum):
    """Which tiles a creature can cross. Monsters keep out of sanctuaries."""

    PARTY = auto()
    HANDS = auto()
    PAWS = auto()
    SOUND = auto()
    """It goes wherever the party can, and makes no detour round a hazard."""


PARTY, HANDS, PAWS, SOUND = Gait


def disc_at(centre: Pos, radius: int, shape: tuple[int, ...]) -> Mask:
    """A round mask on a map of this shape."""
    (x, y), (width, height) = centre, shape
    return _disc(radius, width, height)[width - x : 2 * width - x, height - y : 2 * height - y]


@cache
def _disc(radius: int, width: int, height: int) -> Mask:
    """In the middle of an array twice the map's size, from which any placing of it can be cut."""
    across, down = np.arange(-width, width) ** 2, np.arange(-height, height) ** 2
    return np.asarray(across[:, None] + down[None, :] <= radius * (radius + 1))


def clipped(centre: Pos, radius: int, shape: tuple[int, ...]) -> tuple[slice, slice]:
    """The part of a square around ``centre`` that lies on a map of this shape."""
    x, y = centre
    return (
        slice(max(0, radius - x), radius + min(radius + 1, shape[0] - x)),
        slice(max(0, radius - y), radius + min(radius + 1, shape[1] - y)),
    )


def _is_faint(terrain: Terrain) -> bool:
    return terrain.barred is Bar.SECRET or (isinstance(terrain, Trap) and bool(terrain.depth))


class FloorMap:
    def __init__(self, floor: Floor, content: Content) -> None:
        self.floor = floor
        self.terrains = content.terrains
        self._cache = content.regions[floor.region].cache
        self.shape = floor.tiles.codes.shape
        self.sanctuary = np.zeros(self.shape, np.bool_)
        self.lit_rooms = np.zeros(self.shape, np.bool_)
        for room in floor.rooms:
            self.sanctuary[room.area] = room.sanctuary
            self.lit_rooms[room.area] = room.lit
        self._views: dict[tuple[Pos, int], Mask] = {}
        self._paths: dict[tuple[Pos, Gait, int | None], LazyPaths] = {}
        self._grounds: dict[Gait, StepCosts] = {}
        self.as_known: tuple[bytes, FloorMap] | None = None
        """The map that the hero's memory would make, after that memory."""
        self._derive_masks()

    def terrain(self, pos: Pos) -> Terrain:
        return self.terrains[self.floor.legend[self.floor.tiles.codes.item(pos)]]

    def set_terrain(self, pos: Pos, terrain: str) -> None:
        self.set_terrains({pos: terrain})

    def set_terrains(self, changes: dict[Pos, str]) -> None:
        """The one place where what is cached about the floor goes out of date."""
        if not changes:
            return
        was_transparent, grounds = self.transparent, self._grounds
        for pos, terrain in changes.items():
            self.floor.tiles.codes[pos] = self.floor.code_for(terrain)
        # Even a tile that was not seen can cast a shadow, so every view within range goes.
        for pos in changes:
            if was_transparent[pos] == self.terrain(pos).opaque:
                views = self._views.items()
                self._views = {key: view for key, view in views if distance(key[0], pos) > key[1]}
        self._derive_masks()
        self._paths = {
            key: paths
            for key, paths in self._paths.items()
            if self._grounds[key[1]] is grounds[key[1]]
        }

    def inside(self, pos: Pos) -> bool:
        """Within the rim of rock that nothing may change."""
        return 0 < pos[0] < self.shape[0] - 1 and 0 < pos[1] < self.shape[1] - 1

    def _derive_masks(self) -> None:
        kinds = [self.terrains.get(name) for name in self.floor.legend]
        codes = self.floor.tiles.codes
        self.last_sight: tuple[object, Mask] | None = None
        """What the hero last saw, after all that it depended on."""
        self._blaze: Blaze | None = None
        self.transparent: Mask = terrain_mask(kinds, codes, lambda t: not t.opaque)
        self.opaque: Mask = ~self.transparent
        crossable = terrain_mask(kinds, codes, lambda t: not t.solid and not t.barred)
        self.not_solid = terrain_mask(kinds, codes, lambda t: not t.solid)
        self.hazards: Mask = terrain_mask(kinds, codes, lambda t: t.enter)
        self.rough = sorted(
            tiles_of(self.hazards | terrain_mask(kinds, codes, lambda t: RuleTag.GAP in t.tags)),
            key=lambda pos: pos[::-1],
        )
        """The hazards and the gaps, row by row."""
        self.open: Mask = crossable & terrain_mask(kinds, codes, lambda t: not t.opens)
        self.signs: Mask = terrain_mask(kinds, codes, lambda t: t.enter or t.barred)
        self.new_signs = self.signs.copy()
        """Those that are not yet in the floor's ``signs``."""
        for pos in self.floor.signs:
            self.new_signs[pos] = False
        cache = self._cache
        self.faint = tiles_of(terrain_mask(kinds, codes, lambda t: t.id == cache or _is_faint(t)))
        """The tiles that a hero can overlook (TIME-4)."""
        self.has_deterrents = any(kind and (kind.hot or kind.repels) for kind in kinds)
        """Whether there may be tiles that even a hunter keeps off."""
        self.passable_safely: Mask = crossable & ~self.hazards
        self.passable: dict[Gait, Mask] = {
            Gait.PARTY: crossable,
            Gait.HANDS: crossable & ~self.sanctuary,
            Gait.PAWS: self.open & ~self.sanctuary,
            Gait.SOUND: crossable,
        }
        # The party walks round what it can see is dangerous. Monsters in a hurry do not.
        costs = {gait: tiles.astype(np.uint8) for gait, tiles in self.passable.items()}
        costs[Gait.PARTY][self.hazards & crossable] = DETOUR
        same = {g: old for g, old in self._grounds.items() if np.array_equal(old.costs, costs[g])}
        self._grounds = {
            gait: same[gait] if gait in same else StepCosts(costs[gait]) for gait in Gait
        }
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
        self.lamps = [(lamp, self.reach_of(lamp)) for lamp in lamps]
        for _, reach in self.lamps:
            self.always_lit |= reach

    @property
    def blaze(self) -> Blaze:
        if self._blaze is None:
            kinds = [self.terrains.get(name) for name in self.floor.legend]
            self._blaze = Blaze(kinds, self.floor.tiles.codes)
        return self._blaze

    def view_from(self, pos: Pos, radius: int = SIGHT_RANGE) -> Mask:
        """The tiles in line with ``pos``, lit or not."""
        view = self._views.get((pos, radius))
        if view is None:
            if len(self._views) > _MOST_VIEWS:
                self._views.clear()
            view = self._views[pos, radius] = self._field_of_view(pos, radius)
        return view

    def reach_of(self, light: Light) -> Mask:
        return self.view_from(light.pos, light.radius)

    def in_line(self, a: Pos, b: Pos) -> bool:
        """The same either way round, but quickest with the more often asked tile first."""
        return distance(a, b) <= SIGHT_RANGE and bool(self.view_from(a)[b])

    def _field_of_view(self, pos: Pos, radius: int) -> Mask:
        if radius < SIGHT_RANGE:
            return self.view_from(pos) & disc_at(pos, radius, self.shape)
        area = window(pos, radius)
        view = np.zeros(self.shape, np.bool_)
        view[area] = disc_at(pos, radius, self.shape)[area] & tcod.map.compute_fov(
            self.transparent[area],
            (pos[0] - area[0].start, pos[1] - area[1].start),
            algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
        )
        return view

    def can_walk(self, start: Pos, goal: Pos, gait: Gait) -> bool:
        return self._grounds[gait].leads(start, goal)

    def paths_to(self, goal: Pos, gait: Gait, radius: int | None = None) -> LazyPaths:
        """One map for each goal, shared by everyone who walks there."""
        paths = self._paths.get(key := (goal, gait, radius))
        if paths is None:
            if len(self._paths) > _MOST_PATHS:
                self._paths.clear()
            paths = self._paths[key] = LazyPaths(self._grounds[gait], goal, radius)
        return paths
