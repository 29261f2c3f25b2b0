"""The help: the keys, how to play and the rules, searched by typing."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import takewhile

from game.text.templates import messages
from game.ui.keymap import Keymap
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.layout import is_narrow
from game.ui.toolkit.search_box import SearchBox
from game.ui.toolkit.spans import Span, paragraphs, plain, width_of
from game.ui.widgets.dialogs import Reader

_TURNS = {"left": -1, "shift+tab": -1, "right": 1, "tab": 1}
Entries = Iterator[list[Span]]


def _keys(keymap: Keymap, off: Collection[str] = ()) -> Entries:
    """But for rows whose every action is ``off``."""
    for keys, does in messages("help")["keys"]:
        if not all(key.strip("<>") in off for key in keys.split()):
            yield [(f"{keymap.fill(keys):17} ", theme.KEY), (does, theme.TEXT)]


def _playing(keymap: Keymap) -> Entries:
    for topic in messages("help")["topic"]:
        yield [(f"{topic['name']}. ", theme.TITLE), (keymap.fill(topic["text"]), theme.TEXT)]
        yield []


def _rules(_: Keymap) -> Entries:
    yield from (plain(messages("rules")["legend"], theme.FAINT), [])
    for section in messages("rules")["section"]:
        yield plain(section["name"], theme.TITLE)
        for name, text in section["rules"].items():
            yield from ([(f"{name} ", theme.KEY), (text, theme.TEXT)], [])


_TABS = {"Keys": _keys, "Playing": _playing, "Rules": _rules}


def search_help(keymap: Keymap, search: SearchBox, *, keys: bool = True) -> list[list[Span]]:
    """From every tab, with those whose heading matches first."""
    tabs = [tab for tab in _TABS.values() if keys or tab is not _keys]
    entries = [entry for tab in tabs for entry in tab(keymap) if len(entry) > 1]
    found = [entry for entry in entries if search.finds(*(text for text, _ in entry))]
    found.sort(key=lambda entry: not search.finds(entry[0][0]))
    return found or [plain("Nothing in the help has those words.", theme.FAINT)]


class HelpPage(Reader):
    uses_side_arrows = takes_text = True

    def __init__(self, shell: Shell, rule: str = "", off: Collection[str] = ()) -> None:
        super().__init__(shell, "", [])
        self._rule, self._search, self._off = rule, SearchBox(), off
        self._turn_to(len(_TABS) - 1 if rule else 0)

    def _turn_to(self, tab: int) -> None:
        self._tab, self._search = tab % len(_TABS), SearchBox()
        self._find()

    def _find(self) -> None:
        keymap, self.first_row = self.shell.keymap, 0
        if self._search.text.strip():
            self.texts = [row for entry in search_help(keymap, self._search) for row in (entry, [])]
        elif not self._tab:
            self.texts = list(_keys(keymap, self._off))
        else:
            self.texts = list(list(_TABS.values())[self._tab](keymap))

    def paint(self, frame: Frame) -> None:
        if self._rule:
            before = takewhile(lambda row: not row or row[0][0].strip() != self._rule, self.texts)
            self.first_row, self._rule = len(paragraphs(before, self.width(frame) - 4)), ""
        super().paint(frame)
        x = self.box.x + 2
        for number, name in enumerate(_TABS):
            shown = number == self._tab and not self._search.text
            tab = plain(f"[{name}]", theme.TITLE) if shown else plain(f" {name} ", theme.FAINT)
            frame.button(x, self.box.y, tab, partial(self._turn_to, number))
            x += width_of(tab) + 1
        spans = [(" ", theme.TEXT), *self._search.spans(), (" ", theme.TEXT)]
        place = (
            (self.box.x + 2, self.box.bottom - 1) if is_narrow(frame.area) else (x + 1, self.box.y)
        )
        frame.write(*place, spans, self.box.right - 1 - place[0], theme.SLATE)

    def height(self, rows: int) -> int:
        return 34

    def key(self, key: str) -> None:
        if key in _TURNS:
            self._turn_to(self._tab + _TURNS[key])
        elif key == "?" and not self._search.text:
            self.close()
        elif self._search.take(key):
            self._find()
        else:
            super().key(key)

    def paste(self, text: str) -> None:
        self._search.paste(text)
        self._find()

    def hints(self) -> list[Hint]:
        return [("tab", "next page"), *super().hints()]
