"""Reactions, morale, pace and pay (NPC, FIGHT-8)."""

from enum import StrEnum

from game.rules.dice import sums

MOST_SKILL = 14
HIRELING_SLOTS = 10
MOST_LOYALTY = 3
DEVOTED_AT, QUITS_AT = 2, -3
"""Loyalties (NPC-8)."""
MOST_STANDING = 8
MOST_SHAKEN = 3
RATTLED_AT = 2
OUTRIGHT = 5
"""Talk that is won by this much is won outright, and by less only in part (WITS-1)."""
HANGING_BACK = 3
"""Hirelings stop fighting for a hero who has done nothing for this many goes (NPC-7)."""


class Reaction(StrEnum):
    HOSTILE = "hostile"
    UNFRIENDLY = "unfriendly"
    INDIFFERENT = "indifferent"
    FRIENDLY = "friendly"
    HELPFUL = "helpful"


def reaction(total: int) -> Reaction:
    """The reaction for 2d6 and its shifts (NPC-2)."""
    for highest, result in zip((3, 5, 8, 10), Reaction, strict=False):
        if total <= highest:
            return result
    return Reaction.HELPFUL


def standing_shift(standing: int) -> int:
    """Every two points of standing with a faction, either way, are one on its reactions (NPC-2)."""
    return int(standing / 2)


def soured(before: Reaction) -> Reaction:
    """One step nearer to hostile."""
    ladder = list(Reaction)
    return ladder[max(0, ladder.index(before) - 1)]


def sweetened(before: Reaction) -> Reaction:
    """One step nearer to helpful."""
    ladder = list(Reaction)
    return ladder[min(len(ladder) - 1, ladder.index(before) + 1)]


class Ruse(StrEnum):
    """The ways to outwit a monster, which pay as defeating it does (HERO-2)."""

    TALKED = "talked"
    BRIBED = "bribed"
    CHARMED = "charmed"
    TRAPPED = "trapped"
    SHUT_IN = "shut-in"
    ROBBED = "robbed"
    FEUD = "feud"
    BARGAINED = "bargained"


class Topic(StrEnum):
    HAIL = "hail"
    WAY = "way"
    RUMOUR = "rumour"
    TOLL = "toll"
    BRIBE = "bribe"
    BLUFF = "bluff"
    THREATEN = "threaten"
    FEED = "feed"
    RECRUIT = "recruit"
    FAVOUR = "favour"
    GIFT = "gift"
    BARGAIN = "bargain"
    FREE = "free"
    SWAP = "swap"
    ROB = "rob"


class Pretext(StrEnum):
    """What a bluff can rest on (WITS-4)."""

    DISGUISE = "disguise"
    TOKEN = "token"
    NAME = "name"
    OVERHEARD = "overheard"


class Shock(StrEnum):
    """What calls for a morale roll, once each (FIGHT-8)."""

    LEADER_FELL = "leader-fell"
    HALF_DOWN = "half-down"
    FIRST_WOUND = "first-wound"
    OUTMATCHED = "outmatched"
    FEAR = "fear"
    THREAT = "threat"
    ABANDONED = "abandoned"
    LAST_LEGS = "last-legs"
    RATTLED = "rattled"


def morale_breaks(total: int, morale: int) -> bool:
    """FIGHT-8."""
    return total > morale


def breaking_chance(morale: int, added: int = 0) -> float:
    return sum(p for total, p in sums(2, 6) if morale_breaks(total + added, morale))


def outmatched(our_hd: list[int], their_hd: list[int]) -> bool:
    """A far stronger party has four times the Hit Dice, counting vermin as one (FIGHT-8)."""
    return sum(max(1, hd) for hd in their_hd) >= 4 * sum(max(1, hd) for hd in our_hd)


class Speed(StrEnum):
    """FIGHT-1: the slow get a move or an action, and the fast move two tiles."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"

    @property
    def steps_before_acting(self) -> int:
        return _STEPS_BEFORE_ACTING[self]

    @property
    def steps_in_a_round(self) -> int:
        return max(1, 2 * self.steps_before_acting)


_STEPS_BEFORE_ACTING = {Speed.SLOW: 0, Speed.NORMAL: 1, Speed.FAST: 2}


def daily_wage(skill: int) -> int:
    """NPC-4."""
    return skill


def half_share(treasure: int, fighters: int) -> int:
    """What each fighter gets when the hero has one share (NPC-4)."""
    return treasure // (2 + fighters)
