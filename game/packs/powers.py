"""Powers: effects that come together, with whom they reach and the save against them.

Spells, items, abilities, traps and Blunders are all powers.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.packs.effects import ZERO, Effect
from game.packs.fields import (
    DamageType,
    Few,
    LocalId,
    Name,
    Percent,
    Positive,
    Prose,
    Small,
    Tiles,
    Word,
)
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


class Trigger(StrEnum):
    HIT = "hit"
    STRUCK = "struck"
    ACTION = "action"
    DEATH = "death"
    ROUND = "round"
    SIGHT = "sight"
    WOUNDED = "wounded"
    KILL = "kill"
    PUSH = "push"
    LIGHT = "light"
    DARK = "dark"
    SHOT = "shot"
    SHOVE = "shove"
    CAST = "cast"
    TALK = "talk"
    ROUT = "rout"


BY_A_BLOW = (Trigger.HIT, Trigger.SHOT, Trigger.STRUCK)


class Ability(Power, frozen=True, kw_only=True):
    """A trick: an action, or a power that something sets off."""

    id: LocalId = ""
    name: Name
    on: Trigger
    recharge: Small = 0
    uses: Positive | None = None
    chance: Percent = 100
    at_wounds: Small = 0
    by: tuple[DamageType, ...] = ()
    needs: tuple[Word, ...] = ()
    against: tuple[Word, ...] = ()
