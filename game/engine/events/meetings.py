"""Meeting creatures."""

from game.engine.events.base import Event, What, Who
from game.packs.goals import Goal
from game.rules.npcs import Pretext, Reaction, Ruse, Shock, Topic
from game.rules.rolls import Roll
from game.world.grid.geometry import Direction
from game.world.state.creatures import Duty


class Sighted(Event, frozen=True, tag="sighted"):
    monster: str
    count: int
    asleep: bool
    known: bool = False
    """Whether the hero had seen others of their group."""


class Heard(Event, frozen=True, tag="heard"):
    monster: str
    direction: Direction


class RoomEntered(Event, frozen=True, tag="room_entered"):
    """The hero has come into a room for the first time."""

    region: str
    sight: int
    """Which of the region's purposes it has, counting from 1."""
    feature: str | None = None
    """A terrain in view."""
    neighbour: str | None = None
    """The kind of monster next door. Only logs of edition 1 hold this, and its direction."""
    direction: Direction | None = None


class Sneaked(Event, frozen=True, tag="sneaked"):
    who: Who
    unnoticed: bool
    roll: Roll
    against: Roll


class Talked(Event, frozen=True, tag="talked"):
    """The rolls are missing when the answer was never in doubt."""

    who: Who
    topic: Topic
    agreed: bool
    gold: int
    roll: Roll | None = None
    against: Roll | None = None
    outright: bool = True
    """False if they have agreed only in part."""


class Rumoured(Event, frozen=True, tag="rumoured"):
    what: What
    direction: Direction
    buried: bool


class Joined(Event, frozen=True, tag="joined"):
    who: Who


class MindChanged(Event, frozen=True, tag="mind_changed"):
    who: Who
    reaction: Reaction


class Outwitted(Event, frozen=True, tag="outwitted"):
    who: Who
    ruse: Ruse
    count: int
    xp: int


class Surrendered(Event, frozen=True, tag="surrendered"):
    who: Who


class Ordered(Event, frozen=True, tag="ordered"):
    who: Who
    duty: Duty


class Balked(Event, frozen=True, tag="balked"):
    """A follower has no way on but over this hazard."""

    who: Who
    terrain: str


class LeftBehind(Event, frozen=True, tag="left_behind"):
    who: Who


class Forsaken(Event, frozen=True, tag="forsaken"):
    """The run has ended with a hireling still waiting below."""

    who: Who


class Rejoined(Event, frozen=True, tag="rejoined"):
    """A follower who was left on this floor is still there."""

    who: Who


class Woke(Event, frozen=True, tag="woke"):
    who: Who


class Reacted(Event, frozen=True, tag="reacted"):
    """``dice`` is empty when the reaction is obvious."""

    who: Who
    dice: tuple[int, ...]
    shift: int
    reaction: Reaction


class Warned(Event, frozen=True, tag="warned"):
    who: Who


class Angered(Event, frozen=True, tag="angered"):
    who: Who


class GaveUp(Event, frozen=True, tag="gave_up"):
    who: Who


class Lured(Event, frozen=True, tag="lured"):
    """A hunter has made off with bait. Only logs of edition 1 hold this."""

    who: Who
    what: What


class MoraleRolled(Event, frozen=True, tag="morale_rolled"):
    who: Who
    shock: Shock
    dice: tuple[int, ...]
    added: int
    morale: int
    broke: bool


class Defied(Event, frozen=True, tag="defied"):
    """This one's group has become defiant."""

    who: Who


class Deserted(Event, frozen=True, tag="deserted"):
    who: Who
    with_load: bool


class Escaped(Event, frozen=True, tag="escaped"):
    who: Who


class Followed(Event, frozen=True, tag="followed"):
    who: Who


class EncounterRolled(Event, frozen=True, tag="encounter_rolled"):
    die: int
    encounter: bool


class Roused(Event, frozen=True, tag="roused"):
    """The prize has been moved, or some other goal met, and the floor knows it."""

    mode: str = ""
    """Given the first time, when the mode may have its own words for it."""


class FloorTold(Event, frozen=True, tag="floor_told"):
    """What a mode says on the first arrival at one of its own floors."""

    mode: str
    depth: int


class RumourTold(Event, frozen=True, tag="rumour_told"):
    """One of a mode's own, counting from 0."""

    mode: str
    number: int


class VaultEntered(Event, frozen=True, tag="vault_entered"):
    vault: str


class Greeted(Event, frozen=True, tag="greeted"):
    """A named foe has stated its terms."""

    who: Who
    monster: str


class Bargained(Event, frozen=True, tag="bargained"):
    monster: str
    what: What


class TermsVoided(Event, frozen=True, tag="terms_voided"):
    """A named foe will no longer bargain, since it or its court has been struck."""

    who: Who


class Gifted(Event, frozen=True, tag="gifted"):
    who: Who
    what: What
    gold: int


class FavourAsked(Event, frozen=True, tag="favour_asked"):
    """``subject`` is the id of a treasure or a monster."""

    faction: str
    errand: Goal
    subject: str
    gold: int
    direction: Direction


class FavourDone(Event, frozen=True, tag="favour_done"):
    faction: str
    gold: int


class StandingChanged(Event, frozen=True, tag="standing_changed"):
    raised: tuple[str, ...]
    lowered: tuple[str, ...]


class Spoke(Event, frozen=True, tag="spoke"):
    who: Who
    words: str


class StoryLearnt(Event, frozen=True, tag="story_learnt"):
    faction: str
    story: Pretext


class PriceNamed(Event, frozen=True, tag="price_named"):
    who: Who
    gold: int


class TruceBegan(Event, frozen=True, tag="truce_began"):
    who: Who
    rounds: int


class TruceEnded(Event, frozen=True, tag="truce_ended"):
    who: Who


class Tempted(Event, frozen=True, tag="tempted"):
    """A hunter has rolled to keep its mind off bait."""

    who: Who
    what: What
    roll: Roll


class WordSpread(Event, frozen=True, tag="word_spread"):
    """The routed have rolled to warn their friends."""

    die: int
    warned: bool


class Suspected(Event, frozen=True, tag="suspected"):
    tell: str
    direction: Direction


class Unmasked(Event, frozen=True, tag="unmasked"):
    monster: str
    disguise: str


class Swapped(Event, frozen=True, tag="swapped"):
    who: Who
    what: What


class Distracted(Event, frozen=True, tag="distracted"):
    who: Who
    rounds: int
