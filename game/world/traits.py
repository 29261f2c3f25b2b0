"""What a creature's conditions come to, taken together."""

from typing import Any, Self

from game.packs.definitions import Condition

_GREATEST_COUNTS = ("light", "senses")
_JOINED = (
    "each_round", "abilities", "tags", "immune", "resists", "weak_to", "ignores", "preys_on",
)  # fmt: skip


class Traits(Condition, frozen=True, kw_only=True):
    """A flag is set if any condition has it, modifiers are summed, and lists are joined."""

    conditions: list[Condition]

    @classmethod
    def of(cls, layers: list[Condition]) -> Self:
        """One that has been stacked is given that many times."""
        conditions = list({condition.id: condition for condition in layers}.values())
        values: dict[str, Any] = {}
        for name in Condition.__struct_fields__:
            parts = [getattr(condition, name) for condition in layers]
            if name in _JOINED:
                values[name] = tuple(
                    x for condition in conditions for x in getattr(condition, name)
                )
            elif parts and isinstance(parts[0], int):
                greatest = isinstance(parts[0], bool) or name in _GREATEST_COUNTS
                values[name] = max(parts) if greatest else sum(parts)
        return cls(id="", name="", conditions=conditions, **values)
