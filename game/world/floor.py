"""One floor of the mine as plain, saveable state."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cache
from typing import Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from game.packs.definitions import Terrain
from game.world.geometry import Pos
from game.world.things import Item, Monster

Mask = NDArray[np.bool_]
Codes = NDArray[np.uint16]

UNKNOWN = 0
_FIRST_LETTER = ord(" ")
_ASCII = 95
_BEYOND = 0x3400
"""Codes past the printable ASCII are saved as letters from here on."""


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


class Grid:
    """A small number for each tile. It is saved as rows of letters."""

    def __init__(self, codes: Codes) -> None:
        self.codes = codes

    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        return cls(np.zeros((width, height), np.uint16))

    @classmethod
    def from_rows(cls, rows: list[str]) -> Self:
        letters = np.array([list(map(ord, row)) for row in rows], np.uint16).T
        codes = np.where(letters < _BEYOND, letters - _FIRST_LETTER, letters - _BEYOND)
        return cls(np.ascontiguousarray(codes))

    def rows(self) -> list[str]:
        letters = self.codes + np.where(self.codes < _ASCII, _FIRST_LETTER, _BEYOND)
        return ["".join(map(chr, row)) for row in letters.T.tolist()]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and np.array_equal(self.codes, other.codes)


class Room(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The rectangle inside a room's walls. ``purpose`` counts from 1 in the region's."""

    x: int
    y: int
    width: int
    height: int
    lit: bool = False
    sanctuary: bool = False
    entered: bool = False
    purpose: int = 0
    vault: str = ""

    @property
    def centre(self) -> Pos:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(self.x, self.x + self.width), slice(self.y, self.y + self.height)

    def tiles(self) -> Iterator[Pos]:
        for y in range(self.y, self.y + self.height):
            for x in range(self.x, self.x + self.width):
                yield x, y

    def with_walls(self) -> "Room":
        return Room(x=self.x - 1, y=self.y - 1, width=self.width + 2, height=self.height + 2)

    def holds(self, pos: Pos) -> bool:
        return 0 <= pos[0] - self.x < self.width and 0 <= pos[1] - self.y < self.height


class Lying(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """An item on the floor, perhaps ``dropped`` by the party or ``inspected`` by the hero.

    ``hoard`` is the group whose treasure it is. A note of one is ``hearsay`` until it is seen.
    Of the things in a room that are a ``choice``, only one can be taken.
    """

    pos: Pos
    item: Item
    dropped: bool = False
    inspected: bool = False
    hoard: int | None = None
    hearsay: bool = False
    choice: bool = False


class Sighting(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a monster that is best kept clear of was last seen."""

    id: int
    kind: str
    pos: Pos


class Passing(Struct, forbid_unknown_fields=True):
    """A tile that turns back into what it ``was`` at a time."""

    pos: Pos
    was: str
    until: int


class Pursuer(Struct, forbid_unknown_fields=True):
    """A hunter on its way up or down the stairs to this floor."""

    monster: Monster
    arrives: int
    stairs: Pos
    source: int


class Floor(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """``tiles`` and ``known`` index ``legend``.

    ``known``, ``noted`` and ``sightings`` are the hero's memory, and ``signs`` and
    ``remarked`` what has been pointed out.
    """

    depth: int
    region: str
    legend: list[str]
    tiles: Grid
    known: Grid
    rooms: list[Room]
    up: Pos
    down: Pos | None = None
    hoist: Pos | None = None
    winch: Pos | None = None
    rests: int = 0
    monsters: list[Monster] = []
    pursuers: list[Pursuer] = []
    wanderers: list[str] = []
    items: list[Lying] = []
    hidden: list[Lying] = []
    noted: list[Lying] = []
    sightings: list[Sighting] = []
    passing: list[Passing] = []
    signs: list[Pos] = []
    remarked: list[str] = []
    roused: bool = False
    mapped: bool = False
    rumoured: bool = False

    def terrain_at(self, pos: Pos) -> str:
        return self.legend[self.tiles.codes.item(pos)]

    def code_for(self, terrain: str) -> int:
        if terrain not in self.legend:
            self.legend.append(terrain)
        return self.legend.index(terrain)

    def room_at(self, pos: Pos) -> Room | None:
        x, y = pos
        for room in self.rooms:
            if 0 <= x - room.x < room.width and 0 <= y - room.y < room.height:
                return room
        return None

    def items_at(self, pos: Pos) -> list[Lying]:
        return [lying for lying in self.items if lying.pos == pos]

    def forget(self, gone: list[Lying]) -> None:
        """Take things off the floor, and out of the hero's notes."""
        ids = {lying.item.id for lying in gone}
        self.items = [lying for lying in self.items if lying.item.id not in ids]
        self.noted = [note for note in self.noted if note.item.id not in ids]

    def hear_of(self, lying: Lying) -> None:
        if all(known.item.id != lying.item.id for known in self.noted):
            self.noted.append(replace(lying, item=copy(lying.item), hearsay=True))
            self.known.codes[lying.pos] = self.tiles.codes[lying.pos]
