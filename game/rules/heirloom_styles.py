"""The five ways to play that the first heirlooms stand for (HEIR-1)."""

from enum import StrEnum

from game.rules.rolls import Attribute

MOST_HEIRLOOMS = 3


class Style(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    CASTER = "caster"
    SNEAK = "sneak"
    TALKER = "talker"

    @property
    def attribute(self) -> Attribute:
        """The one that it leans on."""
        if self is Style.MELEE:
            return Attribute.STR
        return Attribute.DEX if self in (Style.RANGED, Style.SNEAK) else Attribute.WIL
