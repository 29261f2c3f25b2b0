"""What every kind of entry is made from."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.packs.fields import (
    Depths,
    ItemId,
    ModeId,
    MonsterId,
    Name,
    Positive,
    Prose,
    RegionId,
)

GREY = 0xC8C8C8
FIRELIGHT = 0xFFD9A0
NOT_EMPTY = Meta(min_length=1)


class PackHeader(Struct, frozen=True, kw_only=True):
    """The ``[pack]`` table."""

    id: Name | None = None
    name: Name | None = None
    description: Prose = ""
    author: Prose = ""
    version: Prose = ""
    licence: Prose = ""
    url: Prose = ""
    adventure: Name | None = None
    requires: tuple[Name, ...] = ()


class Definition(Struct, frozen=True, kw_only=True):
    id: str
    name: Name
    description: Prose = ""
    only_in: ModeId | None = None


class Spawning(Definition, frozen=True, kw_only=True):
    """Something that floors are stocked with. Without a ``depth`` it must be asked for by name."""

    depth: Depths | None = None
    regions: tuple[RegionId, ...] = ()
    weight: Positive = 10

    def turns_up(self, depth: int, region: str) -> bool:
        if self.depth is None or (self.regions and region not in self.regions):
            return False
        return self.depth[0] <= depth <= self.depth[1]


class Row(Struct, frozen=True, kw_only=True):
    monster: MonsterId | None = None
    item: ItemId | None = None
    weight: Positive = 10


class Table(Spawning, frozen=True, kw_only=True):
    """Its rows join what floors are stocked with, wherever the table itself turns up."""

    name: Name = "table"
    rows: Annotated[tuple[Row, ...], NOT_EMPTY]


class RuleTag(StrEnum):
    """The tags that a rule gives or looks for. Any other means what a pack makes it."""

    DISGUISE = "disguise"
    """A hero who has it from a condition has a story to bluff with."""
    DOOR = "door"
    FEARSOME = "fearsome"
    """A hero who has it from a condition has an edge to threaten with."""
    FLAME = "flame"
    """A light with it is an open flame, which cows some monsters."""
    FOOD = "food"
    """Beasts can be fed with it."""
    FRAGILE = "fragile"
    """A Wound to its carrier may crack it (LOOT-1)."""
    GAP = "gap"
    """It cannot be walked on, but can be dashed over (STAKE-4)."""
    GROUND = "ground"
    """Bare floor, which effects lay their terrain on."""
    HERO = "hero"
    KEY = "key"
    LIT = "lit"
    """Whoever stands in light has it."""
    NAMED = "named"
    """Every monster with a ``bargain`` has it."""
    NOISY = "noisy"
    """It spoils sneaking, and as treasure it draws monsters."""
    PICKS = "picks"
    """It picks locks."""
    SILVER = "silver"
    """It wounds the ghostly."""
    STRESSED = "stressed"
    """The hero has it with enough Stress."""
    TRAP = "trap"
    """A monster that it catches counts as outwitted."""
    UNAWARE = "unaware"
    """A monster has it while it has not noticed the party, or cannot see the hero at all."""
    UNLIT = "unlit"
