"""The tones in which the log shows its lines, and how much each line matters."""

from enum import IntEnum, StrEnum, auto


class Tone(StrEnum):
    PLAIN = "plain"
    FAINT = "faint"
    GOOD = "good"
    BAD = "bad"
    ALERT = "alert"
    GOLD = "gold"
    STORY = "story"


class Rank(IntEnum):
    """Which lines give way when the log is short of room."""

    MINOR = auto()
    NORMAL = auto()
    MAJOR = auto()
    VITAL = auto()
    """It never gives way, and stays on the screen for a few more moves."""
