"""The whole of a run as plain, saveable state."""

from enum import StrEnum

from msgspec import Struct

from game.rules.npcs import Reaction, Shock, Topic
from game.rules.time import ROUND
from game.world.floor import Floor
from game.world.things import Follower, Hero, Item

VILLAGE = 0
GAVE_UP = "gave-up"
"""The cause of the ending of a run that the player has given up."""


class Group(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Monsters met together share a reaction and their morale (NPC-2, FIGHT-8).

    ``crowded`` counts the rounds that the hero has outstayed a warning. It has ``heard`` each
    topic at most once, and a sneak has ``fooled`` it until that time. It is ``bloodied`` by
    the party or has ``brawled`` with monsters, and is ``mourned`` once its faction has heard of
    a death. One that is ``pursuing`` always knows where the prize is.
    """

    size: int
    leader: int | None = None
    reaction: Reaction | None = None
    shocks: list[Shock] = []
    crowded: int = 0
    heard: list[Topic] = []
    fooled: int = -1
    bloodied: bool = False
    surrendered: bool = False
    smelt: bool = False
    brawled: bool = False
    mourned: bool = False
    pursuing: bool = False


class Fight(Struct, kw_only=True, forbid_unknown_fields=True):
    round: int = 0
    hero_first: bool = True
    stepped: bool = False
    hastened: bool = False
    fallen: int = 0


class Fate(StrEnum):
    WON = "won"
    RETIRED = "retired"
    DIED = "died"


class Ending(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """``cause`` is the id of the monster or thing that killed the hero."""

    fate: Fate
    cause: str = ""


class Road(Struct, frozen=True, forbid_unknown_fields=True):
    """A scene that waits for the hero's choice, on the way ``to`` a floor or the village."""

    scene: str
    to: int


class Errand(StrEnum):
    FETCH = "fetch"
    SLAY = "slay"
    FREE = "free"


class Favour(Struct, frozen=True, forbid_unknown_fields=True):
    """``mark`` is the id of the item or the group in question, and ``subject`` its kind."""

    faction: str
    errand: Errand
    subject: str
    mark: int
    depth: int
    gold: int


class Account(Struct, forbid_unknown_fields=True):
    """A hireling's line in the ledger."""

    wages: int = 0
    shares: int = 0


class Tally(Struct, kw_only=True, forbid_unknown_fields=True):
    """What the last screen tells. ``haul`` is the GP of all treasure made safe.

    ``steps`` is the time spent on each floor, and ``splits`` the rounds at each landmark passed.
    """

    haul: int = 0
    deepest: int = 0
    defeated: dict[str, int] = {}
    outwitted: dict[str, int] = {}
    fallen: list[str] = []
    ledger: dict[str, Account] = {}
    pushes: int = 0
    rests: int = 0
    steps: dict[int, int] = {}
    splits: dict[str, int] = {}

    @property
    def rounds(self) -> int:
        """Underground, leaving out rests."""
        return sum(self.steps.values()) // ROUND

    def split(self, name: str) -> None:
        self.splits.setdefault(name, self.rounds)


class State(Struct, kw_only=True, forbid_unknown_fields=True):
    """``depth`` is 0 in the village. ``in_sight`` holds the monsters seen on the hero's last go.

    ``winches`` are the floors whose winch is mended, and ``renown`` is the class of veteran that
    the inn draws.
    """

    seed: str
    mode: str
    clock: int
    hero: Hero
    tally: Tally
    prize: str
    belongings: list[str] = []
    followers: list[Follower] = []
    candidates: list[Follower] = []
    applicants: int = 0
    shares_due_to_kin: int = 0
    chest: list[Item] = []
    renown: int = 0
    curios_bought: list[str] = []
    winches: list[int] = []
    standing: dict[str, int] = {}
    favours: list[Favour] = []
    depth: int = VILLAGE
    floors: dict[int, Floor] = {}
    groups: dict[int, Group] = {}
    fight: Fight | None = None
    in_sight: list[int] = []
    road: Road | None = None
    scenes_met: list[str] = []
    falling: bool = False
    doused: bool = False
    sheltered: bool = True
    rolled: dict[str, int] = {}
    last_id: int = 1
    ending: Ending | None = None

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
