"""A run's frames put back together into the picture at any command."""

from bisect import bisect_right
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace
from rich.cells import cell_len

from game.storage.replays.frames import Look, ReplayFrame
from game.world.grid.masks import Codes

_UNKNOWN = Look(" ", 0, 0, opaque=True)


class Picture:
    """``frame`` has every field that can be kept. Nothing in it is trusted to make sense."""

    def __init__(self) -> None:
        self.frame = ReplayFrame()
        self.looks = [_UNKNOWN]
        self.tiles: Codes = np.zeros((0, 0), np.uint16)

    def apply(self, frame: ReplayFrame) -> None:
        if frame.size is not None:
            self.frame, self.looks = ReplayFrame(), [_UNKNOWN]
            self.tiles = np.zeros(frame.size, np.uint16)
        self.looks += map(_drawable, frame.looks)
        at = 0
        for gap, code in zip(frame.tiles[::2], frame.tiles[1::2], strict=False):
            if (at := at + gap) < self.tiles.size and code < len(self.looks):
                self.tiles.flat[at] = code
        given: dict[str, Any] = {k: v for k, v in asdict(frame).items() if v is not None}
        self.frame = replace(self.frame, **given)

    def look(self, code: int) -> Look:
        return self.looks[code] if code < len(self.looks) else _UNKNOWN

    def rows(self) -> list[str]:
        """The map as text, with all that stands on it."""
        glyphs = [[self.looks[code].glyph for code in row] for row in self.tiles.T.tolist()]
        figures = (*(self.frame.things or ()), *(self.frame.others or ()))
        marks = [((f.x, f.y), self.look(f.look).glyph) for f in figures]
        for (x, y), glyph in marks + ([(self.frame.hero, "@")] if self.frame.hero else []):
            if y < len(glyphs) and x < len(glyphs[y]):
                glyphs[y][x] = glyph
        return ["".join(row).rstrip() for row in glyphs]


def _drawable(look: Look) -> Look:
    fits = len(look.glyph) == 1 and look.glyph.isprintable() and cell_len(look.glyph) == 1
    return look if fits else replace(look, glyph="?")


class Playback:
    """Frame 0 is from before the first command."""

    def __init__(self, frames: list[ReplayFrame]) -> None:
        self.frames = frames
        self.keyframes = [n for n, frame in enumerate(frames) if frame.size is not None or not n]
        self._picture, self._at = Picture(), -1

    def picture(self, number: int) -> Picture:
        """It is good until the next is asked for."""
        keyframe = self.keyframes[bisect_right(self.keyframes, number) - 1]
        if not keyframe <= self._at <= number:
            self._picture, self._at = Picture(), keyframe - 1
        for frame in self.frames[self._at + 1 : number + 1]:
            self._picture.apply(frame)
        self._at = number
        return self._picture

    def first_on(self, depth: int) -> int | None:
        return next((n for n in self.keyframes if self.frames[n].depth == depth), None)
