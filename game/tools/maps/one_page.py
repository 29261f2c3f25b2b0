"""The JSON that One Page Dungeon exports."""

from collections.abc import Iterator
from enum import IntEnum

import msgspec
from msgspec import Struct

from game.packs.definitions.vaults import TALLEST_FLOOR, WIDEST_FLOOR
from game.world.grid.geometry import Pos

_MOST_PARTS = 2000
MOST_NOTES = 100


class MapError(Exception):
    """A file cannot be made into a floor, for the reason that the message gives."""


class DoorKind(IntEnum):
    GAP = 0
    DOOR = 1
    ARCH = 2
    WAY_IN = 3
    PORTCULLIS = 4
    GREAT_DOOR = 5
    SECRET = 6
    BARRED = 7
    WAY_DOWN = 8
    STEPS = 9


class Point(Struct):
    x: float
    y: float

    @property
    def tile(self) -> Pos:
        return int(self.x // 1), int(self.y // 1)


class Door(Point):
    type: int = DoorKind.DOOR


class Note(Struct):
    text: str
    pos: Point
    ref: str | int = ""


class Box(Struct):
    """A room, a stretch of corridor, or the tile of a door."""

    x: int
    y: int
    w: int
    h: int
    ending: bool = False
    rotunda: bool = False

    @property
    def is_room(self) -> bool:
        return self.w > 1 and self.h > 1

    @property
    def centre(self) -> Pos:
        return self.x + self.w // 2, self.y + self.h // 2

    def tiles(self) -> Iterator[Pos]:
        return ((self.x + dx, self.y + dy) for dy in range(self.h) for dx in range(self.w))

    def is_round_at(self, tile: Pos) -> bool:
        """Whether a rotunda keeps this tile."""
        across = (2 * (tile[0] - self.x) + 1) / self.w - 1
        down = (2 * (tile[1] - self.y) + 1) / self.h - 1
        return across**2 + down**2 <= 1


class OnePage(Struct):
    rects: list[Box]
    title: str = ""
    story: str = ""
    doors: list[Door] = []
    notes: list[Note] = []
    columns: list[Point] = []
    """Each stands on the corner of four tiles."""
    water: list[Point] = []

    @property
    def bounds(self) -> Box:
        """With a wall all round."""
        left, top = min(r.x for r in self.rects), min(r.y for r in self.rects)
        right, bottom = max(r.x + r.w for r in self.rects), max(r.y + r.h for r in self.rects)
        return Box(left - 1, top - 1, right - left + 2, bottom - top + 2)


def read(text: str) -> OnePage:
    try:
        page = msgspec.json.decode(text, type=OnePage)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise MapError(f"it is not the JSON of a One Page Dungeon: {error}") from None
    if not any(rect.is_room for rect in page.rects) or any(min(r.w, r.h) < 1 for r in page.rects):
        raise MapError("its `rects` must have a room of 2 by 2 or more, and none that is empty")
    if max(len(page.rects), len(page.doors), len(page.columns)) > _MOST_PARTS:
        raise MapError(f"it has more than {_MOST_PARTS:,} rects, doors or columns")
    if len(page.notes) > MOST_NOTES:
        raise MapError(f"it has more than {MOST_NOTES} notes")
    if page.bounds.w > WIDEST_FLOOR or page.bounds.h > TALLEST_FLOOR:
        raise MapError(
            f"it is {page.bounds.w} by {page.bounds.h} with its walls, "
            f"and a floor is at most {WIDEST_FLOOR} by {TALLEST_FLOOR}"
        )
    return page
