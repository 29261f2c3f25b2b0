"""A run's stills put back together: the picture at any command, and the ghost's trail."""

from bisect import bisect_right
from collections import defaultdict
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace
from rich.cells import cell_len

from game.storage.stills import Look, Still
from game.world.floor import Codes
from game.world.geometry import Pos

_UNKNOWN = Look(" ", 0, 0, opaque=True)


class Picture:
    """``still`` has every field that can be kept. Nothing in it is trusted to make sense."""

    def __init__(self) -> None:
        self.still = Still()
        self.looks = [_UNKNOWN]
        self.tiles: Codes = np.zeros((0, 0), np.uint16)

    def apply(self, still: Still) -> None:
        if still.size is not None:
            self.still, self.looks = Still(), [_UNKNOWN]
            self.tiles = np.zeros(still.size, np.uint16)
        self.looks += map(_drawable, still.looks)
        at = 0
        for gap, code in zip(still.tiles[::2], still.tiles[1::2], strict=False):
            if (at := at + gap) < self.tiles.size and code < len(self.looks):
                self.tiles.flat[at] = code
        given: dict[str, Any] = {k: v for k, v in asdict(still).items() if v is not None}
        self.still = replace(self.still, **given)

    def look(self, code: int) -> Look:
        return self.looks[code] if code < len(self.looks) else _UNKNOWN

    def rows(self) -> list[str]:
        """The map as text, with all that stands on it."""
        glyphs = [[self.looks[code].glyph for code in row] for row in self.tiles.T.tolist()]
        figures = (*(self.still.things or ()), *(self.still.others or ()))
        marks = [((f.x, f.y), self.look(f.look).glyph) for f in figures]
        for (x, y), glyph in marks + ([(self.still.hero, "@")] if self.still.hero else []):
            if y < len(glyphs) and x < len(glyphs[y]):
                glyphs[y][x] = glyph
        return ["".join(row).rstrip() for row in glyphs]


def _drawable(look: Look) -> Look:
    fits = len(look.glyph) == 1 and look.glyph.isprintable() and cell_len(look.glyph) == 1
    return look if fits else replace(look, glyph="?")


class Reel:
    """Still 0 is from before the first command."""

    def __init__(self, stills: list[Still]) -> None:
        self.stills = stills
        self.keyframes = [n for n, still in enumerate(stills) if still.size is not None or not n]
        self._picture, self._at = Picture(), -1

    def picture(self, number: int) -> Picture:
        """It is good until the next is asked for."""
        keyframe = self.keyframes[bisect_right(self.keyframes, number) - 1]
        if not keyframe <= self._at <= number:
            self._picture, self._at = Picture(), keyframe - 1
        for still in self.stills[self._at + 1 : number + 1]:
            self._picture.apply(still)
        self._at = number
        return self._picture

    def first_on(self, depth: int) -> int | None:
        return next((n for n in self.keyframes if self.stills[n].depth == depth), None)


class Ghost:
    """Where a run was, by the time that it had spent on each floor."""

    def __init__(self, stills: list[Still]) -> None:
        self._trails: defaultdict[int, list[tuple[int, Pos]]] = defaultdict(list)
        depth = steps = 0
        pos: Pos | None = None
        for still in stills:
            if still.size is not None:
                depth, pos = still.depth or 0, None
            steps, pos = steps if still.steps is None else still.steps, still.hero or pos
            if pos:
                self._trails[depth].append((steps, pos))

    def at(self, depth: int, steps: int) -> Pos | None:
        """Nowhere, once it has left the floor for good."""
        trail = self._trails.get(depth, [])
        place = bisect_right(trail, steps, key=lambda moment: moment[0])
        return trail[place - 1][1] if place and steps <= trail[-1][0] else None
