"""What the player knows. A view is a copy: it stays as it is when the run moves on.

Only its ``forecast`` must be asked before then.
"""

from msgspec import Struct, field

from game.engine.events import Event
from game.gm.npcs.morale import Nerve
from game.gm.story.people import Speaker
from game.gm.story.stories import Thread
from game.gm.talk.topics import TalkOption
from game.gm.travel.winches import KnownWinch
from game.packs.definitions import Answer, Disguise, Gear, Part
from game.packs.goals import TERMS, Goal
from game.play.encounter_view import EncounterView
from game.play.odds.forecast import Forecast
from game.play.odds.marked_tiles import IntentView
from game.rules.npcs import Pretext, Reaction, Speed
from game.rules.rolls import Attribute, StandingOrder
from game.rules.time import ROUND, Pace
from game.world.grid.geometry import Pos
from game.world.grid.masks import Codes, Mask
from game.world.porters import will_carry
from game.world.shading import Lighting, Shade, shade
from game.world.state.companions import Parting
from game.world.state.creatures import Delay, Duty, Mood, Role
from game.world.state.encounters import Phase
from game.world.state.errands import Errand
from game.world.state.floor import Sighting
from game.world.state.items import Item
from game.world.state.rivals import RivalStage
from game.world.state.run import Ending, Fight
from game.world.state.story import Beat
from game.world.state.tally import Tally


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
    stacks: dict[str, int]
    """For each condition that it has more than once, how many more times."""


class Member(Figure, frozen=True, kw_only=True):
    """One of the party, whose pack is an open book."""

    inventory: tuple[Item, ...] = field(name="pack")
    held: tuple[int, ...]
    wearing: int | None
    slots: int
    free_slots: int

    @property
    def pack(self) -> tuple[Item, ...]:
        """The public name of ``inventory``."""
        return self.inventory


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
    floats_for: int | None
    """The rounds until they stop floating, if they will."""
    heirlooms: tuple[str, ...]
    trait: str
    """The condition that they have for going alone, or in the village would have if they left."""


class FollowerView(Member, frozen=True, kw_only=True):
    """A follower, or someone who can be hired."""

    kind: str
    role: Role
    skill: int
    morale: int | None
    wage: int
    """For a day. For a candidate it is the whole fee for hiring."""
    trait: str
    spells: tuple[str, ...]
    duty: Duty
    persona: str
    loyalty: int
    fulfilled: bool
    """Whether it has found what it came for."""
    shrinks: bool
    """Whether something in sight frightens it too much to be gone for."""
    risk: float
    """That it would die of one attack, by the deadliest hunter that could make one."""
    stands_back: bool
    """Whether it will not fight until the hero does."""


class MonsterView(Figure, frozen=True, kw_only=True):
    """A monster in sight."""

    kind: str
    skill: int
    mood: Mood
    reaction: Reaction | None
    speed: Speed
    folk: bool
    cut_off: bool
    """Whether it hunts the hero, but can neither get there nor shoot."""
    unloaded: bool
    captive: bool
    sneak: float | None
    """The chance of going unnoticed by it, where that is in question."""
    overtures: tuple[TalkOption, ...]
    """What can be said to it."""
    wares: tuple[tuple[Item, int], ...]
    """What it sells, with prices."""

    speaker: int
    """The id of whoever can agree for its group."""

    delayed: Delay | None
    """Why it will lose its next go, if it will."""

    shaken: int
    defiant: bool
    nerve: Nerve | None
    """Given for a hunter that can still be shaken."""

    bait: float | None
    """The chance that bait stops it, for a hunter that would roll."""

    truce: int | None
    """The rounds until it turns hostile again."""

    stands_its_ground: bool
    """Whether it will not change places: a named foe, or one at peace that cannot be moved."""
    terms_void: bool
    """Whether it is a named foe who will no longer bargain."""
    rival: bool
    part: Part | None
    traits: tuple[str, ...]
    """The conditions that it has for good, and the rest of its kind have not."""

    @property
    def peaceful(self) -> bool:
        return self.reaction not in (None, Reaction.HOSTILE)

    @property
    def amiable(self) -> bool:
        return self.reaction in (Reaction.FRIENDLY, Reaction.HELPFUL)

    @property
    def threatening(self) -> bool:
        return not self.peaceful and self.mood is not Mood.FLEEING


class Suspect(Struct, frozen=True):
    """A tile that is not what it seems."""

    pos: Pos
    tell: str
    looks: Disguise | None
    """None if whatever is there is invisible."""


class Find(Struct, frozen=True):
    """An item where it was last seen."""

    pos: Pos
    item: Item
    fresh: bool
    """Whether it is worth a visit: not dropped, visited or outclassed."""
    claimed: bool
    """Whether peaceful owners would fight for it."""
    choice: bool
    """Whether to take it is to lose the others in its room."""
    dropped: bool
    visited: bool
    outclassed: bool
    """Whether it is plain arms or armour that would better nobody."""


class Chart(Struct, frozen=True, kw_only=True, eq=False):
    """The map of the floor, as far as it is known."""

    region: str
    legend: tuple[str, ...]
    terrain: Codes
    """Indexes ``legend``. 0 is the unknown."""
    visible: Mask
    lighting: Lighting
    passable: Mask
    """A barred door is not, without its key."""
    hazards: Mask
    fires: Mask
    """The hazards that floating is no help against."""
    shut: Mask
    """Doors that are shut."""
    fixtures: Mask
    """Levers, shrines and whatever else can be worked."""
    sanctuary: Mask
    up: Pos
    down: Pos | None
    winch: Pos | None
    caches: tuple[Pos, ...]
    """Signs of something buried that the hero has not yet stood on."""
    situation: str
    short_way: tuple[Pos, ...]
    """Its ends, while the situation has something there and the hero has not been in."""
    staged: bool
    """Whether it is a floor of encounters."""
    held: bool
    """Whether the hero is in a room with their own lamp."""

    @property
    def light(self) -> Shade:
        return shade(self.lighting, self.visible)

    @property
    def clear(self) -> Mask:
        """Where one step ends safely: no hazard, and no door to open first."""
        return self.passable & ~self.hazards & ~self.shut

    @property
    def see_through(self) -> Mask:
        """The tiles in sight that do not block it."""
        return self.visible & self.lighting.transparent

    def terrain_at(self, pos: Pos) -> str:
        """Empty for a tile that is unknown or off the map."""
        width, height = self.terrain.shape
        inside = 0 <= pos[0] < width and 0 <= pos[1] < height
        return self.legend[int(self.terrain[pos])] if inside else ""


class Haven(Struct, frozen=True, kw_only=True):
    """What a safe place offers."""

    prices: dict[str, int]
    offers: dict[int, int]
    """What the shop would pay, by item id."""
    candidates: tuple[FollowerView, ...]
    chest: tuple[Item, ...]
    rests: int | None
    """None in the village, where there is no limit."""
    rest_wages: int
    spells: tuple[str, ...]
    """Those that can come with the next Hit Die."""
    maps: dict[int, int]
    """Prices by floor."""
    gossip: dict[int, int]
    """Prices by floor."""
    research: dict[str, int]
    """Prices by spell."""


class MoveView(Struct, frozen=True, kw_only=True):
    """The game master's move that has been announced on this floor."""

    move: str
    rounds: int
    price: int
    """0 if it cannot be paid off."""
    answered: Answer | None
    """What would avert it, if it fell due now."""
    origin: Pos
    """Where the hero was on hearing of it."""


class RivalsView(Struct, frozen=True, kw_only=True):
    """What is known of the rival company, which is all that matters: its doings are told."""

    company: str
    depth: int
    stage: RivalStage
    has_prize: bool
    sack: int
    """The worth of its loot."""
    prize_in: int | None
    """The turns until it goes for the prize, once it is on the last floor."""
    wants: int | None
    """The id of the treasure that it is walking to."""


class ThreatView(Struct, frozen=True, kw_only=True):
    """The company that dogs the hero."""

    company: str
    move: str
    """Its next. With none, it would hire one more for the way out."""
    at_the_exit: int
    """How many will be waiting there."""


class Pursuit(Struct, frozen=True):
    """The keeper, and how far it is behind."""

    keeper: str
    steps: int
    stops_for: int
    """The goes for which bait will still hold it."""
    baits: tuple[tuple[Item, int], ...]
    """The party's treasures, the least first, each with the goes that dropping it would gain."""

    @property
    def goes(self) -> int:
        return self.steps // ROUND + self.stops_for


class View(Struct, frozen=True, kw_only=True):
    """What the player knows at one moment."""

    seed: str
    mode: str
    clock: int
    depth: int
    goal: Goal
    prize: str
    """Empty unless the goal is to fetch it."""
    quarry: str
    """The kind of whoever is to be slain or rescued, if anybody is."""
    goal_met: bool
    belongings: tuple[str, ...]
    hero: HeroView
    followers: tuple[FollowerView, ...]
    monsters: tuple[MonsterView, ...] = ()
    rustles: tuple[Pos, ...] = ()
    """Where unseen hunters are heard close by."""
    sightings: tuple[Sighting, ...] = ()
    suspects: tuple[Suspect, ...] = ()
    intents: tuple[IntentView, ...] = ()
    finds: tuple[Find, ...] = ()
    at_stake: tuple[Item, ...] = ()
    """For bots: the treasure that rivals may take, given while a step from safety."""
    stragglers: tuple[int, ...] = ()
    """The ids of followers who would stay behind. They are given on stairs, a winch or a shaft."""
    chart: Chart | None = None
    haven: Haven | None
    """None unless the hero is in a safe place."""
    winches: tuple[KnownWinch, ...]
    standing: dict[str, int]
    favours: tuple[Errand, ...]
    pretexts: dict[str, Pretext]
    """By faction, what would serve for one bluff."""

    pace: Pace
    light: tuple[int, int]
    """The turns that the party's flame has left, and those of all its spare lights."""
    gm_clock: tuple[int, int]
    """How much of it is filled, and its size."""
    encounter: EncounterView | None = None
    move: MoveView | None = None
    rivals: RivalsView | None
    threat: ThreatView | None
    pursuit: Pursuit | None = None
    grudges: int
    """How many of the casts that have been met will be back on the way home."""
    chronicle: tuple[Beat, ...]
    offer: tuple[str, ...]
    """The heirlooms of which one can be had now, the sensible one first."""
    partings: tuple[Parting, ...]
    road: str | None
    """The id of the road encounter that waits, if any."""
    road_choices: tuple[int, ...]
    """The numbers of those of its choices that are open."""
    threads: tuple[Thread, ...]
    people: tuple[Speaker, ...]
    fight: Fight | None
    forecast: Forecast
    tally: Tally
    ending: Ending | None
    news: tuple[Event, ...]
    """The last command's events."""

    @property
    def party(self) -> tuple[Member, ...]:
        return (self.hero, *self.followers)

    @property
    def homeward_bound(self) -> bool:
        """Or has met any other goal that only leaves the way home."""
        return self.goal_met or any(item.kind == self.prize for item in self.hero.inventory)

    @property
    def quarry_at(self) -> Pos | None:
        """Where whoever is to be slain or rescued is, or was last seen, until that is done."""
        if not self.quarry or self.goal_met:
            return None
        seen = [monster.pos for monster in self.monsters if monster.kind == self.quarry]
        return next(iter(seen or [x.pos for x in self.sightings if x.kind == self.quarry]), None)

    @property
    def one_way(self) -> bool:
        return TERMS[self.goal].object is None

    @property
    def can_go_up(self) -> bool:
        return self.depth > 1 or not self.one_way

    @property
    def flames(self) -> list[Item]:
        return [item for member in self.party for item in member.inventory if item.lit]

    @property
    def has_light(self) -> bool:
        return bool(self.flames)

    @property
    def last_step(self) -> bool:
        """Whether one more step would end the hero's go."""
        return self.fight is not None and self.fight.stepped and not self.fight.spare_steps

    @property
    def at_winch(self) -> KnownWinch | None:
        """The winch that the hero stands on."""
        on_it = self.chart and self.chart.winch == self.hero.pos
        return next((w for w in self.winches if on_it and w.floor == self.depth), None)

    @property
    def way_up(self) -> Pos | None:
        """In the flight, where this floor is left: by a mended winch, or else the stairs."""
        mended = any(winch.mended and winch.floor == self.depth for winch in self.winches)
        return (self.chart.winch if mended else self.chart.up) if self.chart else None

    @property
    def beset(self) -> bool:
        """Whether a hunter that can get at the hero is in sight or close by."""
        hunted = any(m.mood is Mood.HUNTING and not m.cut_off for m in self.monsters)
        return hunted or bool(self.rustles)

    @property
    def racing(self) -> bool:
        """Whether an encounter's fuses are burning."""
        return self.encounter is not None and self.encounter.phase is Phase.BURNING

    @property
    def in_flight(self) -> bool:
        """Whether the hero has the prize, and a way home through encounters' rooms."""
        return self.homeward_bound and bool(self.chart and self.chart.staged)

    @property
    def at_threshold(self) -> bool:
        return self.encounter is not None and bool(self.encounter.creep)

    @property
    def underfoot(self) -> list[Find]:
        return [find for find in self.finds if find.pos == self.hero.pos]

    @property
    def marked(self) -> set[Pos]:
        """The tiles on which something is about to land."""
        return {pos for intent in self.intents for pos in intent.tiles}

    @property
    def shunned(self) -> list[Pos]:
        """Where there is something that is best kept clear of."""
        return [*(x.pos for x in self.sightings), *(x.pos for x in self.suspects)]

    def intent_of(self, monster: MonsterView) -> IntentView | None:
        return next((intent for intent in self.intents if intent.owner == monster.id), None)

    def bearers_of(self, gear: Gear) -> list[FollowerView]:
        """The bearers who would agree to carry it, wherever they are and however laden."""
        bearers = (follower for follower in self.followers if follower.role is Role.BEARER)
        return [bearer for bearer in bearers if will_carry(bearer.role, gear, self.prize)]

    def monster(self, monster_id: int | None) -> MonsterView | None:
        return next((monster for monster in self.monsters if monster.id == monster_id), None)

    def monster_at(self, pos: Pos) -> MonsterView | None:
        return next((monster for monster in self.monsters if monster.pos == pos), None)
