"""Brief pictures of shots and spells, and then the big moments.

They are painted over a move that is already made, so no key ever waits for one.
"""

import time
from collections.abc import Sequence
from typing import NamedTuple

from game.engine import events
from game.packs.content import Content
from game.play.view import View
from game.rules.time import Pace
from game.ui.playing.moments import moments, paint_moment
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import Frame, Rect
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.paths import straight_line

_FLIGHT, _BURST = 0.16, 0.22
"""In seconds."""
_MOST_FLIGHTS = 4
_MAGIC = 0xC08CFF


class Missile(NamedTuple):
    """Something goes along a ``path``, and may then burst over an ``area``."""

    path: Sequence[Pos]
    area: Sequence[Pos]
    glyph: str
    color: int

    @property
    def seconds(self) -> float:
        return _FLIGHT * bool(self.path) + _BURST * bool(self.area)


class Animation:
    """Of the news in ``after``. ``reach`` is where the hero's own power was aimed."""

    def __init__(self, content: Content, before: View, after: View, reach: Sequence[Pos]) -> None:
        figures = (f for view in (before, after) for f in (*view.party, *view.monsters))
        self._places = {figure.id: figure.pos for figure in figures}
        self._clear = after.chart.see_through if after.chart else None
        here = after.news if before.depth == after.depth else ()
        flights = (self._flight(event, reach) for event in here)
        self._flights = [flight for flight in flights if flight][:_MOST_FLIGHTS]
        self._moments = [] if after.pace is Pace.HASTE else moments(content, after.news)
        self._hero, self._started = after.hero.pos, time.monotonic()
        self.seconds = sum(part.seconds for part in self._flights)
        self.seconds += sum(moment.seconds for moment in self._moments)

    def _flight(self, event: events.Event, reach: Sequence[Pos]) -> Missile | None:
        at, clear = self._places, self._clear
        match event:
            case events.Attacked(who, target, ranged=True) if who.id in at and target.id in at:
                ends = at[who.id], at[target.id]
                return Missile(straight_line(*ends, clear)[:-1], (), _shaft(*ends), theme.TITLE.fg)
            case events.AbilityUsed(who, _, target, True) if who.id in at and target.id in at:
                start, end = at[who.id], at[target.id]
                return Missile(straight_line(start, end, clear)[:-1], [end], "*", theme.ALERT.fg)
            case events.SpellCast(who, worked=True) | events.Used(who) if who.hero and reach:
                middle = sorted(reach)[len(reach) // 2]
                return Missile(straight_line(at[who.id], middle, clear)[:-1], reach, "*", _MAGIC)
            case events.SpellCast(who, worked=True) if who.id in at:
                return Missile((), neighbours(at[who.id]), "*", _MAGIC)
        return None

    @property
    def age(self) -> float:
        return time.monotonic() - self._started

    def paint(self, frame: Frame, camera: Camera, clear: Rect, age: float) -> None:
        """``clear`` is the part of the map that nothing covers."""
        for flight in self._flights:
            if 0 <= age < flight.seconds:
                _paint_flight(frame, camera, flight, age)
            age -= flight.seconds
        for moment in self._moments:
            if 0 <= age < moment.seconds:
                paint_moment(frame, clear, camera.nearest_edge(self._hero)[1], moment, age)
            age -= moment.seconds


def _shaft(start: Pos, end: Pos) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    if 2 * min(abs(across), abs(down)) < distance(start, end):
        return "-" if abs(across) > abs(down) else "|"
    return "\\" if across * down > 0 else "/"


def _paint_flight(frame: Frame, camera: Camera, flight: Missile, age: float) -> None:
    flying = bool(flight.path) and age < _FLIGHT
    tiles = [flight.path[int(age / _FLIGHT * len(flight.path))]] if flying else flight.area
    strength = 0.25 if flying else 0.6 * (flight.seconds - age) / _BURST
    for x, y in camera.cells(tiles):
        ink = frame.rows[y][x][1]
        if flying or not ink.bold:  # A burst hides nobody.
            frame.rows[y][x] = (flight.glyph, theme.Ink(flight.color, ink.bg, bold=True))
        frame.tint(x, y, flight.color, strength)
