"""Where the panels of the playing screen go, at any size."""

from typing import NamedTuple

from game.ui.toolkit.frame import Rect

_SMALLEST_WIDE, _SMALLEST_NARROW = (68, 22), (40, 30)
_ROOM_FOR_EVENTS = 76
_TALLEST_NARROW_MAP = 17


class Layout(NamedTuple):
    """``stage`` is the header and the map together. Menus open over it."""

    stage: Rect
    sidebar: Rect
    log: Rect

    @property
    def narrow(self) -> bool:
        """If so, the sidebar is under the map."""
        return self.sidebar.y > 0

    @property
    def map(self) -> Rect:
        return self.stage.below(1)

    @property
    def menus(self) -> Rect:
        """The room that there is for one."""
        return self.map._replace(height=self.log.bottom - self.map.y) if self.narrow else self.map

    @property
    def description(self) -> Rect | None:
        """On a wide screen, the part of the log that is under the sidebar."""
        under = self.log._replace(x=self.sidebar.x, width=self.sidebar.width - 1)
        return under if self.stage.width >= _ROOM_FOR_EVENTS and not self.narrow else None

    @property
    def events(self) -> Rect:
        return self.log._replace(width=self.stage.width - 1) if self.description else self.log


def is_narrow(screen: Rect) -> bool:
    return screen.width < _SMALLEST_WIDE[0]


def is_large_enough(screen: Rect) -> bool:
    width, height = _SMALLEST_NARROW if is_narrow(screen) else _SMALLEST_WIDE
    return screen.width >= width and screen.height >= height


def layout(screen: Rect) -> Layout:
    rows = min(7, 4 + max(0, screen.height - 24) // 8)
    body = screen.height - rows - 2
    log = Rect(1, body + 1, screen.width - 2, rows)
    if is_narrow(screen):
        top = min(1 + _TALLEST_NARROW_MAP, body - 10)
        sidebar = Rect(1, top + 1, screen.width - 1, body - top - 1)
        return Layout(Rect(0, 0, screen.width, top), sidebar, log)
    side = min(44, 29 + max(0, screen.width - 90) // 3)
    left = screen.width - side - 2
    return Layout(Rect(0, 0, left, body), Rect(left + 2, 0, side, body), log)
