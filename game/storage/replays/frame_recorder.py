"""Turning each view of a run into a frame for its replay."""

from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from game.packs.content import Content
from game.play.view import Chart, View
from game.storage.replays.frames import Look, ReplayFrame, Sprite
from game.text.log.narrate import narrate
from game.text.status import follower_glyph, status_lines
from game.world.grid.masks import Codes

_KEPT = ("hero", "light", "things", "others", "steps", "status")


class FrameRecorder:
    """Its first frame is a keyframe, and so is the first in each place."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._last = ReplayFrame()
        self._palette: dict[Look, int] = {}
        self._tiles: Codes = np.zeros((0, 0), np.uint16)
        self._codes: list[int] = []

    def take(self, view: View) -> ReplayFrame:
        content, chart = self._content, view.chart
        mode = content.modes[view.mode]
        place = content.regions[chart.region].name if chart else content.villages[mode.village].name
        fresh = view.depth != self._last.depth
        if fresh:
            self._last, self._palette, self._codes = ReplayFrame(), {}, [0]
            self._tiles = np.zeros(chart.terrain.shape if chart else (0, 0), np.uint16)
        known = len(self._palette)
        whole = self._scene(view, chart) if chart else ReplayFrame()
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

    def _scene(self, view: View, chart: Chart) -> ReplayFrame:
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
            content.items[i.kind].light for member in view.party for i in member.inventory if i.lit
        )
        return ReplayFrame(
            tiles=tuple(tiles),
            hero=view.hero.pos,
            light=max(flames, default=1),
            things=tuple(Sprite(*pos, self._code(Look(g.glyph, g.color))) for pos, g in finds),
            others=tuple(Sprite(*pos, self._code(look)) for pos, look in others),
            steps=view.tally.steps.get(view.depth, 0),
        )

    def _code(self, look: Look) -> int:
        return self._palette.setdefault(look, len(self._palette) + 1)
