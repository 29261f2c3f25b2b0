"""What happened, as far as the hero could tell. ``text.narrate`` puts these into words."""

import re

from msgspec import Struct

from game.packs.effects import Secret
from game.rules.combat import Harm
from game.rules.npcs import Reaction, Ruse, Shock, Topic
from game.rules.rolls import Attribute, Roll
from game.world.geometry import Direction
from game.world.state import Ending
from game.world.things import Duty, Role


class Who(Struct, frozen=True, omit_defaults=True):
    """A creature as the hero knows it. One that is unseen has no id, kind or name."""

    id: int = 0
    kind: str = ""
    name: str = ""
    hero: bool = False
    friend: bool = False


class What(Struct, frozen=True, omit_defaults=True):
    kind: str
    value: int = 0
    spell: str = ""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag=_snake_case, tag_field="type"):
    pass


# Fights


class Initiative(Event, frozen=True):
    round: int
    ours: int
    theirs: int
    hero_first: bool


class FightEnded(Event, frozen=True):
    pass


class Attacked(Event, frozen=True):
    """``defence`` is missing when the defender is helpless."""

    who: Who
    target: Who
    weapon: str
    ranged: bool
    on_target: int
    on_attacker: int
    roll: Roll
    defence: Roll | None = None


class Harmed(Event, frozen=True):
    who: Who
    harm: Harm
    armor_left: int
    wounds: int


class DeathRolled(Event, frozen=True):
    who: Who
    dice: tuple[int, ...]
    wounds: int
    fatal: bool


class Died(Event, frozen=True):
    who: Who


class WeaponWorn(Event, frozen=True):
    who: Who
    weapon: str


class Reloaded(Event, frozen=True):
    who: Who


class AmmoRolled(Event, frozen=True):
    who: Who
    die: int
    low: bool


class AmmoSpent(Event, frozen=True):
    who: Who


# Effects


class AbilityUsed(Event, frozen=True):
    """``action`` is false for what follows a blow."""

    who: Who
    ability: str
    target: Who
    action: bool


class SaveRolled(Event, frozen=True):
    who: Who
    attribute: Attribute
    roll: Roll
    saved: bool


class Healed(Event, frozen=True):
    who: Who
    amount: int


class Afflicted(Event, frozen=True):
    who: Who
    condition: str
    rounds: int


class Recovered(Event, frozen=True):
    who: Who
    condition: str


class Drained(Event, frozen=True):
    who: Who
    attribute: Attribute
    amount: int


class Stressed(Event, frozen=True):
    who: Who
    amount: int


class Corroded(Event, frozen=True):
    who: Who
    amount: int


class Robbed(Event, frozen=True):
    who: Who
    target: Who
    what: What


class Summoned(Event, frozen=True):
    monster: str
    count: int


class Unaffected(Event, frozen=True):
    who: Who


class Soothed(Event, frozen=True):
    who: Who
    amount: int


class Mended(Event, frozen=True):
    who: Who


class Restored(Event, frozen=True):
    """What was drained has come back."""

    who: Who


class Displaced(Event, frozen=True):
    who: Who
    shoved: bool


class Plunged(Event, frozen=True):
    who: Who


class Gained(Event, frozen=True):
    who: Who
    what: What


class GoldChanged(Event, frozen=True):
    gold: int
    lost: bool


class Reshaped(Event, frozen=True):
    """Some tiles in sight have become this terrain."""

    terrain: str


class Revealed(Event, frozen=True):
    secret: Secret
    count: int


class Alarmed(Event, frozen=True):
    pass


class Faded(Event, frozen=True):
    who: Who


# Magic


class SpellCast(Event, frozen=True):
    """``roll`` is missing when none was needed."""

    who: Who
    spell: str
    worked: bool
    roll: Roll | None = None


class Blundered(Event, frozen=True):
    number: int


class SpellReadied(Event, frozen=True):
    spell: str


class SpellLearned(Event, frozen=True):
    hd: int
    spell: str


class Inscribed(Event, frozen=True):
    what: What
    gold: int


class Identified(Event, frozen=True):
    was: What
    what: What


class Spent(Event, frozen=True):
    what: What


# Obstacles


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


# Things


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


# Encounters


class Sighted(Event, frozen=True):
    monster: str
    count: int
    asleep: bool


class Heard(Event, frozen=True):
    monster: str
    direction: Direction


class RoomEntered(Event, frozen=True):
    """``sight`` counts from 1 in the region's sights, and ``feature`` is terrain in view.

    ``neighbour`` is the kind of monster that can be smelt or heard from next door.
    """

    region: str
    sight: int
    feature: str | None = None
    neighbour: str | None = None
    direction: Direction | None = None


class Sneaked(Event, frozen=True):
    who: Who
    unnoticed: bool
    roll: Roll
    against: Roll


class Talked(Event, frozen=True):
    """The rolls are missing when the answer was never in doubt."""

    who: Who
    topic: Topic
    agreed: bool
    gold: int
    roll: Roll | None = None
    against: Roll | None = None


class Rumoured(Event, frozen=True):
    what: What
    direction: Direction
    buried: bool


class Joined(Event, frozen=True):
    who: Who


class MindChanged(Event, frozen=True):
    who: Who
    reaction: Reaction


class Outwitted(Event, frozen=True):
    who: Who
    ruse: Ruse
    count: int
    xp: int


class Surrendered(Event, frozen=True):
    who: Who


class Ordered(Event, frozen=True):
    who: Who
    duty: Duty


class Woke(Event, frozen=True):
    who: Who


class Reacted(Event, frozen=True):
    """``dice`` is empty when the reaction is obvious."""

    who: Who
    dice: tuple[int, ...]
    shift: int
    reaction: Reaction


class Warned(Event, frozen=True):
    who: Who


class Angered(Event, frozen=True):
    who: Who


class GaveUp(Event, frozen=True):
    who: Who


class Lured(Event, frozen=True):
    who: Who
    what: What


class MoraleRolled(Event, frozen=True):
    who: Who
    shock: Shock
    dice: tuple[int, ...]
    added: int
    morale: int
    broke: bool


class Deserted(Event, frozen=True):
    who: Who
    with_load: bool


class Escaped(Event, frozen=True):
    who: Who


class Followed(Event, frozen=True):
    who: Who


class EncounterRolled(Event, frozen=True):
    die: int
    encounter: bool


class Roused(Event, frozen=True):
    """The prize has been moved, and the floor knows it."""


# Journeys and safe places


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
    """``region`` is empty at the village."""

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
