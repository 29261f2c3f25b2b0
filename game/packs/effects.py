"""The one vocabulary of effects, shared by abilities, items and spells.

Each effect has a handler in ``engine.effects`` and a description in ``text.cards``.
"""

from enum import StrEnum

from msgspec import Struct

from game.packs.fields import ConditionId, MonsterId, Name, Positive, Small, Tiles
from game.rules.dice import Dice
from game.rules.rolls import Attribute

ONE = Dice(bonus=1)


class Recipient(StrEnum):
    TARGET = "target"
    SELF = "self"


class BaseEffect(Struct, frozen=True, kw_only=True, tag_field="do"):
    who: Recipient = Recipient.TARGET


class Damage(BaseEffect, frozen=True, tag="damage"):
    amount: Dice
    direct: bool = False


class Heal(BaseEffect, frozen=True, tag="heal"):
    amount: Dice


class Inflict(BaseEffect, frozen=True, tag="condition"):
    condition: ConditionId
    rounds: Dice = ONE


class Drain(BaseEffect, frozen=True, tag="drain"):
    """Lowers an attribute, or an NPC's Skill, until a day's rest. Below 0 kills."""

    attribute: Attribute
    amount: Positive = 1


class Stress(BaseEffect, frozen=True, tag="stress"):
    amount: Dice = ONE


class Corrode(BaseEffect, frozen=True, tag="corrode"):
    """Uses up Armor points and never wounds."""

    amount: Dice = ONE


class Douse(BaseEffect, frozen=True, tag="douse"):
    """Puts out a carried light. A torch is ruined; a lantern loses its oil."""


class Steal(BaseEffect, frozen=True, tag="steal"):
    """Takes the most valuable loose thing and makes off with it."""


class Alarm(BaseEffect, frozen=True, tag="alarm"):
    """Wakes what is in earshot and draws it near."""

    radius: Tiles = 12


class Summon(BaseEffect, frozen=True, tag="summon"):
    monster: MonsterId
    count: Dice = ONE


Effect = Damage | Heal | Inflict | Drain | Stress | Corrode | Douse | Steal | Alarm | Summon


class Power(Struct, frozen=True, kw_only=True):
    """Effects that come together, and the save that wards them off or halves their damage."""

    effects: tuple[Effect, ...]
    save: Attribute | None = None
    half: bool = False


class Trigger(StrEnum):
    HIT = "hit"
    STRUCK = "struck"
    ACTION = "action"


class Ability(Power, frozen=True, kw_only=True):
    """A monster's trick: after its blow lands, when a melee blow lands on it, or as an action.

    ``range`` and ``recharge`` (in rounds) are for actions. ``uses`` is per day.
    """

    name: Name
    on: Trigger
    range: Tiles = 1
    recharge: Small = 0
    uses: Positive | None = None
