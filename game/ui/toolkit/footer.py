"""The row of keys that apply now. Each can be clicked, or reached with the side arrows."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.ui.toolkit import theme
from game.ui.toolkit.frame import Cell, Frame, Rect
from game.ui.toolkit.keys import label
from game.ui.toolkit.layout import is_narrow
from game.ui.toolkit.spans import Span, width_of

Hint = tuple[str, str]
"""A key, and what it does now. Drawn arrows only explain, and cannot be pressed."""
_ARROWS = "←↑↓→"
_REACH: Hint = ("←→", "this row")


def buttons(hints: list[Hint]) -> list[Hint]:
    """Those that Enter and Esc do not already stand for."""
    return [h for h in hints if can_be_pressed(h[0]) and h[0] not in ("enter", "escape")]


def can_be_pressed(key: str) -> bool:
    return bool(key) and key[0] not in _ARROWS


def turned(hints: list[Hint], focus: str, step: int) -> str:
    """The next button's key. Between the last and the first there is none."""
    keys = ["", *(key for key, _ in buttons(hints))]
    return keys[((keys.index(focus) if focus in keys else 0) + step) % len(keys)]


def paint_footer(
    frame: Frame, hints: list[Hint], focus: str | None, press: Callable[[str], None]
) -> None:
    """As many as fit, and always the last. A ``focus`` of None says that the arrows are in use."""
    y = frame.area.height - 1
    cells, places = _laid_out(tuple(hints), focus, frame.area)
    frame.put(0, y, cells)
    frame.hotspots += [(place._replace(y=y), partial(press, key)) for place, key in places]


@lru_cache(maxsize=8)
def _laid_out(
    given: tuple[Hint, ...], focus: str | None, screen: Rect
) -> tuple[list[Cell], list[tuple[Rect, str]]]:
    """The row's cells, and where each key that can be pressed is."""
    hints, width = [hint for hint in given if hint[0]], screen.width
    cramped = is_narrow(screen) and sum(map(_width, (*hints, _REACH))) > width
    if focus is not None and buttons(hints) and not cramped:
        hints.insert(hints.index(buttons(hints)[0]), _REACH)
    while len(hints) > 2 and sum(map(_width, hints)) > width:
        del hints[-3 if hints[-2][0] == focus else -2]
    x, row, places = 1, Frame(width, 1), []
    row.fill(row.area, theme.SLATE)
    for hint in hints:
        key = hint[0]
        row.write(x, 0, _spans(hint)[:2], width, theme.HIGHLIGHT if key == focus else theme.SLATE)
        if key == focus:
            row.write(x - 1, 0, [("▸", theme.KEY)], bg=theme.HIGHLIGHT)
        if can_be_pressed(key):
            places.append((Rect(x, 0, _width(hint), 1), key))
        x += _width(hint)
    return row.rows[0], places


def _width(hint: Hint) -> int:
    return width_of(_spans(hint))


def _spans(hint: Hint) -> list[Span]:
    return [(label(hint[0]), theme.KEY), (f" {hint[1]}", theme.FAINT), ("  ", theme.FAINT)]
