"""Where chance comes from: streams for building a world, keyed dice for playing in it.

Only ``hashlib`` and ``random.random()`` are used, because nothing else is promised to give the
same numbers in every Python version and process.
"""

import hashlib
import random
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from game.rules.dice import Die

T = TypeVar("T")


def canonical_seed(seed: str) -> str:
    """A seed ignores case and outer spaces."""
    return unicodedata.normalize("NFC", seed.strip().casefold())


def _number(*parts: object) -> int:
    key = "\x1f".join(map(str, parts)).encode()
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest())


class Stream:
    """A sequence of choices fixed by a seed and a name, whatever other streams do."""

    def __init__(self, seed: str, *name: object) -> None:
        self._next = random.Random(_number(seed, *name)).random

    def die(self, sides: int) -> int:
        return int(self._next() * sides) + 1

    def between(self, low: int, high: int) -> int:
        return low + self.die(high - low + 1) - 1

    def percent(self, chance: int) -> bool:
        return self.die(100) <= chance

    def choice(self, options: Sequence[T]) -> T:
        return options[self.die(len(options)) - 1]

    def weighted(self, options: Sequence[T], weight: Callable[[T], int]) -> T:
        tickets = [option for option in options for _ in range(weight(option))]
        return self.choice(tickets)

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self._next())


class DiceSource(Protocol):
    """Hands out the dice of play."""

    def die(self, purpose: str, roller: str) -> Die: ...


class KeyedDice:
    """A sequence for each purpose and roller, so that waiting cannot burn a bad roll.

    ``rolled`` counts the dice used from each sequence. It belongs to the saved state.
    """

    def __init__(self, seed: str, rolled: dict[str, int]) -> None:
        self._seed = seed
        self._rolled = rolled

    def die(self, purpose: str, roller: str) -> Die:
        key = f"{purpose}/{roller}"

        def roll(sides: int) -> int:
            self._rolled[key] = count = self._rolled.get(key, 0) + 1
            return _number(self._seed, key, count) % sides + 1

        return roll
