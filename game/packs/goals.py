"""What an errand can ask: of a mode (GOAL-1), a faction (FOLK-3) or a companion (NPC-9).

A new goal is a member here, its ``TERMS``, and its words in ``text/messages/play/story.toml``.
"""

from enum import Enum, StrEnum

from msgspec import Struct

from game.packs.occasions import Occasion


class Goal(StrEnum):
    FETCH = "fetch"
    SLAY = "slay"
    RESCUE = "rescue"
    ESCAPE = "escape"


class Object(Enum):
    """What a mode puts on its last floor for its goal, each with the keys that it then needs."""

    PRIZE = ("prizes", "guardians")
    GUARDIAN = ("guardians",)
    CAPTIVE = ("captive",)


class Terms(Struct, frozen=True):
    object: Object | None
    """None if the goal is only to get out by the far end."""
    met_by: Occasion | None = None
    """What must happen to the object."""
    failed_by: Occasion | None = None


TERMS = {
    Goal.FETCH: Terms(Object.PRIZE, met_by=Occasion.TAKE),
    Goal.SLAY: Terms(Object.GUARDIAN, met_by=Occasion.DEFEAT),
    Goal.RESCUE: Terms(Object.CAPTIVE, met_by=Occasion.RESCUE, failed_by=Occasion.DEATH),
    Goal.ESCAPE: Terms(None),
}
