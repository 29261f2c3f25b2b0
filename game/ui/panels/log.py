"""The log on the playing screen: events with their dice in a column, and descriptions apart."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.text.lines import Line
from game.text.tones import Rank
from game.ui.message_log import Entry, MessageLog
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import Layout
from game.ui.toolkit.spans import GLUE, Span, clipped, justified, plain, wrapped

_PINNED_MOVES = 3
"""How many more moves a vital line stays for."""
_MOST_PINNED = 3
_LOOKED_BACK = 40
_DICE_WIDTH = 26
_WIDEST = 100
_GUTTER = "┃ "

Rows = list[list[Span]]


class _Shown(NamedTuple):
    line: Line
    age: int
    """In the player's moves."""


class _Page(NamedTuple):
    rows: Rows
    aside: Rows
    """The description, if it has a pane of its own."""
    left_out: int
    """How many unread lines there was no room for."""


def paint_log(frame: Frame, places: Layout, log: MessageLog, key: str) -> None:
    """It grows up over the map if that is the only way to show all that is vital."""
    area, pane = places.events, places.description
    entries = tuple(log.entries[-_LOOKED_BACK:])
    page = _lay_out(entries, log.move, log.remark, area, pane)
    if (extra := min(len(page.rows), frame.area.height // 2) - area.height) > 0:
        area = Rect(area.x, area.y - extra, area.width, area.height + extra)
        frame.fill(Rect(0, area.y - 1, area.right + 1, extra + 1))
        frame.write(0, area.y - 1, plain("─" * (area.right + 1), theme.RULE))
    frame.lines(area, page.rows[-area.height :])
    if pane:
        frame.lines(pane, page.aside)
    if page.left_out:
        more = [(f" {page.left_out} more: ", theme.FAINT), (f"{key} ", theme.KEY)]
        frame.write(area.x, area.y - 1, more)


@lru_cache(maxsize=2)
def _lay_out(
    entries: tuple[Entry, ...], move: int, remark: Line | None, area: Rect, pane: Rect | None
) -> _Page:
    lines = _once_each(_Shown(x, move - entry.move) for entry in entries for x in entry.brief)
    described = [n for n, entry in enumerate(entries) if any(x.description for x in entry.brief)]
    latest = entries[described[-1]].brief if described else ()
    lines = [shown for shown in lines if not shown.line.description or shown.line in latest]
    aside = [row for x in lines if pane and x.line.description for row in _rows(x, pane.width)]
    if pane and len(aside) <= pane.height:
        lines = [shown for shown in lines if not shown.line.description]
    else:
        aside = []
    if remark:
        lines = [shown for shown in lines if shown.line.text != remark.text]
        lines.append(_Shown(replace(remark, rank=Rank.VITAL), 0))
    width = min(area.width, _WIDEST)
    kept = _chosen(lines, width, area.height)
    rows = [row for shown in lines if shown in kept for row in _rows(shown, width)]
    return _Page(rows, aside, sum(not shown.age and shown not in kept for shown in lines))


def _once_each(lines: Iterable[_Shown]) -> list[_Shown]:
    """A line that comes again stands where it came last, and is counted within one move."""
    latest: dict[str, list[_Shown]] = {}
    for shown in lines:
        alike = [x for x in latest.pop(shown.line.text, []) if x.age == shown.age]
        latest[shown.line.text] = [*alike, shown]
    return [_counted(alike) for alike in latest.values()]


def _counted(alike: list[_Shown]) -> _Shown:
    line, age = alike[-1]
    if len(alike) == 1 or line.description:
        return alike[-1]
    rolls = ", ".join(shown.line.roll for shown in alike if shown.line.roll)
    return _Shown(replace(line, text=f"{line.text}{GLUE}×{len(alike)}", roll=rolls), age)


def _chosen(lines: list[_Shown], width: int, room: int) -> set[_Shown]:
    """All that is vital, then the unread by rank, and then the latest of the read."""
    kept = {x for x in lines if x.line.rank is Rank.VITAL and not x.age}
    room -= sum(len(_rows(shown, width)) for shown in kept)
    pinned = [x for x in lines if x.line.rank is Rank.VITAL and 0 < x.age <= _PINNED_MOVES]
    unread = sorted((x for x in lines if not x.age and x not in kept), key=lambda x: x.line.rank)
    for shown in (*reversed(pinned[-_MOST_PINNED:]), *reversed(unread)):
        if (needed := len(_rows(shown, width))) <= room:
            kept.add(shown)
            room -= needed
    for shown in reversed(lines):
        if shown.age and shown not in kept and (shown.line.rank > Rank.MINOR or shown.line.roll):
            if (room := room - len(_rows(shown, width))) < 0:
                break
            kept.add(shown)
    return kept


@lru_cache(maxsize=128)
def _rows(shown: _Shown, width: int) -> Rows:
    line, age = shown
    vital = line.rank is Rank.VITAL and age <= _PINNED_MOVES
    ink, dice_ink = theme.TONES[line.tone], theme.FAINT
    if age and not vital:
        ink, dice_ink = ink.dimmed(), dice_ink.dimmed()
    if line.description:
        rows = wrapped(plain(line.text, ink), width - len(_GUTTER))
        return [[(_GUTTER, theme.RULE), *row] for row in rows]
    column = width - _DICE_WIDTH if line.roll else width
    first, *rest = wrapped(plain(line.text, ink), column - bool(line.roll))
    dice = clipped(plain(line.roll, dice_ink), _DICE_WIDTH)
    return [[*justified(first, [], column), *dice], *rest]


def in_full(lines: Iterable[Line]) -> Rows:
    return [
        plain(line.text, theme.TONES[line.tone])
        + (plain(f" ({line.dice or line.roll})", theme.FAINT) if line.dice or line.roll else [])
        for line in lines
    ]
