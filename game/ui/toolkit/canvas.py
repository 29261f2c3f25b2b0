"""The one widget: it shows frames, and redraws only the cells that have changed."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.toolkit.frame import Cell, Frame
from game.ui.toolkit.palettes import Scheme
from game.ui.toolkit.theme import Ink


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.frame = Frame(0, 0)
        self._scheme: Scheme | None = None
        self._style: Callable[[Ink], Style] = lambda _: Style()

    def show(self, frame: Frame, scheme: Scheme) -> None:
        before, self.frame = self.frame, frame
        if before.area != frame.area or scheme != self._scheme:
            self._scheme, self._style = scheme, lru_cache(maxsize=4096)(scheme.style)
            self.refresh()
            return
        rows = enumerate(zip(before.rows, frame.rows, strict=True))
        if dirty := [_changed(y, old, new) for y, (old, new) in rows if old != new]:
            self.refresh(*dirty)

    def render_line(self, y: int) -> Strip:
        if y >= self.frame.area.height:
            return Strip.blank(self.size.width)
        runs = groupby(self.frame.rows[y], key=itemgetter(1))
        segments = [
            Segment("".join(map(itemgetter(0), run)), self._style(ink)) for ink, run in runs
        ]
        return Strip(segments, self.frame.area.width)


def _changed(y: int, old: list[Cell], new: list[Cell]) -> Region:
    columns = [x for x, (a, b) in enumerate(zip(old, new, strict=True)) if a != b]
    # One cell to spare, in case the last change is the first half of a wide character.
    return Region(columns[0], y, min(len(new), columns[-1] + 2) - columns[0], 1)
