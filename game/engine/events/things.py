"""Obstacles, mechanisms and things carried."""

from game.engine.events.base import Event, What, Who
from game.rules.rolls import Roll


class SignNoticed(Event, frozen=True):
    terrain: str


class Trod(Event, frozen=True):
    who: Who
    terrain: str


class DoorTried(Event, frozen=True):
    picked: bool
    opened: bool
    roll: Roll


class Tossed(Event, frozen=True):
    what: What


class Quenched(Event, frozen=True):
    what: What


class Worked(Event, frozen=True):
    """The hero has used a lever, a shrine or the like."""

    terrain: str
    gold: int


class Tripped(Event, frozen=True):
    terrain: str


class Unsealed(Event, frozen=True):
    """A vault's gates have opened."""


class Unlocked(Event, frozen=True):
    what: What


class Withdrawn(Event, frozen=True):
    """The things that were not chosen are gone."""

    count: int


class PickedUp(Event, frozen=True):
    who: Who
    what: What


class Dropped(Event, frozen=True):
    who: Who
    what: What
    forced: bool


class Handed(Event, frozen=True):
    who: Who
    target: Who
    what: What


class Donned(Event, frozen=True):
    who: Who
    what: What


class Used(Event, frozen=True):
    who: Who
    what: What


class SupplyTraded(Event, frozen=True):
    who: Who
    what: What


class Repaired(Event, frozen=True):
    who: Who
    what: What


class Lit(Event, frozen=True):
    who: Who
    what: What


class LightOut(Event, frozen=True):
    """``spent`` is true when it burnt out or was drowned, and false when it was covered."""

    who: Who
    what: What
    spent: bool


class Searched(Event, frozen=True):
    found: tuple[What, ...]
    doors: int


class Interrupted(Event, frozen=True):
    pass


class Cracked(Event, frozen=True):
    """``what`` is as it was before it ``lost`` that much worth."""

    who: Who
    what: What
    lost: int
    die: int


class Jangled(Event, frozen=True):
    what: What
