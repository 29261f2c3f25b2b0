"""Making a hero, what one can carry, and growing (HERO, SLOT)."""

from functools import cache

from game.rules.dice import Die
from game.rules.rolls import Attribute

MOST_HD = 12
MOST_ATTRIBUTE = 8
BELONGINGS = range(10, 50)
XP_PER_MONSTER_HD = 25
STRESSED_AT = 2
DEATH_MONEY = 200
"""What each hireling's death takes off the score."""


def roll_attributes(die: Die) -> dict[Attribute, int]:
    """HERO-1."""
    return {attribute: die(3) for attribute in Attribute}


def roll_belongings(die: Die) -> list[int]:
    """Three different results of a d40: a d4 for the tens, a d10 for the units (HERO-1)."""
    rolled: list[int] = []
    while len(rolled) < 3:
        number = 10 * die(4) + die(10) % 10
        if number not in rolled:
            rolled.append(number)
    return rolled


def roll_gold(die: Die) -> int:
    """HERO-1."""
    return (die(6) + die(6)) * 5


def slots(strength: int) -> int:
    """SLOT-1."""
    return strength + 10


def purse_limit(hd: int) -> int:
    """SLOT-2."""
    return 50 * hd


def next_hd_cost(hd: int) -> int:
    """HERO-3."""
    return 1000 * hd


@cache
def xp_to_retire(hd: int) -> int:
    """What it costs to get from here to a thirteenth Hit Die (HERO-4)."""
    return sum(map(next_hd_cost, range(hd, MOST_HD + 1)))
