"""Following flags from what sets them to what reads them, without playing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from game.packs.definitions import Species, Stake, Terrain
from game.packs.effects import SetFlag
from game.packs.flags import FlagTest, Given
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
        elif isinstance(part, Response | Stake) and part.flag:
            yield f"{key}.flag", part.flag


class Wiring:
    """The counts that flags could come to, as more of a floor is reached.

    It is hopeful: whatever could set a flag is taken to do so, in the order that suits.
    """

    def __init__(self, terrains: Mapping[str, Terrain], monsters: Mapping[str, Species]) -> None:
        self._terrains, self._monsters = terrains, monsters
        self._counts: defaultdict[str, set[int]] = defaultdict(lambda: {0})
        self._waiting: list[tuple[Struct, SetFlag, bool]] = []
        """Each with the power that it is of, and whether that works only once."""
        self._met: set[str] = set()

    def could_hold(self, given: Given) -> bool:
        return all(any(map(test.passes, self._counts[test.flag])) for test in given)

    def assume(self, effects: Iterable[SetFlag], monsters: Iterable[str] = ()) -> None:
        """These may have come any number of times already, and those may be met."""
        self._met.update(monsters)
        for effect in effects:
            self._apply(effect, once=False)

    def reach(self, entries: Iterable[Struct]) -> None:
        """Each is one tile, creature or thing, so that two levers count twice."""
        for entry in entries:
            states, endless = self._states(entry)
            for state in states:
                self._add(state, endless=endless)
        while ready := [x for x in self._waiting if self._could_come(*x[:2])]:
            self._waiting = [x for x in self._waiting if x not in ready]
            for _, effect, once in ready:
                self._apply(effect, once=once)

    def _states(self, entry: Struct) -> tuple[list[Struct], bool]:
        """All that a tile becomes by being worked, and whether it comes round again."""
        if not isinstance(entry, Terrain):
            return [entry], False
        states = entry.states(self._terrains)
        results = [x.after(use) for x in states for use in x.fixtures if x.after(use) != x.id]
        results += [x.becomes for x in states if x.becomes and not x.use]
        return list(states), len(results) >= len(states)

    def _add(self, entry: Struct, *, endless: bool) -> None:
        if isinstance(entry, Species):
            self._met.add(entry.id)
        for _, power in parts_of(entry):
            spent = isinstance(entry, Terrain) and (isinstance(power, Fixture) or entry.once)
            again = endless or getattr(power, "again", False) or getattr(entry, "resets", 0)
            once = (spent and not again) or (isinstance(power, Cue) and power.once)
            for effect in (*getattr(power, "effects", ()), *getattr(power, "else_effects", ())):
                if isinstance(effect, SetFlag):
                    self._waiting.append((power, effect, once))
                elif (kind := getattr(effect, "monster", None)) and kind not in self._met:
                    self._add(self._monsters[kind], endless=True)

    def _apply(self, effect: SetFlag, *, once: bool) -> None:
        counts = self._counts[effect.flag]
        fresh = set(map(effect.applied, counts)) - counts
        while fresh:
            counts |= fresh
            fresh = set() if once else set(map(effect.applied, fresh)) - counts

    def _could_come(self, power: Struct, effect: SetFlag) -> bool:
        if not isinstance(power, Response):
            return self.could_hold((*getattr(power, "given", ()), *effect.given))
        unchanged = power.on is Occasion.FLAG and self._counts[power.flag or ""] == {0}
        unmet = isinstance(power, Cue) and power.monster and power.monster not in self._met
        return not (unchanged or unmet) and self.could_hold((*power.given, *effect.given))
