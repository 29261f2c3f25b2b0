"""Creatures as plain, saveable state."""

from enum import StrEnum

from msgspec import Struct, field

from game.packs.definitions import Part
from game.rules import hero as hero_rules
from game.rules.npcs import HIRELING_SLOTS
from game.rules.rolls import STR, Attribute, StandingOrder
from game.world.grid.geometry import Pos
from game.world.state.items import Item

NOWHERE: Pos = (0, 0)


class Creature(Struct, kw_only=True, omit_defaults=True, eq=False, forbid_unknown_fields=True):
    """What the hero, followers and monsters have in common."""

    id: int
    roller: str
    """The name that keys its dice."""
    name: str = ""
    pos: Pos = NOWHERE
    hd: int = 1
    wounds: int = 0
    dead: bool = False
    conditions: dict[str, int] = {}
    """The rounds that each has left, or the rests."""
    stacks: dict[str, int] = {}
    """For each condition that it has more than once, how many more times."""
    sources: dict[str, int] = {}
    """For each condition that charms, frightens or holds it, the id of whoever inflicted that."""
    aims: dict[str, Pos] = {}
    """For each condition that is ``aimed``, the tile that it was aimed at."""
    lent_dents: int = 0
    """The Armor points used of those that its conditions give."""
    lit: bool | None = None
    """Whether it last stood in light. It is kept only for those with a trick that cares."""
    inventory: list[Item] = field(default_factory=list, name="pack")
    held: list[int] = []
    """The ids of the items in its hands."""
    wearing: int | None = None
    """The id of its armour."""
    just_shot: bool = False
    """Whether its hands are still busy with a shot or a spell."""
    spells: list[str] = []

    def base_score(self, attribute: Attribute) -> int:
        """Before its conditions. Rolls use ``World.score``."""
        raise NotImplementedError

    @property
    def own_slots(self) -> int:
        return HIRELING_SLOTS

    def item(self, item_id: int | None) -> Item | None:
        for item in self.inventory:
            if item.id == item_id:
                return item
        return None

    def remove(self, item: Item) -> None:
        """Take an item out of the pack, and off the hands or back too."""
        self.inventory.remove(item)
        if item.id in self.held:
            self.held.remove(item.id)
        if self.wearing == item.id:
            self.wearing = None


class Hero(Creature, kw_only=True):
    """The player's character."""

    attributes: dict[Attribute, int]
    drained: dict[Attribute, int] = {}
    stress: int = 0
    xp: int = 0
    xp_pending: int = 0
    """For monsters beaten. It is paid on reaching safety."""
    gold: int = 0
    """The purse."""
    coin: int = 0
    """The part of the purse that was found, and is still to be banked."""
    savings: int = 0
    """The rest of the hero's money, which can be spent only in a safe place."""
    owed: int = 0
    """For favours done. It waits at the next safe place."""
    order: StandingOrder = StandingOrder()
    readied: str = ""
    """A spell that has been cast for a turn and is being held (MAGIC-3)."""
    trait: str = ""
    """The condition that they have for going alone (NPC-10)."""

    def base_score(self, attribute: Attribute) -> int:
        return self.attributes[attribute] - self.drained.get(attribute, 0)

    @property
    def own_slots(self) -> int:
        return hero_rules.slots(max(0, self.base_score(STR)))

    def pay(self, gold: int) -> None:
        """Out of the purse. Found coin goes last, since it is still to be banked."""
        self.gold -= gold
        self.coin = min(self.coin, self.gold)

    def draw(self, gold: int) -> None:
        """Out of the savings, and then the purse."""
        from_savings = min(gold, self.savings)
        self.savings -= from_savings
        self.pay(gold - from_savings)

    @property
    def wealth(self) -> int:
        return self.gold + self.savings


class Npc(Creature, kw_only=True):
    """A follower or a monster."""

    kind: str
    """The id of its species."""
    true_kind: str = ""
    """The one that it goes back to, while a condition gives it another shape."""
    skill: int
    drained: int = 0
    dents: int = 0
    """The Armor points used of its own hide."""

    worn: list[str] = []
    """The ids of its own attacks that are worn."""
    unloaded: bool = False
    """Whether it must reload before it shoots."""
    recharging: dict[str, int] = {}
    """The rounds to wait, by ability id."""
    used: dict[str, int] = {}
    """Today's uses, by ability or spell id."""
    trait: str = ""
    """A condition that it has for life."""
    quarry: bool = False
    """Whether the run's goal is to slay it or to rescue it (GOAL-1)."""

    def base_score(self, attribute: Attribute) -> int:
        return self.skill - self.drained


class Role(StrEnum):
    FIGHTER = "fighter"
    BEARER = "bearer"
    PET = "pet"


class Duty(StrEnum):
    FOLLOW = "follow"
    HOLD = "hold"
    ATTACK = "attack"
    FALL_BACK = "fall-back"


class Follower(Npc, kw_only=True):
    """A hireling, a pet or a summoned ally."""

    role: Role
    morale: int | None = None
    paid_until: int = 0
    """The last day for which it has had its wage."""
    xp: int = 0
    shocks: list[str] = []
    """The morale rolls that it has faced since its last rest."""
    duty: Duty = Duty.FOLLOW
    mark: int | None = None
    """The id of the monster that it was told to attack."""
    fades: int | None = None
    """When it vanishes, if it was summoned."""
    bounty: int = 0
    """What a veteran asks on being hired."""
    balked: bool = False
    """Whether it has said that it will not cross the hazard before it."""
    persona: str = ""
    loyalty: int = 0
    moved_by: list[str] = []
    """What has moved its loyalty on this trip, as ``depth/why``. Nothing does so twice."""
    fulfilled: bool = False
    """Whether it has found what it came for."""
    was_afraid: bool = False
    partner: bool = False
    """Whether it is one of a rival company that has joined forces (RIVAL-3)."""

    @property
    def keeps_out_of_fights(self) -> bool:
        return self.role is Role.BEARER or self.duty is Duty.FALL_BACK or self.quarry


class Mood(StrEnum):
    ASLEEP = "asleep"
    IDLE = "idle"
    ROAMING = "roaming"
    HUNTING = "hunting"
    FLEEING = "fleeing"


# Looking a member up on its enum is slow in Python 3.11, and these are tested in every loop.
ASLEEP, IDLE, ROAMING, HUNTING, FLEEING = Mood


class Delay(StrEnum):
    """Why a monster is losing its goes."""

    RECOVERING = "recovering"
    REELING = "reeling"
    BAITED = "baited"
    WAITING = "waiting"
    """On floor 1 a cast takes turns (STAKE-2)."""


class Mind(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a monster is about."""

    mood: Mood = Mood.IDLE
    home: Pos = NOWHERE
    goal: Pos | None = None
    """Where it is going. For a hunter, that is where it last saw the party."""
    patience: int = 0
    """The rounds or steps before it gives up searching, or slips away."""
    aware: bool = False
    """Whether it sees the party."""
    heard: bool = False
    """Whether the hero has been told of its sound."""
    met: bool = False
    """Whether the hero has been told of seeing it."""
    delay: int = 0
    """The goes that it has still to lose."""
    delayed: Delay | None = None
    masked: bool = False
    """Whether it is lying still in its disguise."""
    suspected: bool = False
    """Whether the hero has been told of its tell."""
    errand: Pos | None = None
    """Where a rival company's leader is taking it."""
    circling: bool = False
    """Whether it has left a queue, to find another way to the party."""
    lurked: int = 0
    """The goes that it has waited outside the light."""

    def settle(self) -> None:
        """The fight is over."""
        self.delay, self.delayed, self.lurked = 0, None, 0

    def lose_goes(self, goes: int, why: Delay) -> None:
        """Reeling comes on top of what an intent costs. Otherwise the longer delay counts."""
        if {why, self.delayed} == {Delay.REELING, Delay.RECOVERING}:
            self.delay, self.delayed = self.delay + goes, Delay.REELING
        elif goes >= self.delay:
            self.delay, self.delayed = goes, why


class Monster(Npc, kw_only=True):
    """A creature that is not of the party."""

    group: int
    mind: Mind = field(default_factory=Mind)
    paid: bool = False
    """Whether its XP has been given, or it never gives any."""
    beaten: bool = False
    """Whether it has died, fled, yielded or changed sides."""
    wares: list[int] = []
    """The ids of the items that it will sell."""
    part: Part | None = None
    """What it does in an encounter that is not yet over."""
    keeper: bool = False
    """Whether it keeps the prize in an encounter's lair."""
    gains: list[str] = []
    """The conditions that stakes have given it for good."""
    captive: bool = False
    summoned: bool = False
