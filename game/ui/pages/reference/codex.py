"""Every card in the packs, searched by typing."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.packs.content import Content
from game.packs.load import load_packs
from game.storage import codex_marks
from game.ui.panels.codex import CHAPTERS, card, label
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import is_narrow
from game.ui.toolkit.search_box import SearchBox
from game.ui.toolkit.spans import Spans, paragraphs, plain
from game.ui.widgets.chooser import Choice, Chooser
from game.ui.widgets.dialogs import Reader, mark_more

_ROWS_ABOVE = 7
"""Of the list, on a narrow screen."""
_LIST_WIDTH = 28
_TURNS = {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}


class CodexPage(Chooser):
    """A search looks in every chapter."""

    title = "Codex"
    takes_text = True
    verb = "read"
    uses_side_arrows = True
    kinds = tuple(CHAPTERS)

    def __init__(self, shell: Shell, content: Content, search: str = "") -> None:
        super().__init__(shell)
        self._content, self._search, self._chapter = content, SearchBox(search), 0
        self._listed: list[tuple[str, Any]] = []
        self._marks = codex_marks.load()
        self._find()

    def _find(self) -> None:
        found = [
            (kind, entry)
            for kind in (self.kinds if self._search.text else [self.kinds[self._chapter]])
            for entry in self._content.entries(kind).values()
            if self._search.finds(entry.name, entry.id)
        ]
        self._listed = sorted(found, key=lambda pair: self._rank(*pair))
        self.cursor = 0

    def _rank(self, kind: str, entry: Any) -> tuple[bool, bool, str]:
        """What the player's own packs add comes first."""
        name, stock = entry.name.casefold(), bool(self._content.packs) and load_packs().source[kind]
        return entry.id in (stock or ()), not name.startswith(self._search.text.casefold()), name

    def choices(self) -> list[Choice]:
        return [
            Choice(label(entry), partial(self.choose, kind, entry), note=self._mark(kind, entry))
            for kind, entry in self._listed
        ]

    def _mark(self, kind: str, entry: Any) -> Spans:
        if (name := f"{kind}.{entry.id}") in self._marks.won:
            return plain("won", theme.GOLD)
        return plain("met", theme.FAINT) if name in self._marks.met else []

    def choose(self, kind: str, entry: Any) -> None:
        self.shell.open(Reader(self.shell, "", card(self._content, kind, entry)))

    def other_key(self, key: str) -> None:
        if key in _TURNS:
            self._chapter = (self._chapter + _TURNS[key]) % len(self.kinds)
            self._search = SearchBox()
            self._find()
        elif self._search.take(key):
            self._find()
        else:
            super().other_key(key)

    def search_for(self, text: str) -> None:
        self._search = SearchBox()
        self.paste(text)

    def prose(self) -> Sequence[Spans]:
        return [plain(f"{self.title}. Type a name to search for it.")]

    def paste(self, text: str) -> None:
        self._search.paste(text)
        self._find()

    def paint(self, frame: Frame) -> None:
        box = Rect(0, 0, frame.area.width, frame.area.height - 1).centred(110, 40)
        chapter = "everything" if self._search.text else CHAPTERS[self.kinds[self._chapter]][0]
        inside = frame.box(box, f"{self.title}: {chapter} ({len(self._listed)})")
        names = inside.below(2)._replace(width=_LIST_WIDTH)
        page = inside._replace(x=names.right + 3, width=inside.width - _LIST_WIDTH - 3)
        if is_narrow(frame.area):
            names, page = (
                inside.below(1)._replace(height=_ROWS_ABOVE),
                inside.below(_ROWS_ABOVE + 2),
            )
        frame.write(inside.x, inside.y, self._search.spans(), names.width, theme.SLATE)
        choices = self.choices()
        self.paint_rows(frame, names, choices, theme.SLATE)
        if self.selected(choices):
            rows = paragraphs(card(self._content, *self._listed[self.cursor]), page.width)
            frame.lines(page, rows, theme.SLATE)
            mark_more(frame, box, False, len(rows) > page.height, lambda _: self.key("enter"))

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("tab", "next chapter"), ("enter", self.verb), ("escape", "back")]
