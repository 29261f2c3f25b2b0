"""What a run remembers of its companions, as plain, saveable state."""

from msgspec import Struct

from game.packs.occasions import Occasion


class Parting(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a companion left the party."""

    name: str
    persona: str
    how: Occasion
    depth: int
    fulfilled: bool = False
    """Whether they had found what they came for."""


class CompanionState(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What outlasts any one of them (NPC-8)."""

    partings: list[Parting] = []
    said: list[str] = []
    """The companions' lines that have been spoken, as ``persona/occasion``."""
    last_said: int = 0
    """When the latest of them was."""
    shares_due_to_kin: int = 0
    """For fighters who have died since treasure was last shared out."""
