"""Spans as words that a screen reader can say."""

from game.ui.toolkit.spans import Spans

_SYMBOLS = str.maketrans({"●": "", "○": "", "→": "to", "×": "times ", "·": ",", "▸": ""})


def spoken(spans: Spans) -> str:
    """Without the map glyph that a label begins with."""
    if len(spans) > 1 and len(spans[0][0].strip()) == 1:
        spans = spans[1:]
    return " ".join("".join(text for text, _ in spans).translate(_SYMBOLS).split())
