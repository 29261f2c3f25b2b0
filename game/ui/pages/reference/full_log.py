"""Every roll with its dice, Buffs, Breaks and rule. Enter opens that rule."""

from collections.abc import Sequence
from functools import partial

from game.ui.pages.reference.help import HelpPage
from game.ui.panels.log import in_full
from game.ui.playing.controller import Controller
from game.ui.shell import Page
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import Span, Spans, justified, plain, wrapped
from game.ui.widgets.dialogs import mark_more

_MOVES = {
    "up": -1,
    "k": -1,
    "down": 1,
    "j": 1,
    "pageup": -12,
    "pagedown": 12,
    "home": -9999,
    "end": 9999,
}
_RULE_WIDTH = 8
_SPOKEN_LINES = 15


class LogPage(Page):
    opaque = False

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell)
        self._lines = controller.log.in_full()
        self._cursor = self._last = len(self._lines) - 1

    def paint(self, frame: Frame) -> None:
        box = Rect(0, 0, frame.area.width, frame.area.height - 1).centred(120, 999)
        area = frame.box(box, "Every roll")
        self._last = max(self._last, self._cursor)
        rows = self._rows_up_to(self._last, area)
        while rows and self._cursor < rows[0][0] + (len(rows) == area.height and rows[0][0] > 0):
            if self._last == self._cursor:
                break
            self._last -= 1
            rows = self._rows_up_to(self._last, area)
        for y, (number, row) in enumerate(rows, area.y):
            frame.write(
                area.x, y, row, bg=theme.HIGHLIGHT if number == self._cursor else theme.SLATE
            )
            frame.hotspots.append((Rect(area.x, y, area.width, 1), partial(self._read, number)))
        below = self._last < len(self._lines) - 1
        mark_more(frame, box, bool(rows and rows[0][0]), below, self.key)

    def prose(self) -> Sequence[Spans]:
        lines = self._lines[-_SPOKEN_LINES:]
        return [
            [*row, *plain(f" Rule {x.rule}.")] if x.rule else row
            for x, row in zip(lines, in_full(lines), strict=True)
        ]

    def _read(self, number: int) -> None:
        self._cursor = number
        if rule := self._lines[number].rule:
            self.shell.open(HelpPage(self.shell, rule))

    def _rows_up_to(self, last: int, area: Rect) -> list[tuple[int, list[Span]]]:
        rows: list[tuple[int, list[Span]]] = []
        for number in range(last, max(-1, last - area.height), -1):
            line = self._lines[number]
            first, *rest = wrapped(in_full([line])[0], area.width - _RULE_WIDTH)
            ruled = justified(
                first,
                plain(line.rule, theme.KEY if number == self._cursor else theme.FAINT),
                area.width,
            )
            rows[:0] = [
                (number, row) for row in (ruled, *(justified(r, [], area.width) for r in rest))
            ]
        return rows[-area.height :]

    def key(self, key: str) -> None:
        if key in _MOVES:
            self.scroll(_MOVES[key])
        elif key == "enter" and self._lines:
            self._read(self._cursor)
        elif key in ("escape", "q") or self.shell.keymap.action(key) == "log":
            self.close()

    def scroll(self, rows: int) -> None:
        self._cursor = min(max(0, self._cursor + rows), len(self._lines) - 1)

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "read the rule"), ("escape", "back")]
