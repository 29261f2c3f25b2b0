"""What the player saw, as changes from one command to the next. It outlives the rules."""

from itertools import pairwise
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.packs.content import Content
from game.play.view import Chart, View
from game.text.narrate import narrate
from game.text.status import follower_glyph, status_lines
from game.world.floor import Codes

LARGEST_MAP = 200
Coordinate = Annotated[int, Meta(ge=0, lt=LARGEST_MAP)]
Color = Annotated[int, Meta(ge=0, le=0xFFFFFF)]
Count = Annotated[int, Meta(ge=0, le=10**12)]
Code = Annotated[int, Meta(ge=0, le=0xFFFF)]


class Look(Struct, frozen=True, array_like=True):
    glyph: str
    color: Color
    background: Color = 0
    opaque: bool = False


class Figure(Struct, frozen=True, array_like=True):
    x: Coordinate
    y: Coordinate
    look: Code


class Still(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A field that is missing has not changed. One with a ``size`` is a keyframe, and is whole.

    ``looks`` add to a palette that starts afresh at each keyframe, and whose 0 is the unknown.
    ``tiles`` are pairs: the distance from the last change, reading by columns, and the new look.
    ``steps`` is the time spent on this floor, and ``text`` pairs each line with its tone.
    """

    size: tuple[Coordinate, Coordinate] | None = None
    depth: Count | None = None
    place: str | None = None
    looks: tuple[Look, ...] = ()
    tiles: tuple[Code, ...] = ()
    hero: tuple[Coordinate, Coordinate] | None = None
    light: Coordinate | None = None
    things: tuple[Figure, ...] | None = None
    others: tuple[Figure, ...] | None = None
    steps: Count | None = None
    status: tuple[str, ...] | None = None
    text: tuple[tuple[str, str], ...] = ()


_KEPT = ("hero", "light", "things", "others", "steps", "status")


class Photographer:
    """Its first still is a keyframe, and so is the first in each place."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._last = Still()
        self._palette: dict[Look, int] = {}
        self._tiles: Codes = np.zeros((0, 0), np.uint16)
        self._codes: list[int] = []

    def take(self, view: View) -> Still:
        content, chart = self._content, view.chart
        mode = content.modes[view.mode]
        place = content.regions[chart.region].name if chart else content.villages[mode.village].name
        fresh = view.depth != self._last.depth
        if fresh:
            self._last, self._palette, self._codes = Still(), {}, [0]
            self._tiles = np.zeros(chart.terrain.shape if chart else (0, 0), np.uint16)
        known = len(self._palette)
        whole = self._scene(view, chart) if chart else Still()
        whole = replace(whole, depth=view.depth, status=status_lines(content, view))
        unchanged = [key for key in _KEPT if getattr(whole, key) == getattr(self._last, key)]
        self._last = whole
        lines = narrate(content, view.news) if view.news else ()
        return replace(
            whole,
            **dict.fromkeys(unchanged),
            size=self._tiles.shape if fresh else None,
            depth=view.depth if fresh else None,
            place=place if fresh else None,
            looks=tuple(self._palette)[known:],
            text=tuple((line.text, line.tone.value) for line in lines if not line.routine),
        )

    def _scene(self, view: View, chart: Chart) -> Still:
        content = self._content
        for name in chart.legend[len(self._codes) :]:
            kind = content.terrains[name]
            self._codes.append(
                self._code(Look(kind.glyph, kind.color, kind.background, kind.opaque))
            )
        changed = np.flatnonzero(chart.terrain != self._tiles).tolist()
        self._tiles = chart.terrain
        tiles = [
            number
            for before, at in pairwise([0, *changed])
            for number in (at - before, self._codes[chart.terrain.item(at)])
        ]
        finds = [(find.pos, content.items[find.item.kind]) for find in view.finds]
        monsters = [(monster.pos, content.monsters[monster.kind]) for monster in view.monsters]
        others = [(pos, Look(species.glyph, species.color)) for pos, species in monsters]
        others += [(f.pos, Look(*follower_glyph(content, f))) for f in view.followers]
        flames = (
            content.items[i.kind].light for member in view.party for i in member.pack if i.lit
        )
        return Still(
            tiles=tuple(tiles),
            hero=view.hero.pos,
            light=max(flames, default=1),
            things=tuple(Figure(*pos, self._code(Look(g.glyph, g.color))) for pos, g in finds),
            others=tuple(Figure(*pos, self._code(look)) for pos, look in others),
            steps=view.tally.steps.get(view.depth, 0),
        )

    def _code(self, look: Look) -> int:
        return self._palette.setdefault(look, len(self._palette) + 1)
