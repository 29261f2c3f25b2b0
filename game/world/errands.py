"""Errands as plain, saveable state: a mode's goal, a faction's favour, a companion's keepsake."""

from enum import StrEnum

from msgspec import Struct

from game.packs.goals import Goal
from game.packs.occasions import Occasion


class Patron(StrEnum):
    """Whose errand it is. Each hears when one of theirs is done or has failed."""

    MODE = "mode"
    FACTION = "faction"
    COMPANION = "companion"


class Errand(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that must happen to one thing, creature or group."""

    patron: Patron
    name: str
    """The id of the mode, the faction or the persona."""
    goal: Goal
    met_by: Occasion
    subject: str
    """The kind of the item or the monsters in question."""
    mark: int
    """The id of that item, creature or group."""
    depth: int
    gold: int = 0
    outcome: Occasion | None = None
    """``DONE`` or ``FAILED``, once it is over."""
