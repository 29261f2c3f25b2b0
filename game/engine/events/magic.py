"""Effects and spells."""

from game.engine.events.base import Event, What, Who
from game.packs.effects import Secret
from game.rules.rolls import Attribute, Roll


class AbilityUsed(Event, frozen=True, tag="ability_used"):
    """``action`` is false for what follows a blow."""

    who: Who
    ability: str
    target: Who
    action: bool


class SaveRolled(Event, frozen=True, tag="save_rolled"):
    who: Who
    attribute: Attribute
    roll: Roll
    saved: bool


class Healed(Event, frozen=True, tag="healed"):
    who: Who
    amount: int


class Afflicted(Event, frozen=True, tag="afflicted"):
    who: Who
    condition: str
    rounds: int


class Recovered(Event, frozen=True, tag="recovered"):
    who: Who
    condition: str


class Drained(Event, frozen=True, tag="drained"):
    who: Who
    attribute: Attribute
    amount: int


class Stressed(Event, frozen=True, tag="stressed"):
    who: Who
    amount: int


class Corroded(Event, frozen=True, tag="corroded"):
    who: Who
    amount: int


class Robbed(Event, frozen=True, tag="robbed"):
    who: Who
    target: Who
    what: What


class Summoned(Event, frozen=True, tag="summoned"):
    monster: str
    count: int


class Unmoved(Event, frozen=True, tag="unmoved"):
    who: Who


class Unaffected(Event, frozen=True, tag="unaffected"):
    who: Who


class Soothed(Event, frozen=True, tag="soothed"):
    who: Who
    amount: int


class Mended(Event, frozen=True, tag="mended"):
    who: Who


class Restored(Event, frozen=True, tag="restored"):
    """What was drained has come back."""

    who: Who


class Displaced(Event, frozen=True, tag="displaced"):
    who: Who
    shoved: bool


class Plunged(Event, frozen=True, tag="plunged"):
    who: Who


class Gained(Event, frozen=True, tag="gained"):
    who: Who
    what: What


class GoldChanged(Event, frozen=True, tag="gold_changed"):
    gold: int
    lost: bool


class Reshaped(Event, frozen=True, tag="reshaped"):
    """Some tiles in sight have become this terrain."""

    terrain: str


class Revealed(Event, frozen=True, tag="revealed"):
    secret: Secret
    count: int


class Alarmed(Event, frozen=True, tag="alarmed"):
    pass


class Faded(Event, frozen=True, tag="faded"):
    who: Who


class SpellCast(Event, frozen=True, tag="spell_cast"):
    """``roll`` is missing when none was needed."""

    who: Who
    spell: str
    worked: bool
    roll: Roll | None = None


class Blundered(Event, frozen=True, tag="blundered"):
    number: int


class SpellReadied(Event, frozen=True, tag="spell_readied"):
    spell: str


class SpellLearned(Event, frozen=True, tag="spell_learned"):
    hd: int
    spell: str


class Taught(Event, frozen=True, tag="taught"):
    spell: str


class Inscribed(Event, frozen=True, tag="inscribed"):
    what: What
    gold: int


class Identified(Event, frozen=True, tag="identified"):
    was: What
    what: What


class Spent(Event, frozen=True, tag="spent"):
    what: What


class Told(Event, frozen=True, tag="told"):
    """A power's own message."""

    who: Who
    text: str


class Transformed(Event, frozen=True, tag="transformed"):
    who: Who
    monster: str


class Reflected(Event, frozen=True, tag="reflected"):
    who: Who
