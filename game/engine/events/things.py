"""Obstacles, mechanisms and things carried."""

from game.engine.events.base import Event, What, Who
from game.rules.rolls import Roll


class SignNoticed(Event, frozen=True, tag="sign_noticed"):
    terrain: str


class Trod(Event, frozen=True, tag="trod"):
    who: Who
    terrain: str


class DoorTried(Event, frozen=True, tag="door_tried"):
    picked: bool
    opened: bool
    roll: Roll


class Tossed(Event, frozen=True, tag="tossed"):
    what: What


class Quenched(Event, frozen=True, tag="quenched"):
    what: What


class Worked(Event, frozen=True, tag="worked"):
    """The hero has used a lever, a shrine or the like."""

    terrain: str
    gold: int
    action: int = 1
    worked: bool = True
    roll: Roll | None = None


class KeyedPlaceEntered(Event, frozen=True, tag="keyed_place_entered"):
    vault: str
    glyph: str
    again: bool


class Uncursed(Event, frozen=True, tag="uncursed"):
    who: Who
    what: What


class CurseTook(Event, frozen=True, tag="curse_took"):
    who: Who
    what: What


class Destroyed(Event, frozen=True, tag="destroyed"):
    what: What


class Tripped(Event, frozen=True, tag="tripped"):
    terrain: str


class Unsealed(Event, frozen=True, tag="unsealed"):
    """A vault's gates have opened."""

    terrain: str = ""
    """That of the gate, as it was before it opened."""


class Unlocked(Event, frozen=True, tag="unlocked"):
    what: What


class Withdrawn(Event, frozen=True, tag="withdrawn"):
    """The things that were not chosen are gone."""

    count: int


class PickedUp(Event, frozen=True, tag="picked_up"):
    who: Who
    what: What


class Dropped(Event, frozen=True, tag="dropped"):
    who: Who
    what: What
    forced: bool


class Handed(Event, frozen=True, tag="handed"):
    who: Who
    target: Who
    what: What


class Donned(Event, frozen=True, tag="donned"):
    who: Who
    what: What


class Used(Event, frozen=True, tag="used"):
    who: Who
    what: What


class SupplyTraded(Event, frozen=True, tag="supply_traded"):
    who: Who
    what: What


class Repaired(Event, frozen=True, tag="repaired"):
    who: Who
    what: What


class Lit(Event, frozen=True, tag="lit"):
    who: Who
    what: What


class LightOut(Event, frozen=True, tag="light_out"):
    """``spent`` is true when it burnt out or was drowned, and false when it was covered."""

    who: Who
    what: What
    spent: bool


class Searched(Event, frozen=True, tag="searched"):
    found: tuple[What, ...]
    doors: int


class Interrupted(Event, frozen=True, tag="interrupted"):
    pass


class Cracked(Event, frozen=True, tag="cracked"):
    """``what`` is as it was before it ``lost`` that much worth."""

    who: Who
    what: What
    lost: int
    die: int


class Jangled(Event, frozen=True, tag="jangled"):
    what: What


class DugOut(Event, frozen=True, tag="dug_out"):
    """The hero was shut in, and has dug a way out."""
