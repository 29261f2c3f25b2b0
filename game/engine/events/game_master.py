"""The hero's pace, the game master's clock and moves, and rivals."""

from game.engine.events.base import Event, What, Who
from game.packs.definitions import Answer, Place
from game.packs.occasions import Occasion
from game.rules.rolls import Roll
from game.rules.time import Pace
from game.world.grid.geometry import Direction
from game.world.state.rivals import RivalStage


class PaceChanged(Event, frozen=True, tag="pace_changed"):
    pace: Pace


class LookedOver(Event, frozen=True, tag="looked_over"):
    """A turn has gone on looking and listening, in which nobody acted."""


class Overheard(Event, frozen=True, tag="overheard"):
    """A group next door, which is now marked on the map."""

    monster: str
    count: int
    asleep: bool
    direction: Direction
    others: int = 0
    """How many of other kinds are with them."""


class LampLit(Event, frozen=True, tag="lamp_lit"):
    """``what`` went into it."""

    what: What


class Drawn(Event, frozen=True, tag="drawn"):
    """Something is coming to the party's light."""

    monster: str
    direction: Direction


class Cowed(Event, frozen=True, tag="cowed"):
    who: Who


class AmmoLoaded(Event, frozen=True, tag="loaded"):
    what: What


class SituationMet(Event, frozen=True, tag="situation_met"):
    situation: str
    short: Direction
    long: Direction


class PlaceEntered(Event, frozen=True, tag="place_entered"):
    situation: str
    place: Place


class ClockFilled(Event, frozen=True, tag="clock_filled"):
    cause: Occasion
    filled: int
    size: int


class MoveForetold(Event, frozen=True, tag="move_foretold"):
    """``sides`` is 0 when it is only told again, to a hero who has come back to its floor."""

    move: str
    cause: Occasion
    monster: str
    """The kind that its cause concerns, if any."""
    rounds: int
    price: int
    die: int
    sides: int


class MoveLanded(Event, frozen=True, tag="move_landed"):
    move: str


class MoveAverted(Event, frozen=True, tag="move_averted"):
    """``answer`` is missing if it was paid off."""

    move: str
    answer: Answer | None
    gold: int = 0


class MineChanged(Event, frozen=True, tag="mine_changed"):
    """The inn's news of a move that waits on a floor."""

    move: str
    depth: int
    die: int
    sides: int


class HoardMoved(Event, frozen=True, tag="hoard_moved"):
    what: What
    direction: Direction


class RivalsMoved(Event, frozen=True, tag="rivals_moved"):
    """``first`` is true when they enter the mine."""

    company: str
    depth: int
    stage: RivalStage
    first: bool = False


class RivalsSeen(Event, frozen=True, tag="rivals_seen"):
    company: str


class RivalsSetOut(Event, frozen=True, tag="rivals_set_out"):
    company: str
    what: What
    direction: Direction


class RivalsTook(Event, frozen=True, tag="rivals_took"):
    company: str
    what: What
    depth: int
    prize: bool


class RivalsBeaten(Event, frozen=True, tag="rivals_beaten"):
    """They have dropped so many treasures."""

    company: str
    count: int


class RivalsJoined(Event, frozen=True, tag="rivals_joined"):
    company: str


class RivalsParted(Event, frozen=True, tag="rivals_parted"):
    """``what`` is their pick of the party's treasure."""

    company: str
    what: What | None


class RivalsTurned(Event, frozen=True, tag="rivals_turned"):
    """They are after the hero's prize."""

    company: str


class Lifted(Event, frozen=True, tag="lifted"):
    """The hero has tried to rob the rivals. ``what`` is missing if it failed."""

    company: str
    what: What | None
    roll: Roll
    against: Roll
