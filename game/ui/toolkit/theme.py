"""The interface's colours. The map's come from the packs."""

from functools import lru_cache
from typing import NamedTuple

from game.text.log.tones import Tone

NIGHT = 0x0B0A10
SLATE = 0x181622
HIGHLIGHT = 0x3A3250
CHOSEN = 0x982834
CURSOR = 0xC8D8FF


class Ink(NamedTuple):
    fg: int
    bg: int = NIGHT
    bold: bool = False
    underline: bool = False
    dim: bool | None = None
    """For a terminal without colour. Unless it is given, dark inks are dim."""

    def on(self, bg: int) -> "Ink":
        return Ink(self.fg, bg, self.bold, self.underline, self.dim)

    def dimmed(self) -> "Ink":
        return Ink(mix(self.fg, 0x5A5668, 0.6), self.bg)


def channels(color: int) -> tuple[int, int, int]:
    return color >> 16, color >> 8 & 255, color & 255


def packed(red: float, green: float, blue: float) -> int:
    return min(255, int(red)) << 16 | min(255, int(green)) << 8 | min(255, int(blue))


@lru_cache(maxsize=4096)
def mix(a: int, b: int, share_of_b: float) -> int:
    pairs = zip(channels(a), channels(b), strict=True)
    return packed(*(x + (y - x) * share_of_b for x, y in pairs))


TEXT = Ink(0xD8D2C4)
BRIGHT = Ink(0xFFFFFF, bold=True)
FAINT = Ink(0x8F8AA0)
RULE = Ink(0x46405A)
KEY = Ink(0xFFC46B, bold=True)
TITLE = Ink(0xFFD9A0, bold=True)
GOOD = Ink(0x8FDF8F)
BAD = Ink(0xFF7A6E)
ALERT = Ink(0xFFB454)
GOLD = Ink(0xFFD75F)
STORY = Ink(0xA9C7EE)
STEEL = Ink(0x9FC0E0)
STRESS = Ink(0xE58BE0)
MARKED = 0xA03810
"""Behind a tile on which something is about to land."""

TRAIL = 0x584018
"""Behind the tiles that a runner or a fuse has still to cross."""

WARNING = Ink(0xFFE9A8, bold=True)

TONES = {
    Tone.PLAIN: TEXT,
    Tone.FAINT: FAINT,
    Tone.GOOD: GOOD,
    Tone.BAD: BAD,
    Tone.ALERT: ALERT,
    Tone.GOLD: GOLD,
    Tone.STORY: STORY,
}


def risk_ink(chance: float) -> Ink:
    steps = ((0.005, GOOD), (0.05, TEXT), (0.15, ALERT))
    return next((ink for limit, ink in steps if chance < limit), BAD)
