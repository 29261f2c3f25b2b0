"""The one widget. Textual draws it whole, and between times only changed cells are sent."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.toolkit.frame import Frame
from game.ui.toolkit.palettes import Scheme
from game.ui.toolkit.theme import Ink


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, write: Callable[[str], None]) -> None:
        """``write`` sends text straight to the terminal."""
        super().__init__()
        self.frame = Frame(0, 0)
        self._write = write
        self._scheme: Scheme | None = None

    def show(self, frame: Frame, scheme: Scheme) -> None:
        before, self.frame = self.frame, frame
        if before.area != frame.area or scheme != self._scheme:
            self._scheme = scheme
            self.refresh()
        elif update := changes(before, frame, scheme):
            self._write(update)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Never from Textual's cache, which does not know of the changes."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= self.frame.area.height or self._scheme is None:
            return Strip.blank(self.size.width)
        runs = groupby(self.frame.rows[y], key=itemgetter(1))
        segments = [
            Segment("".join(map(itemgetter(0), run)), _style(self._scheme, ink))
            for ink, run in runs
        ]
        return Strip(segments, self.frame.area.width)


def changes(before: Frame, after: Frame, scheme: Scheme) -> str:
    """What turns one frame into the next on a terminal.

    A step shifts the light on some eighty cells, but they have few inks between them. Sending each
    ink once, with all its cells, takes half the bytes that going row by row does.
    """
    by_ink: defaultdict[Ink, list[tuple[int, int, str]]] = defaultdict(list)
    for y, (old, new) in enumerate(zip(before.rows, after.rows, strict=True)):
        if old != new:
            for x, cell in enumerate(new):
                if cell != old[x] and cell[0]:
                    by_ink[cell[1]].append((y, x, cell[0]))
    parts, row, column = [], -1, -1
    for ink, cells in by_ink.items():
        parts.append(_codes(scheme, ink))
        for y, x, glyph in cells:
            if y != row or x < column:
                parts.append(f"\x1b[{y + 1};{x + 1}H")
            elif x > column:
                parts.append(f"\x1b[{x - column}C")
            parts.append(glyph)
            # Terminals disagree on where the cursor is after a double-width character.
            is_wide = x + 1 < after.area.width and not after.rows[y][x + 1][0]
            row, column = -1 if is_wide else y, x + 1
    return "".join(parts) + "\x1b[0m" if parts else ""


@lru_cache(maxsize=4096)
def _style(scheme: Scheme, ink: Ink) -> Style:
    return scheme.style(ink)


@lru_cache(maxsize=4096)
def _codes(scheme: Scheme, ink: Ink) -> str:
    """They begin by clearing the last ink."""
    codes, _, _ = _style(scheme, ink).render("\0").partition("\0")
    return codes.replace("[", "[0;") or "\x1b[0m"
