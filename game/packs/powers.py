"""Powers: effects that come together, with whom they reach and the save against them.

Spells, items, abilities, traps and Blunders are all powers.
"""

import re
from enum import StrEnum
from itertools import dropwhile
from typing import Annotated, Self
from unicodedata import combining, normalize

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.packs.effects import ZERO, Effect
from game.packs.fields import (
    DamageType,
    Depths,
    Few,
    ItemId,
    LocalId,
    MonsterId,
    Name,
    Percent,
    Positive,
    Prose,
    Small,
    Tag,
    TerrainId,
    Tiles,
    Word,
)
from game.packs.flags import FlagName, Given
from game.packs.occasions import Occasion
from game.rules.rolls import Attribute

_LEAD_INS = ("a", "an", "the", "it", "its", "is", "answer", "i", "think")


class Target(StrEnum):
    SELF = "self"
    CREATURE = "creature"
    TILE = "tile"
    ITEM = "item"
    FIXTURE = "fixture"


class Shape(StrEnum):
    BURST = "burst"
    LINE = "line"
    """It runs its whole range, or to a wall."""
    BORE = "bore"
    """A line that goes through walls."""
    CONE = "cone"
    """A quarter of a circle."""
    CHARGE = "charge"
    """A line that its user runs along, as far as the first creature."""


class Power(Struct, frozen=True, kw_only=True):
    """Effects that come together, whom they reach, and the save against them."""

    effects: Annotated[tuple[Effect, ...], Meta(max_length=20)]
    target: Target = Target.CREATURE
    range: Tiles = 1
    area: Few = ZERO
    shape: Shape = Shape.BURST
    spares: bool = False
    save: Attribute | None = None
    half: bool = False
    magic: bool = False
    windup: bool = False
    warning: Prose = ""
    message: Prose = ""
    choose: bool = False

    @property
    def options(self) -> list[str]:
        """Only one of them comes: by chance, unless the hero may ``choose``."""
        return list(dict.fromkeys(effect.option for effect in self.effects if effect.option))

    def with_option(self, option: str) -> Self:
        kept = (x for x in self.effects if x.option in (None, option))
        return replace(self, effects=tuple(replace(effect, option=None) for effect in kept))


class ItemUse(Power, frozen=True, kw_only=True):
    target: Target = Target.SELF


class Fixture(ItemUse, frozen=True, kw_only=True):
    """What a lever, a shrine or the like does for the hero. ``price`` is GP for each floor down."""

    label: Name
    text: Prose = ""
    effects: tuple[Effect, ...] = ()
    price: Small = 0
    needs_flame: bool = False
    asks: ItemId | None = None
    given: Given = ()
    clue: Prose = ""
    riddle: Prose = ""
    answers: tuple[Tag, ...] = ()
    roll: Attribute | None = None
    or_else: Prose = ""
    else_effects: tuple[Effect, ...] = ()
    becomes: TerrainId | None = None
    again: bool = False

    def is_answered_by(self, answer: str) -> bool:
        return not self.answers or as_answer(answer) in map(as_answer, self.answers)


def as_answer(text: str) -> str:
    """As one word, without its case, accents, punctuation or a lead-in such as `it is the`."""
    letters = (x for x in normalize("NFKD", text.casefold()) if not combining(x) and x not in "'’")
    words = re.findall(r"[^\W_]+", "".join(letters))
    return "-".join([*dropwhile(_LEAD_INS.__contains__, words[:-1]), *words[-1:]])


class Response(Power, frozen=True, kw_only=True):
    """A power that an occasion sets off."""

    on: Occasion
    flag: FlagName | None = None
    given: Given = ()


class Cue(Response, frozen=True, kw_only=True):
    """The response of a mode, a story or a place. It is worked where the hero stands."""

    target: Target = Target.SELF
    monster: MonsterId | None = None
    depth: Depths | None = None
    once: bool = False


Cues = Annotated[tuple[Cue, ...], Meta(max_length=40)]


class Ability(Response, frozen=True, kw_only=True):
    """A trick: an action, or a power that something sets off."""

    id: LocalId = ""
    name: Name
    recharge: Small = 0
    uses: Positive | None = None
    chance: Percent = 100
    at_wounds: Small = 0
    by: tuple[DamageType, ...] = ()
    needs: tuple[Word, ...] = ()
    against: tuple[Word, ...] = ()
