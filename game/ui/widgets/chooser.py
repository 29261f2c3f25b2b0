"""A list to choose from, by letter, by arrows and Enter, or by mouse."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from string import ascii_letters

from game.ui.shell import Page
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import is_narrow
from game.ui.toolkit.spans import (
    Span,
    Spans,
    clipped,
    justified,
    paragraphs,
    plain,
    width_of,
    wrapped,
)
from game.ui.widgets.dialogs import mark_more

_INDENT = 2
_MOVES = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8, "home": -99, "end": 99}


@dataclass(frozen=True)
class Choice:
    """A row of a list."""

    label: Spans
    action: Callable[[], None] | None = None
    """Without one, the row is a heading."""
    key: str = ""
    note: Spans = ()
    """Shown at the right."""
    detail: Sequence[Spans] = ()
    """Shown below the list while the row is selected."""
    why_not: str = ""
    """If there is a reason, the row is greyed out and gives it."""


def heading(text: str, note: str = "") -> Choice:
    return Choice(plain(text, theme.TITLE), note=plain(note, theme.FAINT))


def gold(price: int) -> list[Span]:
    return plain(f"{price:>6,} GP", theme.GOLD)


def lettered(choices: Iterable[Choice], keys: str = ascii_letters) -> list[Choice]:
    choices = list(choices)
    taken = {"p", *(choice.key for choice in choices)}
    letters = (letter for letter in keys if letter not in taken)
    return [replace(c, key=next(letters, "")) if c.action and not c.key else c for c in choices]


def height_of(frame: Frame, choices: list[Choice], width: int) -> int:
    if not is_narrow(frame.area):
        return len(choices)
    return sum(len(_lines(frame, choice, width)) for choice in choices)


def _lines(frame: Frame, choice: Choice, width: int) -> list[list[Span]]:
    """One, unless the screen is narrow and it would be cut."""
    key = [(f"{'-' if choice.why_not else choice.key:1} ", theme.KEY)] if choice.action else []
    lines = [[*key, *choice.label]]
    if is_narrow(frame.area) and width_of([*lines[0], *choice.note]) >= width:
        first, *rest = wrapped(choice.label, width - _INDENT)
        lines = [[*key, *first], *([(" " * _INDENT, theme.TEXT), *line] for line in rest)]
        lines += [[]] if width_of([*lines[-1], *choice.note]) + bool(choice.note) > width else []
    notes = [*([] for _ in lines[1:]), clipped(choice.note, width)]
    lines = [justified(line, note, width) for line, note in zip(lines, notes, strict=True)]
    return [[(text, ink.dimmed()) for text, ink in x] for x in lines] if choice.why_not else lines


class Chooser(Page):
    """The rows are asked for afresh each time, so that they follow the run."""

    title = ""
    cursor = 0
    _first = 0
    _rows: Sequence[tuple[Rect, int]] = ()

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def selected(self, choices: list[Choice]) -> Choice | None:
        live = [choice for choice in choices if choice.action]
        self.cursor = max(0, min(self.cursor, len(live) - 1))
        return live[self.cursor] if live else None

    def key(self, key: str) -> None:
        choices = self.choices()
        live = [choice for choice in choices if choice.action]
        keys = [choice.key for choice in live]
        if key in keys:
            self.pick(keys.index(key))
        elif key == "enter" and self.selected(choices):
            self.pick(self.cursor)
        elif key in ("up", "down") and live:
            self.cursor = (self.cursor + _MOVES[key]) % len(live)
        elif key in _MOVES:
            self.cursor += _MOVES[key]
            self.selected(choices)
        else:
            self.other_key(key)

    def other_key(self, key: str) -> None:
        if key == "escape":
            self.close()

    def scroll(self, rows: int) -> None:
        self.cursor += rows

    def hover(self, x: int, y: int) -> None:
        self.cursor = next((n for row, n in self._rows if row.holds(x, y)), self.cursor)

    def prose(self) -> Sequence[Spans]:
        return [plain(self.title)]

    def pick(self, number: int) -> None:
        self.cursor = number
        choice = self.selected(self.choices())
        if choice and choice.action and not choice.why_not:
            choice.action()

    def paint_rows(self, frame: Frame, area: Rect, choices: list[Choice], bg: int) -> int:
        """Returns the first line shown."""
        selected, live = self.selected(choices), count()
        numbered = [(choice, next(live) if choice.action else None) for choice in choices]
        lines = [
            (choice, number, line)
            for choice, number in numbered
            for line in _lines(frame, choice, area.width)
        ]
        own = [n for n, (choice, _, _) in enumerate(lines) if choice is selected] or [0]
        # It scrolls only when it must, or the rows would slide from under the pointer.
        first = max(own[-1] - area.height + 1, min(self._first, own[0] - 1))
        first = self._first = max(0, min(first, len(lines) - area.height))
        self._rows = rows = []
        for place, (choice, number, line) in enumerate(lines[first : first + area.height], first):
            y, shade = area.y + place - first, theme.HIGHLIGHT if choice is selected else bg
            marker = plain("▸" if choice is selected and place == own[0] else " ", theme.KEY)
            frame.write(area.x - 1, y, [*marker, *line, (" ", theme.TEXT)], bg=shade)
            if number is not None:
                rows.append((Rect(area.x, y, area.width, 1), number))
        frame.hotspots += [(row, partial(self.pick, number)) for row, number in rows]
        return first

    def paint_list(
        self, frame: Frame, box: Rect, area: Rect, choices: list[Choice], depth: int
    ) -> None:
        """The rows within a box, and ``depth`` lines under them about the selected one."""
        rows = area._replace(height=area.height - depth - bool(depth))
        first = self.paint_rows(frame, rows, choices, theme.SLATE)
        below = first + rows.height < height_of(frame, choices, rows.width)
        mark_more(frame, box, first > 0, below, self.key)
        if depth:
            detail = self.explanation(self.selected(choices), area.width)
            rule = plain("─" * area.width, theme.RULE)
            frame.lines(area.below(rows.height), [rule, *detail], theme.SLATE)

    def explanation(self, choice: Choice | None, width: int) -> list[Spans]:
        if choice is None:
            return []
        why_not = [plain(choice.why_not, theme.ALERT)] if choice.why_not else []
        return list(paragraphs([*why_not, *choice.detail], width))
