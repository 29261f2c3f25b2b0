"""The log on the playing screen: the news in brief, and descriptions apart.

Lines stand in the order of events, and leave by the top. One that found no room when it was news
never turns up later.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.text.log.lines import Line
from game.text.log.tones import Rank
from game.ui.playing.message_log import LogEntry, MessageLog
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import Layout
from game.ui.toolkit.spans import GLUE, Span, plain, width_of, wrapped

_ROWS_AT_PEACE = 2
"""How far the log may grow over the map, when there is no fight or encounter to hide."""
_DESCRIBED_MOVES = 5
"""How long a description stays in its pane."""
_LOOKED_BACK = 40
_WIDEST = 100
_GUTTER = "┃ "
_REASONS = re.compile(r" [+-][^,]*")

Rows = list[list[Span]]


class _Shown(NamedTuple):
    line: Line
    move: int


class _Page(NamedTuple):
    rows: Rows
    aside: Rows
    """The description, if it has a pane of its own."""
    left_out: int
    """How many unread lines there was no room for."""


def paint_log(frame: Frame, places: Layout, log: MessageLog, key: str) -> int:
    """It grows up over the map if the news needs that. Returns the row of the rule above it."""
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
    return area.y - 1


@lru_cache(maxsize=2)
def _lay_out(
    entries: tuple[LogEntry, ...], move: int, remark: Line | None, area: Rect, pane: Rect | None
) -> _Page:
    width = min(area.width, _WIDEST)
    lines: list[_Shown] = []
    left_out = 0
    for number, group in groupby(entries, attrgetter("move")):
        brief = tuple(group)
        room = area.height + _ROWS_AT_PEACE * (not brief[-1].map_matters)
        kept, dropped = _news_of(brief, width, room - bool(remark and number == move), pane)
        lines += [_Shown(line, number) for line in kept]
        left_out = dropped if number == move else 0
    if remark:
        lines = [shown for shown in lines if shown.line.text != remark.text]
        lines.append(_Shown(remark, move))
    lines = _without_echoes(lines)
    unread = [row for x in lines if x.move == move for row in _rows(x.line, width)]
    read = [x for x in lines if x.move < move]
    # A vital line stays for the next move, lest a quick key lose it, unless that opens a new scene.
    vital = {x for x in read if x.line.rank is Rank.VITAL and x.move == move - 1}
    if any(b.move == move and b.map_matters and not a.map_matters for a, b in pairwise(entries)):
        vital = set()
    rows = _read_rows(read, vital, width, area.height - len(unread)) + unread
    return _Page(rows, _aside(entries, move, pane) if pane else [], left_out)


def _aside(entries: Sequence[LogEntry], move: int, pane: Rect) -> Rows:
    for entry in reversed(entries):
        if move - entry.move > _DESCRIBED_MOVES:
            break
        if any(line.description for line in entry.brief):
            return _in_the_pane(entry, pane, entry.move < move)
    return []


def _in_the_pane(entry: LogEntry, pane: Rect, read: bool = False) -> Rows:
    """Nothing if it is too long for it."""
    rows = [row for x in entry.brief if x.description for row in _rows(x, pane.width, read)]
    return rows if len(rows) <= pane.height else []


@lru_cache(maxsize=64)
def _news_of(
    entries: tuple[LogEntry, ...], width: int, room: int, pane: Rect | None
) -> tuple[list[Line], int]:
    """One move's lines, and how many are left out. Vital ones all stay, and the rest go by rank."""
    described = [entry for entry in entries if any(line.description for line in entry.brief)]
    told = [entry for entry in described[-1:] if not (pane and _in_the_pane(entry, pane))]
    lines = _counted(x for e in entries for x in e.brief if not x.description or e in told)
    first = entries[-1].brief[:1]
    by_weight = sorted(lines, key=lambda line: (line.rank, line in first))
    kept = set()
    for line in reversed(by_weight):
        needed = len(_rows(line, width))
        if needed <= room or line.rank is Rank.VITAL:
            kept.add(line)
            room -= needed
    return [line for line in lines if line in kept], len(lines) - len(kept)


def _counted(lines: Iterable[Line]) -> list[Line]:
    """A line that comes again within a move stands once, where it came last, with a count."""
    latest: dict[str, list[Line]] = {}
    for line in lines:
        latest[line.text] = [*latest.pop(line.text, []), line]
    return [alike[0] if len(alike) == 1 else _with_count(alike) for alike in latest.values()]


def _with_count(alike: list[Line]) -> Line:
    return replace(alike[-1], text=f"{alike[-1].text}{GLUE}×{len(alike)}", roll="")


def _without_echoes(lines: list[_Shown]) -> list[_Shown]:
    """A line straight after its double takes its place."""
    return [list(alike)[-1] for _, alike in groupby(lines, attrgetter("line"))]


def _read_rows(lines: list[_Shown], kept: set[_Shown], width: int, room: int) -> Rows:
    """The latest that fit, and those that must be ``kept``."""
    room -= sum(len(_rows(shown.line, width)) for shown in kept)
    first = len(lines)
    for shown in reversed(lines):
        if shown not in kept and (room := room - len(_rows(shown.line, width))) < 0:
            break
        first -= 1
    staying = [shown for n, shown in enumerate(lines) if n >= first or shown in kept]
    return [row for shown in staying for row in _rows(shown.line, width, read=True)]


@lru_cache(maxsize=256)
def _rows(line: Line, width: int, read: bool = False) -> Rows:
    """The dice of the hero's own rolls follow, if there is room on the line."""
    ink = theme.TONES[line.tone].dimmed() if read else theme.TONES[line.tone]
    if line.description:
        rows = wrapped(plain(line.text, ink), width - len(_GUTTER))
        return [[(_GUTTER, theme.RULE), *row] for row in rows]
    *rows, last = wrapped(plain(line.text, ink), width)
    roll = f"  ({_REASONS.sub('', line.roll)})" if line.roll and line.rank >= Rank.MAJOR else ""
    if roll and not read and width_of(last) + len(roll) <= width:
        last = [*last, (roll, theme.FAINT)]
    return [*rows, last]


def in_full(lines: Iterable[Line]) -> Rows:
    return [
        plain(line.text, theme.TONES[line.tone])
        + (plain(f" ({line.dice or line.roll})", theme.FAINT) if line.dice or line.roll else [])
        for line in lines
    ]
