"""Journeys and safe places."""

from game.engine.events.base import Event, What, Who
from game.rules.rolls import Attribute, Roll
from game.world.state.creatures import Role
from game.world.state.run import Ending


class RoadWalked(Event, frozen=True, tag="road_walked"):
    die: int
    scene: str | None = None


class Asked(Event, frozen=True, tag="asked"):
    """``choice`` counts from 1, and is 0 for a topic that has none."""

    person: str
    topic: str
    choice: int
    worked: bool
    roll: Roll | None = None


class RoadChosen(Event, frozen=True, tag="road_chosen"):
    """``choice`` counts from 1."""

    scene: str
    choice: int
    worked: bool
    roll: Roll | None = None


class Arrived(Event, frozen=True, tag="arrived"):
    """The party has reached a floor or the village."""

    depth: int
    region: str
    """Empty at the village."""
    first_time: bool
    """In the region, not on the floor."""


class Sheltered(Event, frozen=True, tag="sheltered"):
    """The hero has entered a sanctuary."""

    rests: int


class Banked(Event, frozen=True, tag="banked"):
    gold: int
    monster_xp: int
    xp: int


class SharePaid(Event, frozen=True, tag="share_paid"):
    """``who`` is missing when the share goes to the kin of the dead."""

    gold: int
    who: Who | None = None


class WagesPaid(Event, frozen=True, tag="wages_paid"):
    who: Who
    gold: int


class Scavenged(Event, frozen=True, tag="scavenged"):
    """Only logs of edition 1 hold this."""

    count: int
    gold: int


class Bought(Event, frozen=True, tag="bought"):
    who: Who
    what: What
    gold: int


class Sold(Event, frozen=True, tag="sold"):
    what: What
    gold: int


class Stored(Event, frozen=True, tag="stored"):
    what: What


class Hired(Event, frozen=True, tag="hired"):
    who: Who
    role: Role
    gold: int


class Parted(Event, frozen=True, tag="parted"):
    who: Who
    unpaid: bool


class Seasoned(Event, frozen=True, tag="seasoned"):
    who: Who
    skill: int
    hd: int


class Rested(Event, frozen=True, tag="rested"):
    pass


class Improved(Event, frozen=True, tag="improved"):
    hd: int
    attribute: Attribute
    score: int


class Ended(Event, frozen=True, tag="ended"):
    ending: Ending


class WinchMended(Event, frozen=True, tag="winch_mended"):
    depth: int
    gold: int


class WinchSnapped(Event, frozen=True, tag="winch_snapped"):
    depth: int


class Poached(Event, frozen=True, tag="poached"):
    """Only logs of edition 1 hold this."""

    depth: int
    what: What


class Mapped(Event, frozen=True, tag="mapped"):
    depth: int
    gold: int


class Gossiped(Event, frozen=True, tag="gossiped"):
    """The inn's word on a floor: its worst monster, and its best treasure."""

    depth: int
    gold: int
    monster: str | None
    what: What | None


class Researched(Event, frozen=True, tag="researched"):
    spell: str
    gold: int
