"""An encounter on a floor, as plain, saveable state."""

from enum import StrEnum

from msgspec import Struct

from game.packs.definitions import Want, Watch
from game.packs.occasions import Occasion
from game.world.grid.geometry import Pos
from game.world.state.errands import Errand


class Phase(StrEnum):
    UNMET = "unmet"
    WAITING = "waiting"
    """The hero has looked in, and nothing has begun."""
    BURNING = "burning"
    OVER = "over"
    BARRED = "barred"
    """Those who lived hold its door, against the hero's way home."""


UNMET, WAITING, BURNING = Phase.UNMET, Phase.WAITING, Phase.BURNING
"""For the hottest loops: looking a member up on its enum is slow in Python 3.11."""


class Wager(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One stake, as it stands."""

    errand: Errand
    pos: Pos
    """Where it is, unless somebody bears it."""
    goes: int
    """The hero's that are left, with this one. At 0 its fuse is out, one way or the other."""
    bearer: int | None = None
    """The id of whoever runs or works with it, or of the captive."""
    route: list[Pos] = []
    """The tiles that a runner has still to cross."""
    trail: list[Pos] = []
    """The tiles that its fuse has still to burn, the next first."""
    value: int = 0
    """What a treasure was worth at first."""
    share: float = 0.0
    """How much of it was won."""

    @property
    def burning(self) -> bool:
        return bool(self.goes) and not self.errand.outcome


class Grudge(Struct, frozen=True, forbid_unknown_fields=True):
    """One of a cast, who will be back on the way home unless killed or paid (STAKE-7)."""

    id: int
    kind: str
    pos: Pos
    holds: bool


class Barring(Struct, frozen=True, forbid_unknown_fields=True):
    """How a room's door will be shut behind the party, on the way home."""

    terrain: str
    rounds: int
    text: str


class Staging(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    encounter: str
    room: int
    """Its place among the floor's rooms."""
    door: Pos
    exit: Pos
    """A lair has none, and gives its door again."""
    group: int
    wagers: list[Wager]
    """In the order of the encounter's stakes."""
    watch: Watch = Watch.IDLE
    sells: int | None = None
    """The place of the stake that a deal would buy."""
    grudges: list[Grudge] = []
    barring: Barring | None = None
    wants: Want | None = None
    """None if they will not deal, or no longer."""
    phase: Phase = Phase.UNMET
    unseen: bool = False
    """Whether the hero has crept in, and is not yet noticed."""
    bluffed: bool = False
    paused: bool = False
    """Whether the hero has done something in this go that holds the fuses."""

    @property
    def lost(self) -> int:
        return sum(wager.errand.outcome is Occasion.FAILED for wager in self.wagers)


def stride(left: int, goes: int) -> int:
    """How many of the tiles that are left go by in one go, so that the last goes with the fuse."""
    return -(-left // goes)
