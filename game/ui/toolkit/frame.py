"""A screenful of cells that pages paint on, and the places on it that can be clicked."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import split_graphemes

from game.packs.reading.control_characters import tamed
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, Spans, clipped, width_of
from game.ui.toolkit.theme import Ink

Cell = tuple[str, Ink]
"""The cell after a double-width character has no text."""

BLANK: Cell = (" ", theme.TEXT)


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def between(cls, first: tuple[int, int], last: tuple[int, int]) -> "Rect":
        """From its top left cell to its bottom right."""
        return cls(*first, last[0] - first[0] + 1, last[1] - first[1] + 1)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: int, height: int) -> "Rect":
        width, height = min(width, self.width), min(height, self.height)
        return Rect(
            self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height
        )

    def below(self, rows: int) -> "Rect":
        return Rect(self.x, self.y + rows, self.width, self.height - rows)


class Frame:
    def __init__(self, width: int, height: int) -> None:
        self.area = Rect(0, 0, width, height)
        self.rows: list[list[Cell]] = [[BLANK] * width for _ in range(height)]
        self.hotspots: list[tuple[Rect, Callable[[], None]]] = []

    def put(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        if not (0 <= y < self.area.height and 0 <= x < self.area.width):
            return
        row, cells = self.rows[y], cells[: self.area.width - x]
        end = x + len(cells)
        # Never leave half of a double-width character.
        if cells and not row[x][0]:
            row[x - 1] = BLANK
        if cells and end < len(row) and not row[end][0]:
            row[end] = BLANK
        row[x:end] = cells

    def write(self, x: int, y: int, spans: Spans, width: int | None = None, bg: int = 0) -> None:
        """``bg`` replaces the plain background."""
        room = self.area.width - x if width is None else width
        self.put(x, y, _cells(tuple(spans), room, bg))

    def lines(self, area: Rect, lines: Iterable[Spans], bg: int = 0) -> None:
        for y, line in zip(range(area.y, area.bottom), lines, strict=False):
            self.write(area.x, y, line, area.width, bg)

    def button(self, x: int, y: int, spans: Spans, action: Callable[[], None]) -> None:
        """On a panel."""
        self.write(x, y, spans, bg=theme.SLATE)
        self.hotspots.append((Rect(x, y, width_of(spans), 1), action))

    def centre(self, y: int, spans: Spans) -> None:
        self.write(max(0, (self.area.width - width_of(spans)) // 2), y, spans)

    def fill(self, area: Rect, bg: int = theme.NIGHT) -> None:
        for y in range(area.y, area.bottom):
            self.put(area.x, y, [(" ", theme.TEXT.on(bg))] * area.width)

    def tint(self, x: int, y: int, bg: int, share: float = 1.0) -> None:
        glyph, ink = self.rows[y][x]
        self.rows[y][x] = (glyph, ink.on(theme.mix(ink.bg, bg, share)))

    def mark(self, x: int, y: int, bg: int, share: float) -> None:
        """A tint with an underline, which shows without colour."""
        glyph, ink = self.rows[y][x]
        self.rows[y][x] = (
            glyph,
            Ink(ink.fg, theme.mix(ink.bg, bg, share), ink.bold, True, ink.dim),
        )

    def box(self, area: Rect, title: str) -> Rect:
        """A titled panel. Returns the room inside it."""
        edge, span = theme.FAINT.on(theme.SLATE), area.width - 2
        self.fill(area, theme.SLATE)
        self.write(area.x, area.y, [(f"╭{'─' * span}╮", edge)])
        self.write(area.x, area.bottom - 1, [(f"╰{'─' * span}╯", edge)])
        for y in range(area.y + 1, area.bottom - 1):
            self.put(area.x, y, [("│", edge)])
            self.put(area.right - 1, y, [("│", edge)])
        if title:
            self.write(area.x + 2, area.y, [(f" {title} ", theme.TITLE)], span - 2, theme.SLATE)
        return area.inset(2, 1)

    def text(self) -> str:
        return "\n".join("".join(glyph for glyph, _ in row).rstrip() for row in self.rows)


@lru_cache(maxsize=1024)
def _cells(spans: tuple[Span, ...], width: int, bg: int) -> list[Cell]:
    cells: list[Cell] = []
    # A user's text never reaches the terminal as a command.
    printable = [(text if text.isprintable() else tamed(text), ink) for text, ink in spans]
    for text, ink in clipped(printable, width):
        ink = ink.on(bg) if bg and ink.bg == theme.NIGHT else ink
        if text.isascii():
            cells += [(character, ink) for character in text]
            continue
        for start, end, size in split_graphemes(text)[0]:
            cells += [(text[start:end], ink), ("", ink)][:size]
    return cells
