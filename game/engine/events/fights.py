"""Fights."""

from game.engine.events.base import Event, Who
from game.rules.combat import Harm
from game.rules.rolls import Roll


class Initiative(Event, frozen=True, tag="initiative"):
    round: int
    ours: int
    theirs: int
    hero_first: bool


class FightEnded(Event, frozen=True, tag="fight_ended"):
    pass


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
