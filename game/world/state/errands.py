"""Errands as plain, saveable state: a mode's goal, a favour, a keepsake or a stake."""

from enum import StrEnum

from msgspec import Struct

from game.packs.goals import Goal
from game.packs.occasions import Occasion


class Patron(StrEnum):
    """Whose errand it is. Each hears when one of theirs is done or has failed."""

    MODE = "mode"
    FACTION = "faction"
    COMPANION = "companion"
    ENCOUNTER = "encounter"


class Errand(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that must happen to one thing, creature or group."""

    patron: Patron
    name: str
    """The id of the mode, the faction, the persona or the encounter."""
    goal: Goal
    met_by: Occasion
    subject: str
    """The kind of the item or the monsters in question, or the flag that must be set."""
    mark: int
    """The id of that item, creature or group."""
    depth: int
    gold: int = 0
    outcome: Occasion | None = None
    """``DONE`` or ``FAILED``, once it is over."""
