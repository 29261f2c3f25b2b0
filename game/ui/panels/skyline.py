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


def paint_skyline(frame: Frame, area: Rect) -> int:
    """Returns the rows that it took."""
    rows = [[(glyph, _INKS.get(glyph, _STONE)) for glyph in row[: area.width]] for row in _SKYLINE]
    frame.lines(area, rows)
    return len(rows) + 1
