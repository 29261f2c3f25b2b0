"""Meeting creatures."""

from game.engine.events.base import Event, What, Who
from game.rules.npcs import Reaction, Ruse, Shock, Topic
from game.rules.rolls import Roll
from game.world.geometry import Direction
from game.world.state import Errand
from game.world.things import Duty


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


class VaultEntered(Event, frozen=True):
    vault: str


class Greeted(Event, frozen=True):
    """A named foe has stated its terms."""

    who: Who
    monster: str


class Bargained(Event, frozen=True):
    monster: str
    what: What


class Gifted(Event, frozen=True):
    who: Who
    what: What
    gold: int


class FavourAsked(Event, frozen=True):
    """``subject`` is the id of a treasure or a monster."""

    faction: str
    errand: Errand
    subject: str
    gold: int
    direction: Direction


class FavourDone(Event, frozen=True):
    faction: str
    gold: int


class StandingChanged(Event, frozen=True):
    raised: tuple[str, ...]
    lowered: tuple[str, ...]
