"""Small pages that any other can open: a question, a line to type, and something to read."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len

from game.ui.shell import Page, Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.keys import label
from game.ui.toolkit.layout import layout
from game.ui.toolkit.spans import Spans, paragraphs, plain, wrapped

_WIDTH = 48
_SCROLLS = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -15, "pagedown": 15, " ": 15}


class Confirm(Page):
    """A ``careful`` one is for what cannot be undone: a held Enter does not answer it."""

    opaque = False

    def __init__(
        self, shell: Shell, question: str, then: Callable[[], None], *, careful: bool = False
    ) -> None:
        super().__init__(shell)
        self._careful = careful
        self._question, self._then = question, then

    def paint(self, frame: Frame) -> None:
        if self.shell.backdrop.has_sidebar:  # Over the log, so that the map and the odds show.
            log, width = layout(frame.area).log, min(frame.area.width, 100)
            lines = wrapped(plain(self._question), width - 4)
            height = max(len(lines) + 3, log.height)
            frame.fill(Rect(0, log.y, frame.area.width, log.height))
            area = Rect(0, log.bottom - height, width, min(height, len(lines) + 4))
        else:
            lines = wrapped(plain(self._question), _WIDTH - 4)
            area = frame.area.centred(_WIDTH, len(lines) + 4)
        inside = frame.box(area, "")
        frame.lines(inside, lines, theme.SLATE)
        for x, (key, does) in zip((0, 12), self.hints(), strict=True):
            words = [(label(key), theme.KEY), (f" {does}", theme.TEXT)]
            frame.button(inside.x + x, inside.bottom - 1, words, partial(self.key, key))

    def prose(self) -> Sequence[Spans]:
        return [plain(self._question)]

    def key(self, key: str) -> None:
        if self._careful and self.shell.held:
            return
        # Not y and n: they are also steps, and a held step must not answer.
        if key in ("enter", "escape"):
            self.close()
        if key == "enter":
            self._then()

    def hints(self) -> list[Hint]:
        return [("enter", "yes"), ("escape", "no")]


class Prompt(Page):
    """``accept`` returns what is wrong with the text, or nothing if it took it."""

    opaque = False
    takes_text = True

    def __init__(
        self, shell: Shell, title: str, accept: Callable[[str], str], most: int, question: str = ""
    ) -> None:
        super().__init__(shell)
        self._question = question
        self._title, self._accept, self._most = title, accept, most
        self._text = self._error = ""

    def paint(self, frame: Frame) -> None:
        shown = self._text
        while cell_len(shown) > _WIDTH - 6:
            shown = shown[1:]
        lines = (
            wrapped(plain(self._question, theme.STORY), min(_WIDTH, frame.area.width) - 4)
            if self._question
            else []
        )
        lines += [[], [(shown, theme.BRIGHT), ("▏", theme.KEY)]]
        lines += wrapped(plain(self._error, theme.ALERT), _WIDTH - 4)
        area = frame.area.centred(_WIDTH, len(lines) + 2)
        frame.lines(frame.box(area, self._title), lines, theme.SLATE)

    def prose(self) -> Sequence[Spans]:
        return [plain(self._error), plain(f"{self._question} {self._title}".strip())]

    @property
    def text(self) -> str:
        return self._text

    def enter(self, text: str) -> None:
        """A whole line at once."""
        self._text = ""
        self.paste(text)
        self.key("enter")

    def key(self, key: str) -> None:
        if key == "enter":
            self._error = self._accept(self._text)
        elif key == "backspace":
            self._text = self._text[:-1]
        elif len(key) == 1:
            self.paste(key)
        if key == "escape" or (key == "enter" and not self._error):
            self.close()

    def paste(self, text: str) -> None:
        self._text = (self._text + "".join(filter(str.isprintable, text)))[: self._most]

    def hints(self) -> list[Hint]:
        return [("enter", "accept"), ("escape", "back")]


class Reader(Page):
    opaque = False

    def __init__(self, shell: Shell, title: str, texts: Sequence[Spans]) -> None:
        super().__init__(shell)
        self.title, self.texts = title, texts
        self.first_row = 0
        self.box = Rect(0, 0, 0, 0)

    def paint(self, frame: Frame) -> None:
        screen = Rect(0, 0, frame.area.width, frame.area.height - 1)
        width = self.width(frame)
        rows = paragraphs(self.texts, width - 4)
        self.box = screen.centred(width, self.height(len(rows)) + 2)
        inside = frame.box(self.box, self.title)
        self.first_row = max(0, min(self.first_row, len(rows) - inside.height))
        frame.lines(inside, rows[self.first_row :], theme.SLATE)
        below = self.first_row + inside.height < len(rows)
        mark_more(frame, self.box, self.first_row > 0, below, self.key)

    def prose(self) -> Sequence[Spans]:
        return [plain(self.title), *self.texts]

    def click(self, x: int, y: int) -> None:
        if not self.box.holds(x, y):
            self.close()

    def width(self, frame: Frame) -> int:
        return min(frame.area.width, 100)

    def height(self, rows: int) -> int:
        return rows

    def key(self, key: str) -> None:
        if key in _SCROLLS:
            self.first_row += _SCROLLS[key]
        elif key in ("home", "end"):
            self.first_row = 0 if key == "home" else 10**6
        elif key in ("escape", "enter", "q") or self.shell.keymap.action(key) in (
            "sheet",
            "splits",
        ):
            self.close()

    def scroll(self, rows: int) -> None:
        self.first_row += 3 * rows

    def hints(self) -> list[Hint]:
        return [("↑↓", "scroll"), ("escape", "back")]


def mark_more(
    frame: Frame, box: Rect, above: bool, below: bool, press: Callable[[str], None]
) -> None:
    for shown, y, arrow, key in (
        (above, box.y, "↑", "pageup"),
        (below, box.bottom - 1, "↓", "pagedown"),
    ):
        if shown:
            frame.button(
                box.right - 11, y, plain(f" {arrow} more ", theme.KEY), partial(press, key)
            )
