"""The tones in which the log shows its lines."""

from enum import StrEnum


class Tone(StrEnum):
    PLAIN = "plain"
    FAINT = "faint"
    GOOD = "good"
    BAD = "bad"
    ALERT = "alert"
    GOLD = "gold"
    STORY = "story"
