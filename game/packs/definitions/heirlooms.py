"""Heirlooms (HEIR-1)."""

from game.packs.definitions.items import Gear
from game.packs.fields import Color, Glyph, Name, Prose, SpellId
from game.rules.heirloom_styles import Style


class Heirloom(Gear, frozen=True, kw_only=True):
    """An item that is only ever had by choosing it. One with a ``style`` can be chosen first."""

    family: Name
    style: Style | None = None
    knack: Prose = ""
    teaches: tuple[SpellId, ...] = ()
    glyph: Glyph = "&"
    color: Color = 0xE8B0FF
    magic: bool = True
