"""A frame in ASCII alone. On the map, hazards become ^ and what is solid stays bulky."""

import os
import sys
import unicodedata
from functools import lru_cache

from game.ui.toolkit.frame import Frame

_LOOKALIKES = {
    "^": "§∞≈≠∴▴≡♣∘╳¥○↑",
    "#": "▬╥▤■▲╬╫╪∩█▓▟▙▜▛▮",
    "0": "●♠◉◎Θ",
    "&": "ΩΨ",
    "}": "≋",
    "_": "□▯",
    "|": "±│▏╒┃",
    ";": "▒",
    ".": "·…▖∷",
    ",": "ˇ▄",
    '"': "░ⁿ▀“”„«»",
    "'": "‘’",
    "=": "▪°",
    "-": "÷─−–—⌐",
    "+": "†╭╮╰╯┴",
    "*": "♥☼‡•",
    "$": "¢£",
    "!": "¡ì",
    "(": "¤¦",
    "[": "ʃ",
    "?": "♪",
    "/": "⁄↗↙",
    "\\": "↘↖",
    ">": "→▸▶ø",
    "<": "←",
    "v": "↓",
    "x": "×",
    "H": "Π",
    " ": "\u00a0",
}
LOOKALIKE = {fancy: plain for plain, many in _LOOKALIKES.items() for fancy in many}


def speaks_unicode() -> bool:
    """Python writes UTF-8 even under the C locale, so the encoding alone does not tell."""
    kind = os.environ.get("LC_CTYPE")
    chosen = None if kind == "C.UTF-8" else kind  # Python puts that in the place of C.
    locale = os.environ.get("LC_ALL") or chosen or os.environ.get("LANG")
    if sys.flags.utf8_mode and locale in ("C", "POSIX"):
        return False
    return (sys.stdout.encoding or "").lower().startswith("utf")


@lru_cache(maxsize=1024)
def as_ascii(glyph: str) -> str:
    """One character for one cell. Accents are dropped."""
    bare = LOOKALIKE.get(glyph) or unicodedata.normalize("NFKD", glyph)[:1] or " "
    return bare if bare.isascii() else "?"


def asciify(frame: Frame) -> None:
    frame.rows = [[(as_ascii(glyph), ink) for glyph, ink in row] for row in frame.rows]
