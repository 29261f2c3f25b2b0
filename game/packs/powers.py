"""Powers: effects that come together, with whom they reach and the save against them.

Spells, items, abilities, traps and Blunders are all powers.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.packs.effects import ZERO, Effect
from game.packs.fields import (
    DamageType,
    Depths,
    Few,
    LocalId,
    MonsterId,
    Name,
    Percent,
    Positive,
    Prose,
    Small,
    Tiles,
    Word,
)
from game.packs.flags import FlagName, Given
from game.packs.occasions import Occasion
from game.rules.rolls import Attribute


class Target(StrEnum):
    SELF = "self"
    CREATURE = "creature"
    TILE = "tile"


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


class ItemUse(Power, frozen=True, kw_only=True):
    target: Target = Target.SELF


class Fixture(ItemUse, frozen=True, kw_only=True):
    """What a lever, a shrine or the like does for the hero. ``price`` is GP for each floor down."""

    label: Name
    text: Prose = ""
    effects: tuple[Effect, ...] = ()
    price: Small = 0
    needs_flame: bool = False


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
