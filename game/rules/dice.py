"""Dice expressions such as ``2d6+1`` and ``X+1``, and their exact distributions."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Self

from msgspec import Struct

Die = Callable[[int], int]
"""Rolls one die with the given number of sides."""

Distribution = tuple[tuple[int, float], ...]
"""Each possible value with its chance."""

MOST_DICE = 30
MOST_SIDES = 100

_TERM = r"(?:(?:x|\d{0,4})d\d{1,4}|\d{0,4}x|\d{1,6})"
_EXPRESSION = re.compile(rf"\s*{_TERM}(?:\s*[+-]\s*{_TERM}){{0,2}}\s*")


class Dice(Struct, frozen=True):
    """``count`` dice of ``sides``, plus ``bonus``, plus ``x`` times a spell's X."""

    count: int = 0
    sides: int = 0
    bonus: int = 0
    x: int = 0
    each_x: bool = False
    """Whether there are X times as many dice, as in ``Xd6``."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read an expression with at most one kind of die, or raise ValueError."""
        if not _EXPRESSION.fullmatch(text.lower()):
            raise ValueError(text)
        count = sides = bonus = x = 0
        each_x = False
        for sign, term in re.findall(rf"([+-]?)\s*({_TERM})", text.lower()):
            factor = -1 if sign == "-" else 1
            if term.endswith("x"):
                x += factor * int(term[:-1] or 1)
            elif "d" not in term:
                bonus += factor * int(term)
            else:
                many, faces = term.split("d")
                if count or factor < 0:
                    raise ValueError(text)
                each_x = many == "x"
                count, sides = int(many.strip("x") or 1), int(faces)
                if not (1 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
                    raise ValueError(text)
        return cls(count, sides, bonus, x, each_x)

    def _dice(self, x: int) -> int:
        return self.count * x if self.each_x else self.count

    def roll(self, die: Die, x: int = 0) -> int:
        return max(0, sum(die(self.sides) for _ in range(self._dice(x))) + self.bonus + self.x * x)

    def distribution(self, x: int = 0) -> Distribution:
        flat = self.bonus + self.x * x
        return tuple((max(0, total + flat), p) for total, p in sums(self._dice(x), self.sides))

    def mean(self, x: int = 0) -> float:
        return self._dice(x) * (self.sides + 1) / 2 + self.bonus + self.x * x

    def highest_at(self, x: int) -> int:
        return self._dice(x) * self.sides + self.bonus + self.x * x

    @property
    def highest(self) -> int:
        """Outside a spell, where X is 0."""
        return self.highest_at(0)

    @property
    def uses_x(self) -> bool:
        return bool(self.x) or self.each_x

    def __str__(self) -> str:
        terms = [f"{'X' if self.each_x else self.count}d{self.sides}"] if self.count else []
        terms += [{1: "X", -1: "-X"}.get(self.x, f"{self.x}X")] if self.x else []
        if self.bonus or not terms:
            terms.append(str(self.bonus))
        return "+".join(terms).replace("+-", "-")


@cache
def sums(count: int, sides: int) -> Distribution:
    """The distribution of the sum of ``count`` dice."""
    if count == 0:
        return ((0, 1.0),)
    chances: dict[int, float] = defaultdict(float)
    for total, p in sums(count - 1, sides):
        for face in range(1, sides + 1):
            chances[total + face] += p / sides
    return tuple(chances.items())
