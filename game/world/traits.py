"""What a creature's conditions come to, taken together."""

from typing import Any, Self

from game.packs.definitions import Condition

_GREATEST_COUNTS = ("light", "senses")


class Traits(Condition, frozen=True, kw_only=True):
    """A flag is set if any condition has it, and modifiers are summed."""

    conditions: list[Condition]

    @classmethod
    def of(cls, conditions: list[Condition]) -> Self:
        values: dict[str, Any] = {}
        for name in Condition.__struct_fields__:
            parts = [getattr(condition, name) for condition in conditions]
            if parts and isinstance(parts[0], int):
                greatest = isinstance(parts[0], bool) or name in _GREATEST_COUNTS
                values[name] = max(parts) if greatest else sum(parts)
        each_round = tuple(effect for condition in conditions for effect in condition.each_round)
        return cls(id="", name="", conditions=conditions, each_round=each_round, **values)
