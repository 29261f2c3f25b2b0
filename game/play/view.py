"""What the player knows. A view is a copy: it stays as it is when the run moves on.

Only its ``forecast`` must be asked before then.
"""

from msgspec import Struct

from game.engine.events import Event
from game.gm.parley import Overture
from game.gm.winches import Found
from game.play.forecast import Forecast
from game.rules.npcs import Reaction
from game.rules.rolls import Attribute, StandingOrder
from game.world.floor import Codes, Mask, Sighting
from game.world.geometry import Pos
from game.world.shading import Lighting, Shade, shade
from game.world.state import Ending, Favour, Fight, Tally
from game.world.things import Duty, Item, Mood, Role


class Figure(Struct, frozen=True, kw_only=True):
    """What can be seen of anyone."""

    id: int
    name: str
    pos: Pos
    hd: int
    wounds: int
    armor: int
    full_armor: int
    conditions: dict[str, int]


class Member(Figure, frozen=True, kw_only=True):
    """One of the party, whose pack is an open book."""

    pack: tuple[Item, ...]
    held: tuple[int, ...]
    wearing: int | None
    slots: int
    free_slots: int


class HeroView(Member, frozen=True, kw_only=True):
    scores: dict[Attribute, int]
    drained: dict[Attribute, int]
    stress: int
    xp: int
    xp_pending: int
    next_hd: int
    can_improve: bool
    retires_at: int
    gold: int
    savings: int
    loot: int
    order: StandingOrder
    spells: tuple[str, ...]
    readied: str
    spell_x: int
    floating: bool


class FollowerView(Member, frozen=True, kw_only=True):
    """``wage`` is for a day; for a candidate it is the whole fee for hiring."""

    kind: str
    role: Role
    skill: int
    morale: int | None
    wage: int
    trait: str
    spells: tuple[str, ...]
    duty: Duty


class MonsterView(Figure, frozen=True, kw_only=True):
    """``sneak`` is the chance of going unnoticed by it, where that is in question."""

    kind: str
    skill: int
    mood: Mood
    reaction: Reaction | None
    unloaded: bool
    captive: bool
    sneak: float | None
    overtures: tuple[Overture, ...]
    wares: tuple[tuple[Item, int], ...]

    @property
    def peaceful(self) -> bool:
        return self.reaction not in (None, Reaction.HOSTILE)

    @property
    def threatening(self) -> bool:
        return not self.peaceful and self.mood is not Mood.FLEEING


class Find(Struct, frozen=True):
    """An item where it was last seen.

    It is ``fresh`` if it is worth a visit, and ``claimed`` if peaceful owners would fight for it.
    To take a ``choice`` is to lose the others in its room.
    """

    pos: Pos
    item: Item
    fresh: bool
    claimed: bool
    choice: bool


class Chart(Struct, frozen=True, kw_only=True, eq=False):
    """The floor as far as it is known. ``terrain`` indexes ``legend``, and 0 is unknown.

    ``caches`` are signs of something buried that the hero has not yet stood on. A barred door is
    not ``passable`` without its key.
    """

    region: str
    legend: tuple[str, ...]
    terrain: Codes
    visible: Mask
    lighting: Lighting
    passable: Mask
    hazards: Mask
    shut: Mask
    sanctuary: Mask
    up: Pos
    down: Pos | None
    winch: Pos | None
    caches: tuple[Pos, ...]

    @property
    def light(self) -> Shade:
        return shade(self.lighting, self.visible)

    def terrain_at(self, pos: Pos) -> str:
        """Empty for a tile that is unknown or off the map."""
        width, height = self.terrain.shape
        inside = 0 <= pos[0] < width and 0 <= pos[1] < height
        return self.legend[int(self.terrain[pos])] if inside else ""


class Haven(Struct, frozen=True, kw_only=True):
    """What a safe place offers. ``rests`` is None in the village, where there is no limit.

    ``maps`` and ``gossip`` are prices by floor, and ``research`` by spell.
    """

    prices: dict[str, int]
    offers: dict[int, int]
    candidates: tuple[FollowerView, ...]
    chest: tuple[Item, ...]
    rests: int | None
    rest_wages: int
    spells: tuple[str, ...]
    maps: dict[int, int]
    gossip: dict[int, int]
    research: dict[str, int]


class View(Struct, frozen=True, kw_only=True):
    """``news`` is the last command's events, and ``rustles`` are unseen hunters close by.

    ``at_stake`` is the treasure that rivals may take, given while the hero is a step from safety.
    """

    seed: str
    mode: str
    clock: int
    depth: int
    prize: str
    belongings: tuple[str, ...]
    hero: HeroView
    followers: tuple[FollowerView, ...]
    monsters: tuple[MonsterView, ...] = ()
    rustles: tuple[Pos, ...] = ()
    sightings: tuple[Sighting, ...] = ()
    finds: tuple[Find, ...] = ()
    at_stake: tuple[Item, ...] = ()
    chart: Chart | None = None
    haven: Haven | None
    winches: tuple[Found, ...]
    standing: dict[str, int]
    favours: tuple[Favour, ...]
    road: str | None
    fight: Fight | None
    forecast: Forecast
    tally: Tally
    ending: Ending | None
    news: tuple[Event, ...]

    @property
    def party(self) -> tuple[Member, ...]:
        return (self.hero, *self.followers)

    @property
    def has_prize(self) -> bool:
        return any(item.kind == self.prize for item in self.hero.pack)

    @property
    def has_light(self) -> bool:
        return any(item.lit for member in self.party for item in member.pack)

    @property
    def at_winch(self) -> Found | None:
        """The winch that the hero stands on."""
        on_it = self.chart and self.chart.winch == self.hero.pos
        return next((w for w in self.winches if on_it and w.floor == self.depth), None)

    @property
    def beset(self) -> bool:
        """Whether a hunter is in sight or close by."""
        return bool(self.rustles) or any(m.mood is Mood.HUNTING for m in self.monsters)

    @property
    def underfoot(self) -> list[Find]:
        return [find for find in self.finds if find.pos == self.hero.pos]

    def monster(self, monster_id: int | None) -> MonsterView | None:
        return next((monster for monster in self.monsters if monster.id == monster_id), None)

    def monster_at(self, pos: Pos) -> MonsterView | None:
        return next((monster for monster in self.monsters if monster.pos == pos), None)
