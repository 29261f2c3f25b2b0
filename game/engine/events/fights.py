"""Fights."""

from game.engine.events.base import Event, What, Who
from game.rules.combat import Harm
from game.rules.rolls import Roll


class Initiative(Event, frozen=True, tag="initiative"):
    round: int
    ours: int
    theirs: int
    hero_first: bool


class FightEnded(Event, frozen=True, tag="fight_ended"):
    marks: bool = False
    """Whether something has still to land."""


class Attacked(Event, frozen=True, tag="attacked"):
    """``defence`` is missing when the defender is helpless."""

    who: Who
    target: Who
    weapon: str
    ranged: bool
    on_target: int
    on_attacker: int
    roll: Roll
    defence: Roll | None = None
    thrown: bool = False


class Harmed(Event, frozen=True, tag="harmed"):
    who: Who
    harm: Harm
    armor_left: int
    wounds: int


class DeathRolled(Event, frozen=True, tag="death_rolled"):
    who: Who
    dice: tuple[int, ...]
    wounds: int
    fatal: bool


class Died(Event, frozen=True, tag="died"):
    who: Who


class WeaponWorn(Event, frozen=True, tag="weapon_worn"):
    who: Who
    weapon: str


class Reloaded(Event, frozen=True, tag="reloaded"):
    who: Who


class AmmoRolled(Event, frozen=True, tag="ammo_rolled"):
    who: Who
    die: int
    low: bool


class AmmoSpent(Event, frozen=True, tag="ammo_spent"):
    who: Who


class Brawled(Event, frozen=True, tag="brawled"):
    """Monsters with a feud have set about one another."""

    who: Who
    target: Who


class Foretold(Event, frozen=True, tag="foretold"):
    """A power has been wound up."""

    who: Who
    name: str
    warning: str
    at_hero: bool
    """Whether the hero stands where it will land."""
    action: bool
    """Whether it is a monster's action, which can be broken off."""


class Landed(Event, frozen=True, tag="landed"):
    """``who`` is missing if it is nobody's action."""

    who: Who | None
    name: str
    missed: bool


class BrokenOff(Event, frozen=True, tag="broken_off"):
    who: Who
    name: str


class Shoved(Event, frozen=True, tag="shoved"):
    """``defence`` is missing when the target is helpless."""

    who: Who
    target: Who
    won: bool
    roll: Roll
    defence: Roll | None = None


class Slammed(Event, frozen=True, tag="slammed"):
    """``terrain`` is empty if it ran into another creature."""

    who: Who
    terrain: str
    reels: bool


class Shook(Event, frozen=True, tag="shook"):
    """Its group now adds this to its morale rolls."""

    who: Who
    shaken: int


class StoodBack(Event, frozen=True, tag="stood_back"):
    """The hirelings will not fight for a hero who hangs back."""

    fleeing: bool = False


class SteppedUp(Event, frozen=True, tag="stepped_up"):
    pass


class DoorShut(Event, frozen=True, tag="door_shut"):
    who: Who


class StampedOut(Event, frozen=True, tag="stamped_out"):
    who: Who
    what: What
