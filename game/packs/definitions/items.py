"""Items and treasure."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from game.packs.definitions.base import GREY, RuleTag, Spawning
from game.packs.fields import (
    Color,
    ConditionId,
    DamageType,
    FactionId,
    Glyph,
    Gold,
    ItemId,
    Positive,
    Small,
    Tag,
    Tiles,
)
from game.packs.powers import Ability, ItemUse, Power


class ItemKind(StrEnum):
    WEAPON = "weapon"
    ARMOR = "armor"
    SHIELD = "shield"
    AMMO = "ammo"
    LIGHT = "light"
    SUPPLY = "supply"
    TOOL = "tool"
    SCROLL = "scroll"
    CURIO = "curio"
    TREASURE = "treasure"


class Gear(Spawning, frozen=True, kw_only=True):
    """An ``[item]`` entry."""

    kind: ItemKind = ItemKind.CURIO
    glyph: Glyph = "?"
    color: Color = GREY
    slots: Annotated[int, Meta(ge=0, le=5)] = 1
    price: Gold = 0
    sold: bool = False
    sold_after: Small = 0
    for_supply: bool = False
    uncanny: bool = False
    tags: tuple[Tag, ...] = ()
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    damage: Small = 0
    type: DamageType | None = None
    range: Tiles = 0
    thrown: bool = False
    ammo: ItemId | None = None
    counts_as: ItemId | None = None
    armor: Small = 0
    light: Tiles = 0
    burns: Small = 0
    fuel: ItemId | None = None
    use: ItemUse | None = None
    swallowed: Power | None = None
    uses: Positive | None = 1
    daily: bool = False
    each_fight: bool = False
    strain: bool = False
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=12)] = ()
    grants: ConditionId | None = None
    magic: bool = False
    cursed: bool = False
    guise: ItemId | None = None
    plus: Annotated[int, Meta(ge=0, le=3)] = 0
    wanted_by: FactionId | None = None
    token_of: FactionId | None = None

    @property
    def mysterious(self) -> bool:
        """Whether this is only a guise: magic, with nothing to show for it."""
        return self.magic and not (
            self.guise or self.use or self.grants or self.plus or self.abilities
        )

    @property
    def comes_back(self) -> bool:
        """Whether it outlasts its uses."""
        return self.daily or self.each_fight or self.strain

    @property
    def counts_by_the_fight(self) -> bool:
        """Whether its count of uses is wiped when a fight ends."""
        return self.each_fight or self.strain

    @property
    def is_key(self) -> bool:
        return RuleTag.KEY in self.tags

    def enchanted(self) -> Self:
        """With its ``plus`` added in (MAGIC-8). Loading does this, once."""
        damage, armor = (0, self.plus) if self.kind is ItemKind.ARMOR else (self.plus, 0)
        magic = self.magic or bool(self.guise or self.plus)
        return replace(self, damage=self.damage + damage, armor=self.armor + armor, magic=magic)


class Treasure(Gear, frozen=True, kw_only=True):
    """Worth about its ``price`` when banked. One that takes no slot is coin."""

    price: Gold
    kind: ItemKind = ItemKind.TREASURE
    glyph: Glyph = "$"
    color: Color = 0xFFD75F
    tags: tuple[Tag, ...] = ("treasure",)
