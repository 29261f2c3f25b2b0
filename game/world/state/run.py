"""The whole of a run as plain, saveable state."""

from enum import StrEnum

from msgspec import Struct, field

from game.rules.npcs import Pretext
from game.world.state.companions import CompanionState
from game.world.state.creatures import Follower, Hero
from game.world.state.errands import Errand
from game.world.state.floor import VILLAGE, Floor, HeroAct
from game.world.state.groups import Group
from game.world.state.rivals import Rivals, Threat
from game.world.state.story import Beat, StoryState
from game.world.state.tally import Tally
from game.world.state.village import VillageState

FIRST_OFFER, SANCTUARY = "(village)", "(sanctuary)"
GAVE_UP = "gave-up"
"""The cause of the ending of a run that the player has given up."""
FAILED = "failed"
"""The cause of an ending in which the goal can no longer be met."""


class Fight(Struct, kw_only=True, forbid_unknown_fields=True):
    """The fight that is under way."""

    round: int = 0
    hero_first: bool = True
    stepped: bool = False
    """Whether the hero has used this round's step."""
    hastened: bool = False
    """Whether a swift hero has used the extra one."""
    spare_steps: int = 0
    """Those that a pushed dash has added to this go."""
    fallen: int = 0
    """How many followers have died in it."""
    running: bool = False
    """Whether the hero's last go was all steps."""
    hung_back: int = 0
    """The goes running for which the hero has left the fighting to hirelings."""
    heard: bool = False
    """Whether it has counted as a noise."""


class Absence(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """How a floor stood when the hero left it (TIME-5)."""

    since: int
    """When that was, put later by each turn since that has counted no rounds."""

    fight: Fight | None = None


class Fate(StrEnum):
    WON = "won"
    RETIRED = "retired"
    DIED = "died"


class Ending(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a run ended."""

    fate: Fate
    cause: str = ""
    """The id of the monster or thing that killed the hero, or ``GAVE_UP`` or ``FAILED``."""


class Road(Struct, frozen=True, forbid_unknown_fields=True):
    """A road encounter that waits for the hero's choice."""

    scene: str
    to: int
    """The floor that the road leads to, or the village."""


class Offer(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A choice of heirlooms that the hero has earned (HEIR-1)."""

    source: str
    """The id of a named foe, or ``FIRST_OFFER``, or ``SANCTUARY``."""
    depth: int = VILLAGE
    taken: str | None = None
    """None while it is open, and empty if it was declined."""


class FactionState(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the hero has to do with each faction, by its id (FOLK-1)."""

    standing: dict[str, int] = {}
    pretexts: dict[str, Pretext] = {}
    """What the hero has learnt that would serve for one bluff."""


class GmClock(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The game master's clock, and its moves (CLOCK-1)."""

    filled: int = 0
    """How much of it is filled."""
    acts: list[HeroAct] = []
    moves_made: list[str] = []


class State(Struct, kw_only=True, forbid_unknown_fields=True):
    """Everything that a run's future depends on, apart from its content."""

    seed: str
    mode: str
    clock: int
    """In steps, which are half a round."""
    hero: Hero
    tally: Tally
    prize: str
    """Empty unless the goal is to fetch it."""
    goal_met: bool = False
    """Whether the foe is slain, or the captive is with the party (GOAL-1)."""
    belongings: list[str] = []
    """The numbers that the hero rolled on the d40 table."""
    followers: list[Follower] = []
    errands: list[Errand] = []
    head_start: int = 0
    """The goes that the fuses of the next encounter gain or lose."""
    depth: int = VILLAGE
    """0 in the village and on the road."""
    floors: dict[int, Floor] = {}
    absences: dict[int, Absence] = {}
    """By depth, for the floors that the hero has been on and left."""

    groups: dict[int, Group] = {}
    fight: Fight | None = None
    in_sight: list[int] = []
    """The ids of the monsters seen on the hero's last go."""
    road: Road | None = None
    falling: bool = False
    """Whether the hero is about to drop to the floor below."""
    doused: bool = False
    """Whether the hero has chosen the dark."""
    sheltered: bool = True
    """Whether the last command ended in a safe place."""
    hurried_since: int | None = None
    """The time from which the hero has gone in haste. None is with care (TIME-4)."""
    rivals: Rivals | None = None
    threat: Threat | None = None
    companies: int = 0
    """How many rival companies have set out."""
    chronicle: list[Beat] = []
    village: VillageState = field(default_factory=VillageState)
    story: StoryState = field(default_factory=StoryState)
    factions: FactionState = field(default_factory=FactionState)
    companions: CompanionState = field(default_factory=CompanionState)
    gm_clock: GmClock = field(default_factory=GmClock)
    offers: list[Offer] = []
    rolled: dict[str, int] = {}
    """How many dice each purpose and roller has used."""
    last_id: int = 1
    ending: Ending | None = None

    @property
    def hurrying(self) -> bool:
        return self.hurried_since is not None

    @property
    def cut_short(self) -> bool:
        """Whether nothing more happens on this floor: the run is over, or the hero is falling."""
        return self.falling or self.ending is not None

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
