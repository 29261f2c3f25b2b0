"""What a creature's conditions come to, taken together."""

from typing import Any, Self

from game.packs.definitions import Condition
from game.packs.definitions.conditions import PASSIVES


class Traits(Condition, frozen=True, kw_only=True):
    """A switch is on if any condition has it, numbers are summed, and lists are joined."""

    conditions: list[Condition]

    @classmethod
    def of(cls, layers: list[Condition]) -> Self:
        """One that has been stacked is given that many times."""
        conditions = list({condition.id: condition for condition in layers}.values())
        values: dict[str, Any] = {}
        for key, passive in PASSIVES.items():
            parts = [getattr(condition, key) for condition in layers]
            if parts and isinstance(parts[0], tuple):
                values[key] = tuple(x for condition in conditions for x in getattr(condition, key))
            elif key == "shape":
                values[key] = next(filter(None, parts), None)
            elif parts:
                summed = passive.adds_up and not isinstance(parts[0], bool)
                values[key] = sum(parts) if summed else max(parts)
        return cls(id="", name="", conditions=conditions, **values)
