"""Items and creatures as plain, saveable state."""

from enum import StrEnum

from msgspec import Struct, field

from game.rules import hero as hero_rules
from game.rules.npcs import HIRELING_SLOTS
from game.rules.rolls import STR, Attribute, StandingOrder
from game.world.geometry import Pos

NOWHERE: Pos = (0, 0)


class Item(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """``value`` is a treasure's GP, ``dents`` are used Armor points, ``fuel`` is in steps.

    ``fired`` Ammo awaits its roll. A ``personal`` item is a hireling's own. A magic item's
    ``kind`` is its guise while its true kind is ``secret``. ``spell`` is a scroll's.
    """

    id: int
    kind: str
    value: int = 0
    worn: bool = False
    dents: int = 0
    fuel: int = 0
    lit: bool = False
    fired: bool = False
    last_shot: bool = False
    personal: bool = False
    secret: str = ""
    spell: str = ""
    used: int = 0


class Creature(Struct, kw_only=True, omit_defaults=True, eq=False, forbid_unknown_fields=True):
    """``roller`` keys its dice. ``conditions`` holds the rounds that each has left."""

    id: int
    roller: str
    name: str = ""
    pos: Pos = NOWHERE
    hd: int = 1
    wounds: int = 0
    dead: bool = False
    conditions: dict[str, int] = {}
    pack: list[Item] = []
    held: list[int] = []
    wearing: int | None = None
    just_shot: bool = False
    spells: list[str] = []

    def score(self, attribute: Attribute) -> int:
        raise NotImplementedError

    @property
    def own_slots(self) -> int:
        return HIRELING_SLOTS

    def item(self, item_id: int | None) -> Item | None:
        for item in self.pack:
            if item.id == item_id:
                return item
        return None

    def remove(self, item: Item) -> None:
        """Take an item out of the pack, and off the hands or back too."""
        self.pack.remove(item)
        if item.id in self.held:
            self.held.remove(item.id)
        if self.wearing == item.id:
            self.wearing = None


class Hero(Creature, kw_only=True):
    """``gold`` is the purse and ``savings`` the rest. ``coin`` is the found part of the purse.

    ``readied`` is a spell that has been cast for a turn and is being held (MAGIC-3). What is
    ``owed`` for favours waits at the next safe place.
    """

    attributes: dict[Attribute, int]
    drained: dict[Attribute, int] = {}
    stress: int = 0
    xp: int = 0
    xp_pending: int = 0
    gold: int = 0
    coin: int = 0
    savings: int = 0
    owed: int = 0
    order: StandingOrder = StandingOrder()
    readied: str = ""

    def score(self, attribute: Attribute) -> int:
        return self.attributes[attribute] - self.drained.get(attribute, 0)

    @property
    def own_slots(self) -> int:
        return hero_rules.slots(max(0, self.score(STR)))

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
    """``dents`` and ``worn`` belong to its own hide and attacks; the rest time its abilities."""

    kind: str
    skill: int
    drained: int = 0
    dents: int = 0
    worn: list[str] = []
    unloaded: bool = False
    recharging: dict[str, int] = {}
    used: dict[str, int] = {}
    trait: str = ""

    def score(self, attribute: Attribute) -> int:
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
    """``shocks`` are the morale rolls it has faced since its last rest.

    A summoned one ``fades`` at that time. A ``bounty`` is what a veteran asks on being hired.
    """

    role: Role
    morale: int | None = None
    paid_until: int = 0
    xp: int = 0
    shocks: list[str] = []
    duty: Duty = Duty.FOLLOW
    mark: int | None = None
    fades: int | None = None
    bounty: int = 0


class Mood(StrEnum):
    ASLEEP = "asleep"
    IDLE = "idle"
    ROAMING = "roaming"
    HUNTING = "hunting"
    FLEEING = "fleeing"


# Looking a member up on its enum is slow in Python 3.11, and these are tested in every loop.
ASLEEP, IDLE, ROAMING, HUNTING, FLEEING = Mood


class Mind(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """``goal`` is where it is going: for a hunter, where it last saw the party.

    It is ``aware`` while it sees the party. ``heard`` and ``met`` record what the hero was told.
    """

    mood: Mood = Mood.IDLE
    home: Pos = NOWHERE
    goal: Pos | None = None
    patience: int = 0
    aware: bool = False
    heard: bool = False
    met: bool = False


class Monster(Npc, kw_only=True):
    """``paid`` means that its XP is given, or that it never gives any.

    ``wares`` are the items in its pack that it will sell.
    """

    group: int
    mind: Mind = field(default_factory=Mind)
    paid: bool = False
    wares: list[int] = []
    captive: bool = False
