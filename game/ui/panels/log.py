"""The log: the latest news in brief, and every roll in full."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise

from msgspec.structs import replace

from game.text.lines import Line
from game.text.tones import Tone
from game.ui.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import GLUE, Span, plain, wrapped

_FULL_DICE_WIDTH = 150


def paint_log(frame: Frame, area: Rect, controller: Controller) -> None:
    rows: list[list[Span]] = []
    if controller.remark:
        rows = list(_paragraph((controller.remark,), area.width, False))
    unread = 0
    for number in reversed(range(len(controller.log))):
        old = number < controller.fresh
        if old and len(rows) >= area.height:
            break
        if old and all(line.tone is Tone.FAINT for line in controller.log[number]):
            continue  # Old rounds in which nothing happened would crowd out the rest.
        roomy = [
            row
            for part in _actions(controller.log[number])
            for row in _paragraph(part, area.width, old)
        ]
        fits = len(roomy) + len(rows) <= area.height
        rows[:0] = roomy if fits else _paragraph(controller.log[number], area.width, old)
        unread = unread if old else len(rows) - area.height
    frame.lines(area, rows[-area.height :])
    if unread > 0:
        more = [
            (f" {unread} more above: ", theme.ALERT),
            (f"{controller.shell.keymap.label('log')} ", theme.KEY),
        ]
        frame.write(area.x + 1, area.y - 1, more)


def _actions(lines: tuple[Line, ...]) -> list[tuple[Line, ...]]:
    starts = [n for n, line in enumerate(lines) if line.opens or not n]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


@lru_cache(maxsize=64)
def _paragraph(lines: tuple[Line, ...], width: int, old: bool) -> list[list[Span]]:
    spans: list[Span] = []
    for line, repeats in groupby(lines):
        if not line.routine:
            if (times := len(list(repeats))) > 1:
                line = replace(line, text=f"{line.text}{GLUE}×{times}")
            dice = line.dice or line.roll if width >= _FULL_DICE_WIDTH else line.roll
            spans += [*_spans(line, dice.replace(" ", GLUE)), (" ", theme.TEXT)]
    if old:
        spans = [(text, ink.dimmed()) for text, ink in spans]
    return wrapped(spans, width) if spans else []


def _spans(line: Line, dice: str) -> list[Span]:
    return plain(line.text, theme.TONES[line.tone]) + (
        plain(f" ({dice})", theme.FAINT) if dice else []
    )


def in_full(lines: Iterable[Line]) -> list[list[Span]]:
    return [_spans(line, line.dice or line.roll) for line in lines]
