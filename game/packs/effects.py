"""The one vocabulary of triggers, targets, saves and effects.

Spells, items, abilities, traps, Blunders and road scenes all use it. Each effect has a handler in
``engine.effects`` and a description in ``text.cards``.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.packs.fields import (
    ConditionId,
    FactionId,
    Few,
    Fortune,
    ItemId,
    LocalId,
    Many,
    Modifier,
    MonsterId,
    Name,
    Positive,
    Prose,
    Small,
    Some,
    Tag,
    TerrainId,
    Tiles,
)
from game.rules.dice import Dice
from game.rules.npcs import Reaction
from game.rules.rolls import Attribute

ONE = Dice(bonus=1)
ZERO = Dice()


class Recipient(StrEnum):
    TARGET = "target"
    SELF = "self"


class BaseEffect(Struct, frozen=True, kw_only=True, tag_field="do"):
    who: Recipient = Recipient.TARGET


# Effects on each creature that a power reaches


class Damage(BaseEffect, frozen=True, tag="damage"):
    amount: Some
    times: Few = ONE
    direct: bool = False
    fire: bool = False


class Heal(BaseEffect, frozen=True, tag="heal"):
    amount: Some


class Inflict(BaseEffect, frozen=True, tag="condition"):
    condition: ConditionId
    rounds: Many = ONE


class Cure(BaseEffect, frozen=True, tag="cure"):
    """Ends the conditions listed; with none listed, every harmful one and all drain."""

    conditions: tuple[ConditionId, ...] = ()


class Drain(BaseEffect, frozen=True, tag="drain"):
    """Lowers an attribute, or an NPC's Skill, until a day's rest. Below 0 kills."""

    attribute: Attribute
    amount: Positive = 1


class Stress(BaseEffect, frozen=True, tag="stress"):
    amount: Some = ONE


class Soothe(BaseEffect, frozen=True, tag="soothe"):
    """Removes Stress."""

    amount: Some = ONE


class Corrode(BaseEffect, frozen=True, tag="corrode"):
    """Uses up Armor points and never wounds."""

    amount: Some = ONE


class Mend(BaseEffect, frozen=True, tag="mend"):
    """Restores Armor points, and mends worn weapons."""

    amount: Some = ONE


class Douse(BaseEffect, frozen=True, tag="douse"):
    """Puts out a carried light. A torch is ruined; a lantern loses its oil."""


class Steal(BaseEffect, frozen=True, tag="steal"):
    """Takes the most valuable loose thing. A monster then makes off with it."""


class Fumble(BaseEffect, frozen=True, tag="fumble"):
    """Drops the weapon in hand. A monster's own made weapon is worn instead."""


class Swap(BaseEffect, frozen=True, tag="swap"):
    """Changes places with the user."""


class Scatter(BaseEffect, frozen=True, tag="scatter"):
    """Sends it to a random tile about this many steps away."""

    steps: Some


class Shove(BaseEffect, frozen=True, tag="shove"):
    """Away from the user, or with ``pull`` towards them."""

    tiles: Few = ONE
    pull: bool = False


class Sway(BaseEffect, frozen=True, tag="sway"):
    """Sets a monster's reaction. The mindless cannot be swayed."""

    reaction: Reaction = Reaction.FRIENDLY


class Fear(BaseEffect, frozen=True, tag="fear"):
    """Calls for a morale roll, with ``amount`` added to it (FIGHT-8)."""

    amount: Some = ZERO


class Fall(BaseEffect, frozen=True, tag="fall"):
    """To the floor below, if there is one. Followers catch the edge."""


class Identify(BaseEffect, frozen=True, tag="identify"):
    """Makes known every magic item that it carries."""


class Give(BaseEffect, frozen=True, tag="give"):
    item: ItemId


class Gold(BaseEffect, frozen=True, tag="gold"):
    """Into the hero's purse, or with ``lose`` out of it. It brings no XP."""

    amount: Fortune
    lose: bool = False


class Repute(BaseEffect, frozen=True, tag="standing"):
    """Changes the hero's standing with a faction."""

    faction: FactionId
    amount: Modifier


# Effects on the place that a power reaches, which happen once and allow no save


class PlaceEffect(BaseEffect, frozen=True):
    pass


class Alarm(PlaceEffect, frozen=True, tag="alarm"):
    """Wakes what is in earshot and draws it near."""

    radius: Tiles = 12


class Summon(PlaceEffect, frozen=True, tag="summon"):
    """They take the user's side for ``rounds``, unless they are ``hostile`` to the party."""

    monster: MonsterId
    count: Few = ONE
    rounds: Many = Dice(bonus=10)
    hostile: bool = False


class Alter(PlaceEffect, frozen=True, tag="terrain"):
    """Turns tiles tagged with any of ``on`` into ``terrain``, or with none into bare floor.

    With ``rounds`` they turn back.
    """

    terrain: TerrainId | None = None
    on: tuple[Tag, ...] = ("ground",)
    rounds: Many = ZERO


class Blink(PlaceEffect, frozen=True, tag="blink"):
    """Moves the user to the tile."""


class Secret(StrEnum):
    MAP = "map"
    WAY = "way"
    TREASURE = "treasure"
    MONSTERS = "monsters"
    HIDDEN = "hidden"


class Reveal(PlaceEffect, frozen=True, tag="reveal"):
    what: Secret
    radius: Some = Dice(bonus=99)


Effect = (
    Damage | Heal | Inflict | Cure | Drain | Stress | Soothe | Corrode | Mend | Douse | Steal
    | Fumble | Swap | Scatter | Shove | Sway | Fear | Fall | Identify | Give | Gold | Repute
    | Alarm | Summon | Alter | Blink | Reveal
)  # fmt: skip


class Target(StrEnum):
    SELF = "self"
    CREATURE = "creature"
    TILE = "tile"


class Shape(StrEnum):
    """A ``line`` runs its whole range or to a wall. A ``bore`` goes through walls."""

    BURST = "burst"
    LINE = "line"
    BORE = "bore"


class Power(Struct, frozen=True, kw_only=True):
    """Effects that come together, whom they reach, and the save against them.

    ``area`` is a burst's radius. With ``half``, a save only halves the damage. One that ``spares``
    leaves out the user's own side.
    """

    effects: Annotated[tuple[Effect, ...], Meta(max_length=20)]
    target: Target = Target.CREATURE
    range: Tiles = 1
    area: Few = ZERO
    shape: Shape = Shape.BURST
    spares: bool = False
    save: Attribute | None = None
    half: bool = False
    magic: bool = False


class Use(Power, frozen=True, kw_only=True):
    target: Target = Target.SELF


class Fixture(Use, frozen=True, kw_only=True):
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


class Ability(Power, frozen=True, kw_only=True):
    """A trick that follows its owner's blow, answers a melee blow, is an action, or is its death.

    ``recharge`` is in rounds, and ``uses`` is for a day.
    """

    id: LocalId = ""
    name: Name
    on: Trigger
    recharge: Small = 0
    uses: Positive | None = None
