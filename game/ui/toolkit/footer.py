"""The row of keys that apply now. Each can be clicked, or reached with the side arrows."""

from collections.abc import Callable
from functools import partial

from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.keys import label
from game.ui.toolkit.layout import is_narrow
from game.ui.toolkit.spans import Span, width_of

Hint = tuple[str, str]
"""A key, and what it does now. Drawn arrows only explain, and cannot be pressed."""
_ARROWS = "←↑↓→"
_REACH: Hint = ("←→", "this row")


def buttons(hints: list[Hint]) -> list[Hint]:
    """Those that Enter and Esc do not already stand for."""
    return [h for h in hints if h[0] and h[0][0] not in _ARROWS and h[0] not in ("enter", "escape")]


def turned(hints: list[Hint], focus: str, step: int) -> str:
    """The next button's key. Between the last and the first there is none."""
    keys = ["", *(key for key, _ in buttons(hints))]
    return keys[((keys.index(focus) if focus in keys else 0) + step) % len(keys)]


def paint_footer(
    frame: Frame, hints: list[Hint], focus: str | None, press: Callable[[str], None]
) -> None:
    """As many as fit, and always the last. A ``focus`` of None says that the arrows are in use."""
    hints = [hint for hint in hints if hint[0]]
    if focus is not None and buttons(hints):
        hints.insert(hints.index(buttons(hints)[0]), _REACH)
    x, y, width = 1, frame.area.height - 1, frame.area.width
    while len(hints) > 2 and sum(width_of(_spans(hint)) for hint in hints) > width:
        if _REACH in hints and is_narrow(frame.area):
            hints.remove(_REACH)
            continue
        del hints[-3 if hints[-2][0] == focus else -2]
    frame.fill(Rect(0, y, width, 1), theme.SLATE)
    for hint in hints:
        key, spans = hint[0], _spans(hint)
        frame.write(x, y, spans[:2], width, theme.HIGHLIGHT if key == focus else theme.SLATE)
        if key == focus:
            frame.write(x - 1, y, [("▸", theme.KEY)], bg=theme.HIGHLIGHT)
        if key[0] not in _ARROWS:
            frame.hotspots.append((Rect(x, y, width_of(spans), 1), partial(press, key)))
        x += width_of(spans)


def _spans(hint: Hint) -> list[Span]:
    return [(label(hint[0]), theme.KEY), (f" {hint[1]}", theme.FAINT), ("  ", theme.FAINT)]
