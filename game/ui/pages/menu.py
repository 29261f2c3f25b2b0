"""A boxed list of what the hero can do, shown over the map of an open run."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from string import ascii_letters

from game.play.commands import Command
from game.text.templates import percent
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import is_narrow, layout
from game.ui.toolkit.spans import Span, Spans, plain
from game.ui.widgets.chooser import Choice, Chooser, height_of

_ROWS_FOR_A_ROOM = 11
_VITAL_ROWS = 3


def odds_note(controller: Controller, chance: Callable[[int], float | None]) -> list[Span]:
    """A roll's chance without a push and with, the one that applies being bright."""
    pushes = controller.pushes
    plainly, pushed = (percent(chance(n) or 0) for n in (0, max(1, pushes)))
    if not controller.view.hero.free_slots:
        return plain(plainly, theme.BRIGHT)
    return [
        (plainly, theme.FAINT if pushes else theme.BRIGHT),
        (
            f", pushed {f'×{pushes} ' if pushes > 1 else ''}{pushed}",
            theme.STRESS._replace(bold=True) if pushes else theme.FAINT,
        ),
    ]


class Menu(Chooser):
    """A boxed list over the map, with the selected row explained below it."""

    opaque = False
    empty = "Nothing."
    pushable = False
    widest = 66

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell)
        self.controller = controller
        self.box = Rect(0, 0, 0, 0)
        self._letters: dict[tuple[object, ...], str] = {}

    def with_stable_letters(self, choices: Iterable[Choice]) -> list[Choice]:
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

    def command_row(self, label: Spans, command: Command, *, stay: bool = False) -> Choice:
        """A row that sends a command. Unless it is to ``stay``, the menus close first."""

        def action() -> None:
            self.controller.log.mark_read()
            if not stay:
                self.close_menus()
            self.controller.confirm_and_send(command)

        return Choice(label, action, why_not=self.controller.why_not(command))

    def key(self, key: str) -> None:
        if key == "p" and self.pushable:
            self.controller.cycle_pushes()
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

    def stage(self, frame: Frame) -> Rect:
        return layout(frame.area).menus

    def place(self, stage: Rect, width: int, height: int) -> Rect:
        return stage.centred(width, height)

    def outline(self, frame: Frame) -> tuple[Rect, list[Choice], int]:
        """Its box, its rows, and the lines that it keeps for explaining one."""
        stage = self.stage(frame)
        choices = self.choices() or [Choice(plain(self.empty, theme.FAINT))]
        width = min(stage.width, self.widest)
        rows = height_of(frame, choices, width - 4)
        depth = max(len(self.explanation(choice, width - 4)) for choice in choices)
        depth = min(depth, max(4, stage.height - 3 - rows))
        return self.place(stage, width, rows + 2 + depth + bool(depth)), choices, depth

    def paint(self, frame: Frame) -> None:
        self.box, choices, depth = self.outline(frame)
        self.paint_list(frame, self.box, frame.box(self.box, self.title), choices, depth)

    def hints(self) -> list[Hint]:
        if not self.choices():
            return [("escape", "back")]
        push = [("p", "push")] if self.pushable else []
        return [("↑↓", "move"), ("enter", "choose"), *push, ("escape", "back")]


class LowMenu(Menu):
    """It lies over the log, to hide as little of the room as it can.

    On a short screen its explanations go over the sidebar, for the same reason.
    """

    widest = 80

    def stage(self, frame: Frame) -> Rect:
        return frame.area._replace(height=frame.area.height - 1)

    def place(self, stage: Rect, width: int, height: int) -> Rect:
        height = min(height, stage.height)
        under_the_map = max(0, (layout(stage).stage.width - width) // 2)
        return Rect(stage.x + under_the_map, stage.bottom - height, width, height)

    def outline(self, frame: Frame) -> tuple[Rect, list[Choice], int]:
        box, choices, depth = super().outline(frame)
        if is_narrow(frame.area) or box.y > _ROWS_FOR_A_ROOM:
            return box, choices, depth
        return self.place(self.stage(frame), box.width, len(choices) + 2), choices, 0

    def paint(self, frame: Frame) -> None:
        self.box, choices, depth = self.outline(frame)
        if self.box.x:
            frame.fill(layout(frame.area).events)  # Or scraps of it would show on either side.
        self.paint_list(frame, self.box, frame.box(self.box, self.title), choices, depth)
        if aside := self._aside(frame, self.box, choices, depth):
            frame.fill(aside, theme.SLATE)
            inside = aside._replace(x=aside.x + 1, width=aside.width - 1)
            lines = self.explanation(self.selected(choices), inside.width - 1)
            frame.lines(inside, lines, theme.SLATE)

    def clear_of_it(self, frame: Frame, area: Rect) -> Rect:
        """The part of the map's area that it leaves to be seen."""
        box, choices, depth = self.outline(frame)
        aside = self._aside(frame, box, choices, depth)
        width = min(area.width, aside.x - area.x) if aside else area.width
        return area._replace(width=width, height=max(3, min(area.height, box.y - area.y)))

    def _aside(self, frame: Frame, box: Rect, choices: list[Choice], depth: int) -> Rect | None:
        """Under the hero's Armor, pack and Stress, and no wider than any row needs."""
        if depth or not any(choice.detail or choice.why_not for choice in choices):
            return None
        height, edge = box.y - _VITAL_ROWS, frame.area.right
        width = layout(frame.area).sidebar.width
        for choice in choices:
            while width < edge - 3 and len(self.explanation(choice, width - 1)) > height:
                width += 1
        return Rect(edge - width - 1, _VITAL_ROWS, width + 1, height)
