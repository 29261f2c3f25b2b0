"""Encounters and their stakes. Each stake goes by its place in its encounter's list."""

from game.engine.events.base import Event, What, Who
from game.rules.rolls import Roll


class EncounterMet(Event, frozen=True, tag="encounter_met"):
    """The hero is at its threshold."""

    encounter: str


class FusesLit(Event, frozen=True, tag="fuses_lit"):
    encounter: str


class FusesChanged(Event, frozen=True, tag="fuses_changed"):
    goes: int
    later: bool


class FusesHeld(Event, frozen=True, tag="fuses_held"):
    """They have not burnt in this go."""


class CreptIn(Event, frozen=True, tag="crept_in"):
    unseen: bool
    roll: Roll
    against: Roll


class Noticed(Event, frozen=True, tag="noticed"):
    """The cast has seen a hero who crept in."""


class Dashed(Event, frozen=True, tag="dashed"):
    """``target`` is missing for a gap, and so is ``against``. The helpless need no roll."""

    target: Who | None
    catch: bool
    won: bool
    roll: Roll | None = None
    against: Roll | None = None


class Rushed(Event, frozen=True, tag="rushed"):
    """The hero has taken one Stress for a step."""


class Dealt(Event, frozen=True, tag="dealt"):
    """The cast has been paid with these things, or with none has been bluffed."""

    encounter: str
    things: tuple[What, ...]


class Snatched(Event, frozen=True, tag="snatched"):
    """One of the routed has made off with a stake."""

    who: Who
    what: What


class StakeSettled(Event, frozen=True, tag="stake_settled"):
    encounter: str
    number: int
    won: bool


class CastLeft(Event, frozen=True, tag="cast_left"):
    pass


class StakeForfeited(Event, frozen=True, tag="stake_forfeited"):
    """The price of a rest: so much of this stake's worth."""

    what: What
    gold: int
