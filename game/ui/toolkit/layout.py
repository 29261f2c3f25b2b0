"""Where the panels of the playing screen go, at any size."""

from typing import NamedTuple

from game.ui.toolkit.frame import Rect

_ROOM_FOR_EVENTS = 76


class Layout(NamedTuple):
    """``stage`` is the header and the map together. Menus open over it."""

    stage: Rect
    sidebar: Rect
    log: Rect

    @property
    def map(self) -> Rect:
        return self.stage.below(1)

    @property
    def description(self) -> Rect | None:
        """On a wide screen, the part of the log that is under the sidebar."""
        under = self.log._replace(x=self.sidebar.x, width=self.sidebar.width - 1)
        return under if self.stage.width >= _ROOM_FOR_EVENTS else None

    @property
    def events(self) -> Rect:
        return self.log._replace(width=self.stage.width - 1) if self.description else self.log


def layout(screen: Rect) -> Layout:
    side = min(44, 29 + max(0, screen.width - 90) // 3)
    log = min(10, max(4, 5 + (screen.height - 24) // 8))
    body = screen.height - log - 2
    left = screen.width - side - 2
    return Layout(
        stage=Rect(0, 0, left, body),
        sidebar=Rect(left + 2, 0, side, body),
        log=Rect(1, body + 1, screen.width - 2, log),
    )
