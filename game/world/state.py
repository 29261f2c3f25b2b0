"""The whole of a run as plain, saveable state."""

from enum import StrEnum

from msgspec import Struct

from game.packs.occasions import Occasion
from game.rules.hero import DEATH_MONEY
from game.rules.npcs import Pretext, Reaction, Shock, Topic
from game.rules.time import ROUND
from game.world.creatures import Follower, Hero, Monster, Role
from game.world.errands import Errand
from game.world.floor import Deed, Floor
from game.world.geometry import Pos
from game.world.items import Item

VILLAGE = 0
_MOST_HIRED = 5
FIRST_OFFER, SANCTUARY = "(village)", "(sanctuary)"
GAVE_UP = "gave-up"
"""The cause of the ending of a run that the player has given up."""
FAILED = "failed"
"""The cause of an ending in which the goal can no longer be met."""


class Group(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Monsters met together, who share a reaction and their morale (NPC-2, FIGHT-8)."""

    size: int
    """How many they were at first."""
    leader: int | None = None
    reaction: Reaction | None = None
    """None until they have met the party."""
    shocks: list[Shock] = []
    """The morale rolls that they have faced."""
    crowded: int = 0
    """The rounds that the hero has outstayed their warning."""
    heard: list[Topic] = []
    """The topics raised with them, each of which can be raised once."""
    fooled: int = -1
    """The time until which a sneak goes unnoticed."""
    bloodied: bool = False
    """Whether the party has attacked them."""
    surrendered: bool = False
    smelt: bool = False
    """Whether a room's description has hinted at them."""
    brawled: bool = False
    """Whether they have fought other monsters."""
    mourned: bool = False
    """Whether their faction has heard of a death among them."""
    pursuing: bool = False
    """Whether they always know where the prize is."""
    shaken: int = 0
    """What the hero's tricks have added to their morale rolls."""
    defiant: bool = False
    """Whether they have called the hero's bluff (WITS-7)."""
    routed: bool = False
    """Whether they have broken and run, and have yet to reach their friends."""
    truce: int | None = None
    """The time at which they turn hostile again."""
    asking: int = 0
    """The price that they have named for leaving."""
    baited: bool = False
    """Whether they have rolled against bait."""
    slammed: bool = False
    """Whether they have shut a door on the party."""
    ambush: bool = False
    """Whether they are waiting for the hero to take the bait in their vault."""
    rival: bool = False
    """Whether they are the rival company."""
    staged: bool = False
    """Whether they are a cast that heeds nothing: one that waits, or has not noticed the hero."""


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


class Timer(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A flag that is waiting to be set."""

    flag: str
    to: int
    by: int
    due: int
    depth: int | None
    """The floor whose flag it is, or None for the run's."""


class Account(Struct, forbid_unknown_fields=True):
    """A hireling's line in the ledger."""

    wages: int = 0
    shares: int = 0


class Outfit(Struct, forbid_unknown_fields=True):
    """The shop's goods that one of the party had on setting out."""

    owner: int
    role: Role | None
    """None for the hero."""
    kinds: list[str]


class Stage(StrEnum):
    """What a rival company is about."""

    DELVING = "delving"
    LEAVING = "leaving"
    """It is making for the floor below."""
    CLIMBING = "climbing"
    CAMPED = "camped"
    """Below the way out."""
    PARTNERS = "partners"


class Rivals(Struct, kw_only=True, forbid_unknown_fields=True):
    """The company that is in the mine (RIVAL-1)."""

    company: str
    group: int
    away: list[Monster]
    """Its members, while they are not on the hero's floor."""
    depth: int = VILLAGE
    stage: Stage = Stage.DELVING
    turns: int = 0
    """That it has spent on this floor."""
    errands: int = 0
    """The treasures that it has set out for on this floor."""
    wants: int | None = None
    """The id of the one that it is walking to."""
    pos: Pos | None = None
    """Where its leader last stood, while that is on the hero's floor."""
    sack: list[Item] = []
    """Its loot. No one member has it, so it cannot go down a shaft with them."""
    content: bool = False
    """Whether it will let the hero's prize go by."""


class Threat(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The company that dogs the hero, in a mode of encounters (THREAT-1)."""

    company: str
    first: int = 0
    """Where in its round of moves it began."""
    moves: int = 0
    """How many it has made."""
    lent: dict[int, int] = {}
    """For each who has joined an encounter, by id, their place among its members."""
    fallen: list[int] = []
    """The places of its dead."""
    hired: int = 0
    """How many more will be with it at the way out."""
    sack: int = 0
    """The GP that it has skimmed."""

    def hire(self, hands: int) -> None:
        self.hired = max(0, min(_MOST_HIRED, self.hired + hands))


class Beat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A turning point of the run."""

    depth: int
    occasion: Occasion
    kind: str
    """Of its subject: a kind of entry, or ``companion`` or ``mode``."""
    subject: str
    """An id, or a companion's name."""
    detail: str = ""


class Offer(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A choice of heirlooms that the hero has earned (HEIR-1)."""

    source: str
    """The id of a named foe, or ``FIRST_OFFER``, or ``SANCTUARY``."""
    depth: int = VILLAGE
    taken: str | None = None
    """None while it is open, and empty if it was declined."""


class Parting(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a companion left the party."""

    name: str
    persona: str
    how: Occasion
    depth: int
    content: bool = False
    """Whether they had found what they came for."""


class Tally(Struct, kw_only=True, forbid_unknown_fields=True):
    """What the hero has done so far: most of it is for the last screen and the records."""

    haul: int = 0
    """The GP of all treasure made safe."""
    deepest: int = 0
    defeated: dict[str, int] = {}
    outwitted: dict[str, int] = {}
    fallen: list[str] = []
    """The names of the hirelings who died."""
    forsaken: list[str] = []
    """Those of the hirelings who were still waiting below when the run ended."""

    ledger: dict[str, Account] = {}
    paid_to_kin: int = 0
    stakes: int = 0
    """How many have been won or lost."""
    stakes_won: int = 0
    staked: int = 0
    """The GP of those, but for the prize."""
    spent: int = 0
    """The GP paid out at hoists."""
    pushes: int = 0
    rests: int = 0
    steps: dict[int, int] = {}
    """The time spent on each floor."""
    splits: dict[str, int] = {}
    """The rounds at each landmark passed."""

    @property
    def rounds(self) -> int:
        """Underground, leaving out rests."""
        return sum(self.steps.values()) // ROUND

    @property
    def shares(self) -> int:
        return self.paid_to_kin + sum(account.shares for account in self.ledger.values())

    @property
    def death_money(self) -> int:
        return DEATH_MONEY * len(self.fallen + self.forsaken)

    @property
    def score(self) -> int:
        """HERO-5."""
        return max(0, self.haul - self.spent - self.death_money)

    def split(self, name: str) -> None:
        self.splits.setdefault(name, self.rounds)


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
    candidates: list[Follower] = []
    """Those who can be hired."""
    applicants: int = 0
    """How many of those there have ever been."""
    shares_due_to_kin: int = 0
    """For fighters who have died since treasure was last shared out."""
    chest: list[Item] = []
    outfits: list[Outfit] = []
    renown: int = 0
    """The class of veteran that the inn draws."""
    curios_bought: list[str] = []
    winches: list[int] = []
    """The floors whose winch is mended."""
    standing: dict[str, int] = {}
    """By faction."""
    errands: list[Errand] = []
    head_start: int = 0
    """The goes that the fuses of the next encounter gain or lose."""
    flags: dict[str, int] = {}
    timers: list[Timer] = []
    afoot: list[str] = []
    """The ids of this run's stories."""
    asked: list[str] = []
    """The topics that have been raised, as ``person/topic``."""
    cued: list[str] = []
    """The cues that work once, and have."""
    stories: dict[str, Pretext] = {}
    """By faction, what the hero has learnt that would serve for one bluff."""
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
    scenes_met: list[str] = []
    falling: bool = False
    """Whether the hero is about to drop to the floor below."""
    doused: bool = False
    """Whether the hero has chosen the dark."""
    sheltered: bool = True
    """Whether the last command ended in a safe place."""
    hurried_since: int | None = None
    """The time from which the hero has gone in haste. None is with care (TIME-4)."""
    gm_clock: int = 0
    """How much of it is filled (CLOCK-1)."""
    deeds: list[Deed] = []
    moves_made: list[str] = []
    rivals: Rivals | None = None
    threat: Threat | None = None
    companies: int = 0
    """How many rival companies have set out."""
    story: list[Beat] = []
    offers: list[Offer] = []
    partings: list[Parting] = []
    said: list[str] = []
    """The companions' lines that have been spoken, as ``persona/occasion``."""
    last_said: int = 0
    """When the latest of them was."""
    rumours_told: int = 0
    """Of the mode's own."""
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
