"""Following flags from what sets them to what reads them, without playing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from game.packs.definitions import Terrain
from game.packs.effects import SetFlag
from game.packs.flags import MOST_FLAG, FlagTest, Given
from game.packs.occasions import Occasion
from game.packs.powers import Cue, Fixture, Response


def parts_of(value: Any, path: str = "") -> Iterator[tuple[str, Struct]]:
    """Every table within an entry, with its key."""
    if isinstance(value, Struct):
        yield path, value
        for key in value.__struct_fields__:
            yield from parts_of(getattr(value, key), f"{path}.{key}".lstrip("."))
    elif isinstance(value, tuple):
        for n, part in enumerate(value, 1):
            yield from parts_of(part, f"{path}[{n}]")


def flags_set(entry: Struct) -> Iterator[tuple[str, SetFlag]]:
    return ((key, part) for key, part in parts_of(entry) if isinstance(part, SetFlag))


def flags_read(entry: Struct) -> Iterator[tuple[str, str]]:
    """Each key that asks for a flag, with the flag's name."""
    for key, part in parts_of(entry):
        if isinstance(part, FlagTest):
            yield key, part.flag
        elif isinstance(part, Response) and part.flag:
            yield f"{key}.flag", part.flag


class Wiring:
    """The counts that flags could come to, as more of a floor is reached.

    It is hopeful: whatever could set a flag is taken to do so, in the order that suits.
    """

    def __init__(self, anywhere: Iterable[Struct]) -> None:
        """``anywhere`` are entries whose effects need nothing to be reached first."""
        self._counts: defaultdict[str, set[int]] = defaultdict(lambda: {0})
        self._waiting: list[tuple[Struct, SetFlag]] = []
        self.reach(anywhere)

    def could_hold(self, given: Given) -> bool:
        return all(any(map(test.passes, self._counts[test.flag])) for test in given)

    def assume(self, effects: Iterable[SetFlag]) -> None:
        """These may have come any number of times already."""
        for effect in effects:
            self._apply(effect, MOST_FLAG)

    def reach(self, entries: Iterable[Struct]) -> None:
        """Each is one tile, creature or thing, so that two levers count twice."""
        for entry in entries:
            for _, part in parts_of(entry):
                for effect in getattr(part, "effects", ()):
                    if isinstance(effect, SetFlag):
                        self._waiting.append((entry if _is_spent(entry, part) else part, effect))
        while ready := [pair for pair in self._waiting if self._could_come(*pair)]:
            self._waiting = [pair for pair in self._waiting if pair not in ready]
            for source, effect in ready:
                once = isinstance(source, Terrain) or (isinstance(source, Cue) and source.once)
                self._apply(effect, 1 if once else MOST_FLAG)

    def _apply(self, effect: SetFlag, times: int) -> None:
        counts = self._counts[effect.flag]
        for _ in range(times if effect.by else 1):
            counts |= set(map(effect.applied, counts))

    def _could_come(self, source: Struct, effect: SetFlag) -> bool:
        if not isinstance(source, Response):
            return self.could_hold(effect.given)
        unchanged = source.on is Occasion.FLAG and self._counts[source.flag or ""] == {0}
        return not unchanged and self.could_hold((*source.given, *effect.given))


def _is_spent(entry: Struct, power: Struct) -> bool:
    """Whether it is a tile's, and works once."""
    return isinstance(entry, Terrain) and (isinstance(power, Fixture) or entry.once)
