"""Heirlooms and companions."""

from game.engine.events.base import Event, What, Who
from game.packs.occasions import Occasion
from game.world.grid.geometry import Direction


class Offered(Event, frozen=True, tag="offered"):
    monster: str
    """The named foe whose heirlooms they were. It is empty for any other offer."""
    sanctuary: bool = True


class Inherited(Event, frozen=True, tag="inherited"):
    what: What
    instead: What | None = None


class Renewed(Event, frozen=True, tag="renewed"):
    what: What


class LoyaltyMoved(Event, frozen=True, tag="loyalty_moved"):
    names: tuple[str, ...]
    why: Occasion
    change: int


class KeepsakeNear(Event, frozen=True, tag="keepsake_near"):
    who: Who
    persona: str
    direction: Direction


class KeepsakeFound(Event, frozen=True, tag="keepsake_found"):
    who: Who
    persona: str


class Mourned(Event, frozen=True, tag="mourned"):
    who: Who
    persona: str


class Quit(Event, frozen=True, tag="quit"):
    who: Who


class WentAlone(Event, frozen=True, tag="went_alone"):
    condition: str


class TookCompany(Event, frozen=True, tag="took_company"):
    condition: str


class FellBack(Event, frozen=True, tag="fell_back"):
    who: Who
