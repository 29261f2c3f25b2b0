"""A list to choose from, by letter, by arrows and Enter, or by mouse."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_letters

from game.play.commands import Command
from game.text.words import percent
from game.ui import theme
from game.ui.footer import Hint
from game.ui.frame import Frame, Rect
from game.ui.layout import layout
from game.ui.pages.dialogs import mark_more
from game.ui.seat import Seat
from game.ui.shell import Page
from game.ui.spans import Span, Spans, paragraphs, plain, spread

_WIDEST = 66
_MOVES = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8, "home": -99, "end": 99}


@dataclass(frozen=True)
class Choice:
    """A row. Without an action it is a heading. A ``why_not`` greys it out, and explains."""

    label: Spans
    action: Callable[[], None] | None = None
    key: str = ""
    note: Spans = ()
    detail: Sequence[Spans] = ()
    why_not: str = ""


def heading(text: str, note: str = "") -> Choice:
    return Choice(plain(text, theme.TITLE), note=plain(note, theme.FAINT))


def gold(price: int) -> list[Span]:
    return plain(f"{price:>6,} GP", theme.GOLD)


def lettered(choices: Iterable[Choice], keys: str = ascii_letters) -> list[Choice]:
    choices = list(choices)
    taken = {"p", *(choice.key for choice in choices)}
    letters = (letter for letter in keys if letter not in taken)
    return [replace(c, key=next(letters, "")) if c.action and not c.key else c for c in choices]


def odds_note(seat: Seat, chance: Callable[[int], float | None]) -> list[Span]:
    """A roll's chance without a push and with, the one that applies being bright."""
    pushes = seat.pushes
    plainly, pushed = (percent(chance(n) or 0) for n in (0, max(1, pushes)))
    if not seat.view.hero.free_slots:
        return plain(plainly, theme.BRIGHT)
    return [
        (plainly, theme.FAINT if pushes else theme.BRIGHT),
        (
            f" push {max(1, pushes)} {pushed}",
            theme.STRESS._replace(bold=True) if pushes else theme.FAINT,
        ),
    ]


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
        """Returns the first row shown."""
        selected = self.selected(choices)
        place = next((n for n, choice in enumerate(choices) if choice is selected), 0)
        # It scrolls only when it must, or the rows would slide from under the pointer.
        first = max(place - area.height + 1, min(self._first, place - 1))
        first = self._first = max(0, min(first, len(choices) - area.height))
        self._rows = rows = []
        number = sum(bool(earlier.action) for earlier in choices[:first]) - 1
        for y, row in zip(range(area.y, area.bottom), range(first, len(choices)), strict=False):
            choice = choices[row]
            key = (
                [(f"{'-' if choice.why_not else choice.key:1} ", theme.KEY)]
                if choice.action
                else []
            )
            line = spread([*key, *choice.label], choice.note, area.width)
            if choice.why_not:
                line = [(text, ink.dimmed()) for text, ink in line]
            marker = plain("▸" if choice is selected else " ", theme.KEY)
            shade = theme.HIGHLIGHT if choice is selected else bg
            frame.write(area.x - 1, y, [*marker, *line, (" ", theme.TEXT)], bg=shade)
            if choice.action:
                number += 1
                rows.append((Rect(area.x, y, area.width, 1), number))
        frame.hotspots += [(row, partial(self.pick, number)) for row, number in rows]
        return first

    def paint_list(
        self, frame: Frame, box: Rect, area: Rect, choices: list[Choice], depth: int
    ) -> None:
        """The rows within a box, and ``depth`` lines under them about the selected one."""
        rows = area._replace(height=area.height - depth - bool(depth))
        first = self.paint_rows(frame, rows, choices, theme.SLATE)
        mark_more(frame, box, first > 0, first + rows.height < len(choices), self.key)
        detail = self.explanation(self.selected(choices), area.width)
        rule = plain("─" * area.width, theme.RULE)
        frame.lines(area.below(rows.height), [rule, *detail], theme.SLATE)

    def explanation(self, choice: Choice | None, width: int) -> list[Spans]:
        if choice is None:
            return []
        why_not = [plain(choice.why_not, theme.ALERT)] if choice.why_not else []
        return list(paragraphs([*why_not, *choice.detail], width))


class Menu(Chooser):
    """A boxed list over the map, with the selected row explained below it."""

    opaque = False
    empty = "Nothing."
    pushable = False

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.shell)
        self.seat = seat
        self.box = Rect(0, 0, 0, 0)
        self._letters: dict[tuple[object, ...], str] = {}

    def steadily(self, choices: Iterable[Choice]) -> list[Choice]:
        """Lettered so that a row keeps its letter, and none comes to mean another purchase."""
        rows, seen = [], Counter[object]()
        for choice in choices:
            if choice.action:
                seen[label := tuple(choice.label)] += 1
                spare = (c for c in ascii_letters if c not in ("p", *self._letters.values()))
                key = self._letters.setdefault((label, seen[label]), next(spare, ""))
                choice = replace(choice, key=key)
            rows.append(choice)
        return rows

    def order(self, label: Spans, command: Command, *, stay: bool = False) -> Choice:
        """A row that sends a command. Unless it is to ``stay``, the menus close first."""

        def action() -> None:
            self.seat.turn_the_page()
            if not stay:
                self.close_menus()
            self.seat.ask(command)

        return Choice(label, action, why_not=self.seat.why_not(command))

    def key(self, key: str) -> None:
        if key == "p" and self.pushable:
            self.seat.cycle_pushes()
        else:
            super().key(key)

    def click(self, x: int, y: int) -> None:
        if not self.opaque and not self.box.holds(x, y):
            self.close()

    def prose(self) -> Sequence[Spans]:
        empty = [] if self.choices() else [plain(self.empty)]
        return [plain(self.title), *empty]

    def close_menus(self) -> None:
        while not self.shell.top.opaque:
            self.shell.top.close()

    def paint(self, frame: Frame) -> None:
        stage = layout(frame.area).map
        choices = self.choices() or [Choice(plain(self.empty, theme.FAINT))]
        width = min(stage.width, _WIDEST)
        depth = max(len(self.explanation(choice, width - 4)) for choice in choices)
        depth = min(depth, max(4, stage.height - 3 - len(choices)))
        area = self.box = stage.centred(width, len(choices) + 2 + depth + bool(depth))
        self.paint_list(frame, area, frame.box(area, self.title), choices, depth)

    def hints(self) -> list[Hint]:
        push = [("p", "push")] * self.pushable
        return [("↑↓", "move"), ("enter", "choose"), *push, ("escape", "back")]
