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
    answered: bool = True
    """Whether they say the words of the encounter's deal."""


class Snatched(Event, frozen=True, tag="snatched"):
    """One of the routed has made off with a stake."""

    who: Who
    what: What


class StakeSettled(Event, frozen=True, tag="stake_settled"):
    encounter: str
    number: int
    won: bool
    subject: str


class CastLeft(Event, frozen=True, tag="cast_left"):
    pass


class GrudgeHeld(Event, frozen=True, tag="grudge_held"):
    """So many of a cast will be back on the way home, with so much more Skill."""

    count: int
    bolder: int


class Waylaid(Event, frozen=True, tag="waylaid"):
    """These kinds wait in an encounter's room, on the floor that the prize has come to."""

    encounter: str
    kinds: tuple[str, ...]


class DoorBarred(Event, frozen=True, tag="door_barred"):
    text: str
    rounds: int


class KeeperBaited(Event, frozen=True, tag="keeper_baited"):
    who: Who
    what: What
    goes: int


class SanctuariesFailed(Event, frozen=True, tag="sanctuaries_failed"):
    pass


class KeeperChanged(Event, frozen=True, tag="keeper_changed"):
    monster: str
    condition: str


class ThreatMoved(Event, frozen=True, tag="threat_moved"):
    """With no ``move``, it has hired one more for the way out."""

    company: str
    move: str


class ThreatWaits(Event, frozen=True, tag="threat_waits"):
    """At the way out, with so many GP that it has skimmed."""

    company: str
    count: int
    gold: int


class Mustered(Event, frozen=True, tag="mustered"):
    """One more has joined the next encounter."""

    who: Who


class Skimmed(Event, frozen=True, tag="skimmed"):
    what: What
    gold: int


class RanAhead(Event, frozen=True, tag="ran_ahead"):
    who: Who
    foe: str
    """The kind of the named foe that it has joined."""
