"""What an ink becomes on a terminal with fewer colours, or for a colour-blind player."""

import colorsys
import os
from functools import cache
from typing import NamedTuple

from rich.color import Color
from rich.console import Console
from rich.style import Style

from game.storage.settings import Palette
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Ink, channels, packed

_LEVELS = (0, 95, 135, 175, 215, 255)
_XTERM = {
    **{16 + n: packed(_LEVELS[n // 36], _LEVELS[n // 6 % 6], _LEVELS[n % 6]) for n in range(216)},
    **{232 + n: (8 + 10 * n) * 0x010101 for n in range(24)},
}
_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
_BRIGHT = 8
_HUE_SLACK = 18
"""In degrees. With more, torchlit stone turns pink."""
_HUES = ((18, _RED), (70, _YELLOW), (160, _GREEN), (205, _CYAN), (262, _BLUE), (330, _MAGENTA))
"""The degree at which each ends."""
_PICKED_OUT = {theme.HIGHLIGHT: _BLUE, theme.CHOSEN: _RED, theme.CURSOR: _WHITE}
_COLOR_BLIND = {
    theme.GOOD.fg: 0x56B4FF,
    theme.BAD.fg: 0xFF6A10,
    theme.ALERT.fg: 0xFFF070,
    theme.STORY.fg: 0xC0C4D0,
    theme.CHOSEN: 0x3050B0,
}
"""Blue against orange, in the place of green against red."""
_TEXT_16 = {
    theme.STORY.fg: _CYAN,
    theme.STEEL.fg: _CYAN,
    theme.ALERT.fg: _YELLOW,
    _COLOR_BLIND[theme.BAD.fg]: _RED + _BRIGHT,
    _COLOR_BLIND[theme.GOOD.fg]: _BLUE + _BRIGHT,
}


def detected() -> Palette:
    if os.environ.get("NO_COLOR"):
        return Palette.NONE
    system = Console(force_terminal=True).color_system or ""
    return {"truecolor": Palette.TRUECOLOR, "256": Palette.C256}.get(system, Palette.C16)


class Scheme(NamedTuple):
    palette: Palette
    color_blind: bool = False

    def style(self, ink: Ink) -> Style:
        plain = Style(bold=ink.bold, underline=ink.underline)
        if self.palette is Palette.NONE:
            picked_out = ink.bg in _PICKED_OUT
            dark = max(channels(ink.fg)) < 170 and not ink.bold
            dim = (dark if ink.dim is None else ink.dim) and not picked_out
            return plain + Style(reverse=picked_out, dim=dim)
        fg, bg = map(for_color_blind, ink[:2]) if self.color_blind else ink[:2]
        if self.palette is Palette.TRUECOLOR:
            colors = [Color.from_rgb(*channels(color)) for color in (fg, bg)]
        else:
            numbers = _of_256(fg, bg) if self.palette is Palette.C256 else _of_16(fg, ink.bg)
            colors = [Color.from_ansi(number) for number in numbers]
        return plain + Style(color=colors[0], bgcolor=colors[1])


def for_color_blind(color: int) -> int:
    """Greens gain blue, so that they part from the reds and browns."""
    red, green, blue = channels(color)
    excess = max(0, green - red)
    shifted = packed(red, green - excess * 0.25, max(blue, min(green * 1.15, blue + 2 * excess)))
    return _COLOR_BLIND.get(color, shifted)


def _of_256(fg: int, bg: int) -> tuple[int, int]:
    """The ink is lightened until it shows."""
    paper = _nearest(bg)
    inks = (_nearest(theme.mix(fg, 0xFFFFFF, fifths / 5)) for fifths in range(6))
    return next((ink for ink in inks if ink != paper), _nearest(0)), paper


@cache
def _nearest(color: int) -> int:
    """Brightness counts most: the cube has no dark colours, and a grey is then the better match."""

    def parts(color: int) -> tuple[float, float, float]:
        red, green, blue = channels(color)
        light = 0.3 * red + 0.55 * green + 0.15 * blue
        return 1.6 * light, red - light, 0.8 * (blue - light)

    def alike(other: int) -> bool:
        (hue, _, _), (other_hue, other_saturation, _) = _hsv(color), _hsv(other)
        return not other_saturation or abs((hue - other_hue + 180) % 360 - 180) <= _HUE_SLACK

    ours = parts(color)
    return min(
        (number for number, other in _XTERM.items() if alike(other)),
        key=lambda n: sum((a - b) ** 2 for a, b in zip(ours, parts(_XTERM[n]), strict=True)),
    )


def _hsv(color: int) -> tuple[float, float, float]:
    """The hue is in degrees."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in channels(color)))
    return 360 * hue, saturation, value


def _of_16(fg: int, drawn_bg: int) -> tuple[int, int]:
    """By hue, since the nearest colour would make the whole dim map black."""
    paper = _PICKED_OUT.get(drawn_bg, _BLACK)
    if paper == _WHITE:
        return _BLACK, paper
    ink = _TEXT_16.get(fg, _by_hue(fg))
    if paper != _BLACK and ink % _BRIGHT in (paper, _BLACK):
        ink = _WHITE + _BRIGHT * (ink != _BLACK + _BRIGHT)
    return ink, paper


def _by_hue(color: int) -> int:
    hue, saturation, value = _hsv(color)
    number = next((number for end, number in _HUES if hue < end), _RED)
    cold = number in (_CYAN, _BLUE, _MAGENTA)
    if value < (0.5 if cold else 0.2) or (cold and saturation < 0.33 and value < 0.66):
        return _BLACK + _BRIGHT
    if saturation < 0.22:
        return _WHITE + _BRIGHT * (value > 0.92)
    if value < 0.5 and number == _RED and saturation < 0.8:  # Brown, at the edge of the light.
        return _YELLOW
    return number + _BRIGHT * (value > 0.85 or number == _BLUE)
