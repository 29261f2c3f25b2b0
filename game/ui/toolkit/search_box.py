"""A line that filters a page as it is typed."""

from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, plain

_LONGEST = 25


class SearchBox:
    def __init__(self, text: str = "") -> None:
        self.text = text

    def take(self, key: str) -> bool:
        """False if the key is not one that edits."""
        if key == "backspace":
            self.text = self.text[:-1]
        elif len(key) == 1:
            self.paste(key)
        return key == "backspace" or len(key) == 1

    def paste(self, text: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, text)))[:_LONGEST]

    def finds(self, *texts: str) -> bool:
        """Whether every word typed is somewhere in them."""
        whole = " ".join(texts).casefold()
        return all(word in whole for word in self.text.casefold().split())

    def spans(self) -> list[Span]:
        prompt = [] if self.text else plain("type to search", theme.FAINT)
        return [(self.text, theme.BRIGHT), ("▏", theme.KEY), *prompt]
