"""The village at dawn, for terminals with room for it."""

from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.theme import Ink

_SKYLINE = r"""
      .              *                 .        _o_       .
            (                 )                /_|_\
       ___  _)_      /\     _(__    .         /  |  \    *
      /___\/___\    /  \   /____\  ___       /\  |  /\
      |▪ ▪||  ▪|    |▪▪|   | ▪ ▪| /___\     /  \ | /  \
  ____|_∩_||∩__|____|_∩|___|_∩__|_|▪_∩|____/____▓▓▓____\____
""".strip("\n").splitlines()
_INKS = {"▪": Ink(0xFFC46B), "*": Ink(0xA9C7EE), ".": Ink(0x8F8AA0), "▓": Ink(0x46405A)}
_STONE = Ink(0x7A7290)
SKYLINE_ROWS = len(_SKYLINE) + 1
_WINDOWS = [(x, y) for y, row in enumerate(_SKYLINE) for x, sign in enumerate(row) if sign == "▪"]


def paint_skyline(frame: Frame, area: Rect, lights: int) -> int:
    """``lights`` is the percentage of its windows that are lit. Returns the rows that it took."""
    dark = sorted(_WINDOWS, reverse=True)[: len(_WINDOWS) * (100 - lights) // 100]
    rows = [
        [(" " if (x, y) in dark else sign, _INKS.get(sign, _STONE)) for x, sign in enumerate(row)]
        for y, row in enumerate(_SKYLINE)
    ]
    frame.lines(area, (row[: area.width] for row in rows))
    return SKYLINE_ROWS
