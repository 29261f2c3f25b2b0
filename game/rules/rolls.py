"""The d20 roll, its Buffs and Breaks, and pushing (ROLL)."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from game.rules.dice import Die, Distribution

TARGET = 16


class Attribute(StrEnum):
    STR = "str"
    DEX = "dex"
    WIL = "wil"


STR, DEX, WIL = Attribute


class Check(StrEnum):
    """What a roll is for, so that a condition can be a Buff or a Break on it."""

    MELEE = "melee"
    SHOT = "shot"
    DODGE = "dodge"
    SAVE = "save"
    MAGIC_SAVE = "magic-save"
    CAST = "cast"
    SNEAK = "sneak"
    TALK = "talk"
    FORCE = "force"
    PICK = "pick"
    DASH = "dash"


class Handicap(StrEnum):
    """The Breaks that are our rulings, and that a condition can do away with (HEIR-2)."""

    CROWDED = "crowded"
    FLANKED = "flanked"
    PRESSED = "pressed"
    BULK = "bulk"
    HOSTILE = "hostile"
    BLOODSHED = "bloodshed"
    COMPANY = "company"
    CLATTER = "clatter"
    HASTE = "haste"


class Edge(Struct, frozen=True, omit_defaults=True):
    """A roll's Buffs and Breaks, each named by its reason (ROLL-6)."""

    buffs: tuple[str, ...] = ()
    breaks: tuple[str, ...] = ()
    pushes: int = 0

    @property
    def net(self) -> int:
        """Buffs and Breaks cancel one for one, and a push is a Buff (ROLL-3, ROLL-5)."""
        return len(self.buffs) + self.pushes - len(self.breaks)

    def pushed(self, pushes: int) -> "Edge":
        return Edge(self.buffs, self.breaks, pushes)


NO_EDGE = Edge()


class Roll(Struct, frozen=True, omit_defaults=True):
    natural: int
    score: int
    edge: Edge = NO_EDGE
    d6s: tuple[int, ...] = ()

    @property
    def swing(self) -> int:
        """Only the highest d6 counts (ROLL-3)."""
        highest = max(self.d6s, default=0)
        return highest if self.edge.net > 0 else -highest

    @property
    def total(self) -> int:
        return self.natural + self.score + self.swing

    @property
    def succeeds(self) -> bool:
        """ROLL-1."""
        return self.total >= TARGET


def roll(d20: Die, d6: Die, score: int, edge: Edge = NO_EDGE) -> Roll:
    return Roll(d20(20), score, edge, tuple(d6(6) for _ in range(abs(edge.net))))


def starter_wins(starter_total: int, other_total: int) -> bool:
    """In an opposed roll the higher wins, and a tie goes to whoever started it (ROLL-2)."""
    return starter_total >= other_total


@cache
def swings(net: int) -> Distribution:
    """The distribution of what ``net`` Buffs (or Breaks, if negative) add to a roll."""
    if net == 0:
        return ((0, 1.0),)
    dice, sign = abs(net), 1 if net > 0 else -1
    return tuple((sign * n, (n**dice - (n - 1) ** dice) / 6**dice) for n in range(1, 7))


@cache
def success_chance(score: int, net: int = 0) -> float:
    return sum(p * min(20, max(0, 21 - TARGET + score + swing)) / 20 for swing, p in swings(net))


@cache
def opposed_chance(lead: int, net: int = 0) -> float:
    """The chance of winning an opposed roll that one starts with a score ``lead`` higher."""
    faces = range(1, 21)
    return (
        sum(
            p * sum(starter_wins(ours + lead + swing, theirs) for ours in faces for theirs in faces)
            for swing, p in swings(net)
        )
        / 400
    )


class StandingOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """How the hero pushes the rolls that others force on them (ROLL-5)."""

    pushes: int = 1
    above_percent: int = 5
    """The risk of death above which a roll is pushed."""
    keep_free: int = 0
    """The slots that are never filled by it."""
    harmless: bool = False
    """Whether it covers sneaking, and saves that cannot kill, too."""

    def pushes_for(self, risk_of_death: float, free_slots: int) -> int:
        # Rounded, so that a risk of exactly the threshold is not put above it by float error.
        if round(risk_of_death * 100, 9) <= self.above_percent:
            return 0
        return self._affordable(free_slots)

    def harmless_pushes(self, free_slots: int) -> int:
        return self._affordable(free_slots) if self.harmless else 0

    def _affordable(self, free_slots: int) -> int:
        return max(0, min(self.pushes, free_slots - self.keep_free))
