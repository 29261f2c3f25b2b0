"""Which part of the map is on the screen."""

from game.ui.toolkit.frame import Rect
from game.world.geometry import Pos

_MARGIN = (9, 5)


class Camera:
    """It stays put until the focus nears an edge, so that most steps redraw little."""

    def __init__(self) -> None:
        self._corner: Pos | None = None
        self.area = Rect(0, 0, 0, 0)

    def aim(self, area: Rect, size: tuple[int, ...], focus: Pos) -> None:
        old = self._corner if area == self.area else None
        x, y = (
            _scrolled(old and old[axis], focus[axis], room, size[axis], _MARGIN[axis])
            for axis, room in enumerate((area.width, area.height))
        )
        self._corner, self.area = (x, y), area

    def on_screen(self, pos: Pos) -> Pos | None:
        left, top = self._corner or (0, 0)
        x, y = self.area.x + pos[0] - left, self.area.y + pos[1] - top
        return (x, y) if self.area.holds(x, y) else None

    def on_map(self, x: int, y: int) -> Pos:
        left, top = self._corner or (0, 0)
        return x - self.area.x + left, y - self.area.y + top


def _scrolled(start: int | None, focus: int, room: int, size: int, margin: int) -> int:
    if room >= size:
        return (size - room) // 2
    if start is None or not start + margin <= focus < start + room - margin:
        start = focus - room // 2
    return max(-2, min(start, size - room + 2))
