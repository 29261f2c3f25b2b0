"""Words for whom the game master brings on, and where."""

from enum import StrEnum


class Band(StrEnum):
    """How a group is chosen from those that suit a floor."""

    ANY = "any"
    STRONG = "strong"
    WEAK = "weak"
    FOLK = "folk"
    BEAST = "beast"
    FEUDING = "feuding"
    """One that has an enemy there."""
    ENEMY = "enemy"
    """One that is at feud with the band before it."""


class Where(StrEnum):
    HERO = "hero"
    WAY_HOME = "way-home"
    WAY_ON = "way-on"
