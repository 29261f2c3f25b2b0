"""The game master's moves (CLOCK-2)."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.packs.definitions.base import Spawning
from game.packs.definitions.situations import Band
from game.packs.effects import Effect
from game.packs.fields import FactionId, Modifier, MonsterId, Positive, Prose, Small, TerrainId
from game.rules.npcs import Reaction
from game.rules.rolls import Attribute


class Cause(StrEnum):
    """What the hero has done, that a move may answer."""

    TIME = "time"
    """Nothing in particular. It always holds."""
    NOISE = "noise"
    LIGHT = "light"
    DARK = "dark"
    HASTE = "haste"
    REST = "rest"
    LAMP = "lamp"
    ROUT = "rout"
    KILLING = "killing"
    THEFT = "theft"
    LIE = "lie"
    PAYMENT = "payment"
    KINDNESS = "kindness"
    PRIZE = "prize"
    STANDING = "standing"
    """The hero comes to a new floor, known to a faction for better or worse."""
    ABSENCE = "absence"
    """The hero has gone home to the village."""


DONE_TO_SOMEBODY = (
    Cause.ROUT,
    Cause.KILLING,
    Cause.THEFT,
    Cause.LIE,
    Cause.PAYMENT,
    Cause.KINDNESS,
    Cause.STANDING,
)


class Answer(StrEnum):
    """What averts a move. The dark and a lamp do so at once, and the rest when it falls due."""

    DARK = "dark"
    FLAME = "flame"
    LAMP = "lamp"
    QUIET = "quiet"
    DISTANCE = "distance"


class Where(StrEnum):
    HERO = "hero"
    WAY_HOME = "way-home"
    WAY_ON = "way-on"


class Sending(Struct, frozen=True, kw_only=True):
    """The monsters that a move brings onto the floor."""

    to: Where = Where.HERO
    band: Band = Band.ANY
    monster: MonsterId | None = None
    same: bool = False
    groups: Annotated[int, Meta(ge=1, le=3)] = 1
    reaction: Reaction | None = Reaction.HOSTILE
    takes_hoard: bool = False
    holds: bool = False


class Covering(Struct, frozen=True, kw_only=True):
    """The ground that a move changes."""

    terrain: TerrainId
    where: Where = Where.HERO
    tiles: Positive = 12
    blocks: bool = False
    turns: Small = 0


class Move(Spawning, frozen=True, kw_only=True):
    """It is announced by its ``warning``, and lands so many ``rounds`` later unless averted."""

    warning: Prose
    text: Prose
    when: Cause = Cause.TIME
    faction: FactionId | None = None
    standing: Modifier = 0
    rounds: Annotated[int, Meta(ge=1, le=600)] = 120
    answers: tuple[Answer, ...] = ()
    price: Small = 0
    averted: Prose = ""
    send: Sending | None = None
    cover: Covering | None = None
    snuffs: TerrainId | None = None
    wakes: bool = False
    rivals_gain: Small = 0
    save: Attribute | None = None
    effects: Annotated[tuple[Effect, ...], Meta(max_length=6)] = ()
