"""Units of time (TIME). The clock counts steps, which are half a round."""

from enum import StrEnum

STEP = 1
ROUND = 2 * STEP
TURN = 60 * ROUND
WATCH = 24 * TURN
DAY = 6 * WATCH

SECONDS_PER_STEP = 5
TURN_MINUTES = TURN * SECONDS_PER_STEP // 60


def day_of(clock: int) -> int:
    return clock // DAY + 1


def time_of_day(clock: int) -> tuple[int, int]:
    """The hour and the minute."""
    return divmod(clock % DAY * SECONDS_PER_STEP // 60, 60)


def brings_encounter(d6: int) -> bool:
    """TIME-2."""
    return d6 == 1


class Pace(StrEnum):
    """TIME-4."""

    CARE = "care"
    HASTE = "haste"
