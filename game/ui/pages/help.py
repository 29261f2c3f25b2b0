"""The help: how to play, the keys and the rules."""

from itertools import takewhile

from game.text.words import messages
from game.ui import theme
from game.ui.frame import Frame
from game.ui.pages.dialogs import Reader
from game.ui.shell import Hint, Shell
from game.ui.spans import Span, paragraphs, plain

_TABS = ("Keys", "Playing", "Rules")


class HelpPage(Reader):
    def __init__(self, shell: Shell, rule: str = "") -> None:
        super().__init__(shell, "", [])
        self._tab = _TABS.index("Rules") if rule else 0
        self._rule = rule

    def paint(self, frame: Frame) -> None:
        self.title = "  ".join(f"[{tab}]" if n == self._tab else tab for n, tab in enumerate(_TABS))
        self.texts = (_keys, _playing, _rules)[self._tab]()
        if self._rule:
            before = takewhile(
                lambda text: not text or text[0][0].strip() != self._rule, self.texts
            )
            self.first_row = len(paragraphs(before, self.width(frame) - 4))
            self._rule = ""
        super().paint(frame)

    def height(self, rows: int) -> int:
        return 34

    def key(self, key: str) -> None:
        if turn := {"left": -1, "h": -1, "right": 1, "l": 1, "tab": 1}.get(key):
            self._tab, self.first_row = (self._tab + turn) % len(_TABS), 0
        else:
            super().key(key)

    def hints(self) -> list[Hint]:
        return [("tab", "next page"), *super().hints()]


def _keys() -> list[list[Span]]:
    return [
        [(f"{keys:18}", theme.KEY), (does, theme.TEXT)] for keys, does in messages("help")["keys"]
    ]


def _playing() -> list[list[Span]]:
    lines = []
    for topic in messages("help")["topic"]:
        lines += [[(f"{topic['name']}. ", theme.TITLE), (topic["text"], theme.TEXT)], []]
    return lines


def _rules() -> list[list[Span]]:
    lines: list[list[Span]] = [plain(messages("rules")["legend"], theme.FAINT), []]
    for section in messages("rules")["section"]:
        lines.append(plain(section["name"], theme.TITLE))
        for name, text in section["rules"].items():
            lines += [[(f"{name} ", theme.KEY), (text, theme.TEXT)], []]
    return lines
