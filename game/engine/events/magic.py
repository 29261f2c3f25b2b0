"""Effects and spells."""

from game.engine.events.base import Event, What, Who
from game.packs.effects import Secret
from game.rules.rolls import Attribute, Roll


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
