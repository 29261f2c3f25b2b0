"""Which part of the map is on the screen."""

from collections.abc import Iterable, Iterator, Sequence

from game.storage.settings import Tiles
from game.ui.toolkit.frame import Rect
from game.world.grid.geometry import Pos

_MARGIN = (8, 4)
_A_ROOM = 19
"""The tiles across that an encounter and the hero usually take."""


class Camera:
    """It stays put while it shows all that it should, so that most steps redraw little."""

    def __init__(self) -> None:
        self._corner: Pos | None = None
        self._held: Rect | None = None
        self.area = Rect(0, 0, 0, 0)
        self.columns = 1
        """To a tile."""

    def choose_columns(self, tiles: Tiles, area: Rect, needed: int = 0) -> None:
        """``needed`` tiles across must fit, if the choice is left to the game."""
        roomy = area.width >= 2 * max(needed, _A_ROOM)
        columns = 2 if tiles is Tiles.SQUARE or (tiles is Tiles.AUTO and roomy) else 1
        if columns != self.columns:
            self.columns, self._corner, self._held = columns, None, None

    def aim(self, area: Rect, known: Rect, focus: Pos, wanted: Sequence[Pos] = ()) -> None:
        """At the focus, as many of the ``wanted`` tiles as fit, and then the ``known`` ground."""
        area = area._replace(width=area.width - area.width % self.columns)
        old = self._corner if area == self.area else None
        spans = ((known.x, known.right - 1), (known.y, known.bottom - 1))
        x, y = (
            _scrolled(old and old[axis], room, _stretch(axis, room, focus, wanted), spans[axis])
            for axis, room in enumerate((area.width // self.columns, area.height))
        )
        self._corner, self.area, self._held = (x, y), area, None

    def hold(self, area: Rect, room: Rect) -> bool:
        """On the whole of a room, if that fits. It sits high, so that a menu seldom moves it."""
        area = area._replace(width=area.width - area.width % self.columns)
        across, down = area.width // self.columns - room.width, area.height - room.height
        if across < 0 or down < 0:
            return False
        x, y = self._corner or (0, 0)
        if not (room == self._held and 0 <= room.x - x <= across and 0 <= room.y - y <= down):
            self._corner = room.x - across // 2, room.y - down // 3
        self.area, self._held = area, room
        return True

    def on_screen(self, pos: Pos) -> Pos | None:
        """A tile's first cell."""
        x, y = self._placed(pos)
        return (x, y) if self.area.holds(x, y) else None

    def cells(self, tiles: Iterable[Pos]) -> Iterator[Pos]:
        """Every cell of those that are on the screen."""
        for x, y in filter(None, map(self.on_screen, tiles)):
            yield from ((x + n, y) for n in range(self.columns))

    def nearest_edge(self, pos: Pos) -> Pos:
        """Where on the screen a tile is, or else the tile of its edge that is nearest to it."""
        (x, y), area = self._placed(pos), self.area
        return max(area.x, min(x, area.right - self.columns)), max(area.y, min(y, area.bottom - 1))

    def on_map(self, x: int, y: int) -> Pos:
        left, top = self._corner or (0, 0)
        return (x - self.area.x) // self.columns + left, y - self.area.y + top

    def _placed(self, pos: Pos) -> Pos:
        left, top = self._corner or (0, 0)
        return self.area.x + (pos[0] - left) * self.columns, self.area.y + pos[1] - top


def _stretch(axis: int, room: int, focus: Pos, wanted: Sequence[Pos]) -> tuple[int, int]:
    """The first and last row or column to show. The focus is never on the very edge."""
    middle = focus[axis]
    first, last = middle - 1, middle + 1
    for place in (*(pos[axis] for pos in wanted), middle - _MARGIN[axis], middle + _MARGIN[axis]):
        if max(last, place) - min(first, place) < room:
            first, last = min(first, place), max(last, place)
    return first, last


def _scrolled(
    start: int | None, room: int, stretch: tuple[int, int], known: tuple[int, int]
) -> int:
    """If it must move, it centres the stretch, and then trades some blank for known ground."""
    first, last = stretch
    if start is not None and start <= first and last < start + room:
        return start
    start = (first + last + 1 - room) // 2
    before, after = start - known[0], known[1] - (start + room - 1)
    slack = (room - (last - first + 1)) // 4
    if before > 0 > after:
        return start - min(before, -after, slack)
    return start + min(after, -before, slack) if after > 0 > before else start
