"""Journeys and safe places."""

from game.engine.events.base import Event, What, Who
from game.rules.rolls import Attribute, Roll
from game.world.state import Ending
from game.world.things import Role


class RoadWalked(Event, frozen=True):
    die: int
    scene: str | None = None


class RoadChosen(Event, frozen=True):
    """``choice`` counts from 1."""

    scene: str
    choice: int
    worked: bool
    roll: Roll | None = None


class Arrived(Event, frozen=True):
    """``region`` is empty at the village. ``first_time`` is for the region, not the floor."""

    depth: int
    region: str
    first_time: bool


class Sheltered(Event, frozen=True):
    """The hero has entered a sanctuary."""

    rests: int


class Banked(Event, frozen=True):
    gold: int
    monster_xp: int
    xp: int


class SharePaid(Event, frozen=True):
    """``who`` is missing when the share goes to the kin of the dead."""

    gold: int
    who: Who | None = None


class WagesPaid(Event, frozen=True):
    who: Who
    gold: int


class Scavenged(Event, frozen=True):
    count: int
    gold: int


class Bought(Event, frozen=True):
    who: Who
    what: What
    gold: int


class Sold(Event, frozen=True):
    what: What
    gold: int


class Stored(Event, frozen=True):
    what: What


class Hired(Event, frozen=True):
    who: Who
    role: Role
    gold: int


class Parted(Event, frozen=True):
    who: Who
    unpaid: bool


class Seasoned(Event, frozen=True):
    who: Who
    skill: int
    hd: int


class Rested(Event, frozen=True):
    pass


class Improved(Event, frozen=True):
    hd: int
    attribute: Attribute
    score: int


class Ended(Event, frozen=True):
    ending: Ending


class WinchMended(Event, frozen=True):
    depth: int
    gold: int


class WinchSnapped(Event, frozen=True):
    depth: int


class Poached(Event, frozen=True):
    """Rivals have taken a treasure that the hero had not yet seen."""

    depth: int
    what: What


class Mapped(Event, frozen=True):
    depth: int
    gold: int


class Gossiped(Event, frozen=True):
    """The inn's word on a floor: its worst monster, and its best treasure."""

    depth: int
    gold: int
    monster: str | None
    what: What | None


class Researched(Event, frozen=True):
    spell: str
    gold: int
