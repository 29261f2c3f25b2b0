"""Runs of coloured text: measuring, cutting and wrapping them. Nothing here is ever markup."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len, chop_cells, set_cell_size

from game.ui.toolkit import theme
from game.ui.toolkit.theme import Ink

Span = tuple[str, Ink]
Spans = Sequence[Span]

GLUE = "\u00a0"
"""A space at which a line is not wrapped."""


def width_of(spans: Spans) -> int:
    text = "".join([text for text, _ in spans])
    return len(text) if text.isascii() else cell_len(text)


def clipped(spans: Spans, width: int) -> list[Span]:
    """No wider than ``width``, with an ellipsis where something was cut."""
    if width_of(spans) <= width:
        return list(spans)
    kept: list[Span] = []
    room = width - 1
    for text, ink in spans:
        if cell_len(text) > room:
            return [*kept, (set_cell_size(text, room) + "…", ink)] if room >= 0 else []
        kept.append((text, ink))
        room -= cell_len(text)
    return kept


def justified(left: Spans, right: Spans, width: int) -> list[Span]:
    """One at each end of a line. The left gives way."""
    room = width - width_of(right)
    if (used := width_of(left)) > room - bool(right):
        used = width_of(left := clipped(left, room - bool(right)))
    return [*left, (" " * (room - used), theme.TEXT), *right]


def wrapped(spans: Spans, width: int) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    used = 0
    for text, ink in spans:
        for word in re.findall(r"[^ ]+ *| +", text):
            for piece in chop_cells(word, width) if len(word) > width // 2 else (word,):
                if used + cell_len(piece.rstrip()) > width:
                    lines.append([])
                    used = 0
                lines[-1].append((piece.replace(GLUE, " "), ink))
                used += cell_len(piece)
    return [_trimmed(line) for line in lines]


def _trimmed(line: list[Span]) -> list[Span]:
    while line and not line[-1][0].strip():
        line.pop()
    return [*line[:-1], (line[-1][0].rstrip(), line[-1][1])] if line else line


def paragraphs(texts: Iterable[Spans], width: int) -> list[list[Span]]:
    return [line for text in texts for line in wrapped(text, width)]


def plain(text: str, ink: Ink = theme.TEXT) -> list[Span]:
    return [(text, ink)]
