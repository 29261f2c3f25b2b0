"""What a pack can define. Field names are the TOML keys.

Each key is described once, in ``text/messages/keys.toml``, from which the reference is made.
"""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from game.packs.effects import ONE, Effect
from game.packs.fields import (
    Color,
    ConditionId,
    Depths,
    FactionId,
    Few,
    Glyph,
    Gold,
    ItemId,
    LocalId,
    Modifier,
    MonsterId,
    Name,
    Percent,
    Positive,
    Prose,
    RegionId,
    Small,
    Some,
    SpellId,
    Tag,
    TerrainId,
    Tiles,
    TreasureId,
    VaultId,
    VillageId,
)
from game.packs.powers import Ability, Fixture, ItemUse, Power
from game.rules.dice import Dice
from game.rules.npcs import MOST_SKILL, Reaction, Speed
from game.rules.rolls import Attribute, Check

GREY = 0xC8C8C8
FIRELIGHT = 0xFFD9A0
NOT_EMPTY = Meta(min_length=1)


class PackHeader(Struct, frozen=True, kw_only=True):
    """The ``[pack]`` table."""

    id: Name | None = None
    name: Name | None = None
    description: Prose = ""
    author: Prose = ""
    version: Prose = ""
    requires: tuple[Name, ...] = ()


class Definition(Struct, frozen=True, kw_only=True):
    id: str
    name: Name
    description: Prose = ""


class Spawning(Definition, frozen=True, kw_only=True):
    """Something that floors are stocked with. Without a ``depth`` it must be asked for by name."""

    depth: Depths | None = None
    regions: tuple[RegionId, ...] = ()
    weight: Positive = 10

    def turns_up(self, depth: int, region: str) -> bool:
        if self.depth is None or (self.regions and region not in self.regions):
            return False
        return self.depth[0] <= depth <= self.depth[1]


class Row(Struct, frozen=True, kw_only=True):
    monster: MonsterId | None = None
    item: ItemId | None = None
    weight: Positive = 10


class Table(Spawning, frozen=True, kw_only=True):
    """Its rows join what floors are stocked with, wherever the table itself turns up."""

    name: Name = "table"
    rows: Annotated[tuple[Row, ...], NOT_EMPTY]


class Condition(Definition, frozen=True, kw_only=True):
    """A state that lasts: for some rounds, while an item is carried, or for life as a trait."""

    harmful: bool = False
    helpless: bool = False
    rooted: bool = False
    hampered: bool = False
    blind: bool = False
    mute: bool = False
    erratic: bool = False
    lulls: bool = False
    fragile: bool = False
    floating: bool = False
    hidden: bool = False
    swift: bool = False
    sluggish: bool = False
    shielded: bool = False
    fireproof: bool = False
    spellproof: bool = False
    dark_vision: bool = False
    beast_speech: bool = False
    taunts: bool = False
    deflects: bool = False
    ghostly: bool = False
    lightbound: bool = False
    lured: bool = False
    light: Tiles = 0
    senses: Tiles = 0
    damage: Modifier = 0
    hd: Modifier = 0
    slots: Annotated[int, Meta(ge=-5, le=5)] = 0
    morale: Modifier = 0
    wage: Modifier = 0
    reaction: Modifier = 0
    buffs: tuple[Check, ...] = ()
    breaks: tuple[Check, ...] = ()
    each_round: tuple[Effect, ...] = ()


class Nature(StrEnum):
    """Folk can be talked to, beasts can be fed, and the mindless neither."""

    FOLK = "folk"
    BEAST = "beast"
    MINDLESS = "mindless"


class MonsterAttack(Struct, frozen=True, kw_only=True):
    """One of a monster's own blows or shots."""

    id: LocalId = ""
    name: Name
    damage: Positive
    range: Tiles = 0
    reload: bool = False
    made: bool = False


class Tactic(StrEnum):
    """A ``skirmish``er backs off before it shoots, and a ``guard`` keeps near its post."""

    CHARGE = "charge"
    SKIRMISH = "skirmish"
    GUARD = "guard"


class Bargain(Struct, frozen=True, kw_only=True):
    """A named foe's terms: for what it ``wants`` it stands aside, and gives up its hoard."""

    wants: ItemId
    offer: Prose
    thanks: Prose
    gives: ItemId | None = None


class Faction(Definition, frozen=True, kw_only=True):
    """Its name reads after "the". A feud goes both ways, whichever side lists it."""

    likes: tuple[FactionId, ...] = ()
    feuds: tuple[FactionId, ...] = ()
    plea: Prose = ""


class Species(Spawning, frozen=True, kw_only=True):
    """A ``[monster]`` entry (NPC-1)."""

    skill: Annotated[int, Meta(ge=0, le=MOST_SKILL)]
    hd: Annotated[int, Meta(ge=0, le=30)]
    armor: Small = 0
    morale: Annotated[int, Meta(ge=2, le=12)] | None = None
    glyph: Glyph = "m"
    color: Color = GREY
    group: Few = ONE
    leader: MonsterId | None = None
    attacks: tuple[MonsterAttack, ...] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=12)] = ()
    spells: tuple[SpellId, ...] = ()
    speed: Speed = Speed.NORMAL
    actions: Annotated[int, Meta(ge=1, le=3)] = 1
    reaction: Reaction | None = None
    temper: Modifier = 0
    nature: Nature = Nature.BEAST
    tactic: Tactic = Tactic.CHARGE
    faction: FactionId | None = None
    bargain: Bargain | None = None
    traits: tuple[ConditionId, ...] = ()
    wares: Annotated[int, Meta(ge=0, le=5)] = 0
    sleeps: Percent = 30
    wanders: bool = True
    opens_doors: bool = False
    dark_vision: bool = False
    light: Tiles = 0
    wants: tuple[Tag, ...] = ()
    carries: tuple[ItemId, ...] = ()
    sound: Prose = ""
    smell: Prose = ""

    def __post_init__(self) -> None:
        """Gives an id to each attack and ability that has none: its place in the list."""
        for key in ("attacks", "abilities"):
            parts = enumerate(getattr(self, key), 1)
            force_setattr(self, key, tuple(replace(x, id=x.id or f"#{n}") for n, x in parts))


class RuleTag(StrEnum):
    """The tags of items and terrain that a rule looks for. Any other means what a pack makes it."""

    DOOR = "door"
    FOOD = "food"
    """Beasts can be fed with it."""
    FRAGILE = "fragile"
    """A Wound to its carrier may crack it (LOOT-1)."""
    GROUND = "ground"
    """Bare floor, which effects lay their terrain on."""
    KEY = "key"
    NOISY = "noisy"
    """It spoils sneaking, and as treasure it draws monsters."""
    PICKS = "picks"
    """It picks locks."""
    SILVER = "silver"
    """It wounds the ghostly."""
    TRAP = "trap"
    """A monster that it catches counts as outwitted."""


class ItemKind(StrEnum):
    WEAPON = "weapon"
    ARMOR = "armor"
    SHIELD = "shield"
    AMMO = "ammo"
    LIGHT = "light"
    SUPPLY = "supply"
    TOOL = "tool"
    SCROLL = "scroll"
    CURIO = "curio"
    TREASURE = "treasure"


class Gear(Spawning, frozen=True, kw_only=True):
    """An ``[item]`` entry."""

    kind: ItemKind = ItemKind.CURIO
    glyph: Glyph = "?"
    color: Color = GREY
    slots: Annotated[int, Meta(ge=0, le=5)] = 1
    price: Gold = 0
    sold: bool = False
    for_supply: bool = False
    uncanny: bool = False
    tags: tuple[Tag, ...] = ()
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    damage: Small = 0
    range: Tiles = 0
    thrown: bool = False
    ammo: ItemId | None = None
    armor: Small = 0
    light: Tiles = 0
    burns: Small = 0
    fuel: ItemId | None = None
    use: ItemUse | None = None
    uses: Positive | None = 1
    daily: bool = False
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=12)] = ()
    grants: ConditionId | None = None
    magic: bool = False
    guise: ItemId | None = None
    plus: Annotated[int, Meta(ge=0, le=3)] = 0
    wanted_by: FactionId | None = None

    @property
    def mysterious(self) -> bool:
        """Whether this is only a guise: magic, with nothing to show for it."""
        return self.magic and not (
            self.guise or self.use or self.grants or self.plus or self.abilities
        )

    @property
    def is_key(self) -> bool:
        return RuleTag.KEY in self.tags

    def enchanted(self) -> Self:
        """With its ``plus`` added in (MAGIC-8). Loading does this, once."""
        damage, armor = (0, self.plus) if self.kind is ItemKind.ARMOR else (self.plus, 0)
        magic = self.magic or bool(self.guise or self.plus)
        return replace(self, damage=self.damage + damage, armor=self.armor + armor, magic=magic)


class Treasure(Gear, frozen=True, kw_only=True):
    """Worth about its ``price`` when banked. One that takes no slot is coin."""

    price: Gold
    kind: ItemKind = ItemKind.TREASURE
    glyph: Glyph = "$"
    color: Color = 0xFFD75F
    tags: tuple[Tag, ...] = ("treasure",)


class Spell(Power, frozen=True, kw_only=True):
    """NPCs cast one that ``helps`` on their own side, and any other at their foes."""

    id: str
    name: Name
    description: Prose = ""
    range: Tiles = 6
    magic: bool = True
    helps: bool = False


class Blunder(Power, frozen=True, kw_only=True):
    """A line of the d20 table. Its id is its number, and its target is the spell's (MAGIC-2)."""

    id: str
    name: Name
    description: Prose = ""


class Bar(StrEnum):
    """What keeps a door from simply opening.

    One that is ``held`` yields only to the hero, and one that is ``sealed`` only to its key or to
    the switches of its vault.
    """

    STUCK = "stuck"
    LOCKED = "locked"
    SECRET = "secret"
    HELD = "held"
    SEALED = "sealed"


class Trip(StrEnum):
    """What changes a terrain with no hand on it: any light, or darkness with the hero near."""

    LIGHT = "light"
    DARK = "dark"


class Terrain(Definition, frozen=True, kw_only=True):
    """A kind of tile."""

    glyph: Glyph
    color: Color = GREY
    background: Color = 0
    tags: tuple[Tag, ...] = ()
    solid: bool = False
    opaque: bool = False
    opens: TerrainId | None = None
    closes: TerrainId | None = None
    barred: Bar | None = None
    light: Tiles = 0
    light_color: Color = FIRELIGHT
    enter: Power | None = None
    once: bool = False
    hot: bool = False
    wet: bool = False
    burns: TerrainId | None = None
    repels: tuple[Nature, ...] = ()
    descends: bool = False
    by_flame: bool = False
    glows: bool = False
    key: ItemId | None = None
    use: Fixture | None = None
    trips: Trip | None = None
    becomes: TerrainId | None = None
    switch: bool = False
    remark: Prose = ""


class Trap(Terrain, frozen=True, kw_only=True):
    """Terrain that floors are stocked with. Its ``sign`` is told when it is first seen."""

    sign: Prose
    enter: Power
    glyph: Glyph = "^"
    tags: tuple[Tag, ...] = ("trap",)
    depth: Depths | None = None
    regions: tuple[RegionId, ...] = ()
    weight: Positive = 10


class Pattern(StrEnum):
    PATCH = "patch"
    SCATTER = "scatter"
    TRACK = "track"
    WALLS = "walls"
    ROWS = "rows"


class Decoration(Struct, frozen=True, kw_only=True):
    terrain: TerrainId
    pattern: Pattern = Pattern.PATCH
    count: Few = ONE
    size: Some = ONE


class Purpose(Struct, frozen=True, kw_only=True):
    """What a room was for: the ``sight`` that is told on entering it, and what stands in it."""

    sight: Prose
    furniture: tuple[Decoration, ...] = ()


class Plan(StrEnum):
    """The ways to lay out a floor."""

    WARREN = "warren"
    CAVERNS = "caverns"
    CITY = "city"
    CHASM = "chasm"


class RoomShape(StrEnum):
    PLAIN = "plain"
    CAVE = "cave"
    ROUND = "round"
    CROSS = "cross"
    PILLARED = "pillared"


class Region(Definition, frozen=True, kw_only=True):
    """How floors look, and how full they are."""

    depth: Depths
    wall: TerrainId
    floor: TerrainId
    passage: TerrainId
    pillar: TerrainId
    door: TerrainId
    lamp: TerrainId
    up: TerrainId
    down: TerrainId
    sanctuary: TerrainId
    hoist: TerrainId
    winch: TerrainId
    cache: TerrainId
    hazard: TerrainId
    layout: Plan = Plan.WARREN
    lake: TerrainId | None = None
    set_piece: VaultId | None = None
    vaults: Few = Dice(bonus=2)
    rooms: Annotated[tuple[RoomShape, ...], NOT_EMPTY] = (RoomShape.PLAIN,)
    lit: Percent = 35
    doors: Percent = 60
    decorations: tuple[Decoration, ...] = ()
    groups: Few = Dice(bonus=6)
    wanderers: Few = Dice(bonus=3)
    gear: Few = Dice(bonus=2)
    magic: Few = ONE
    traps: Few = Dice(bonus=3)
    barred_doors: tuple[TerrainId, ...] = ()
    purposes: tuple[Purpose, ...] = ()

    def reaches(self, span: tuple[int, int]) -> bool:
        return self.depth[0] <= span[1] and span[0] <= self.depth[1]


class Belonging(Definition, frozen=True, kw_only=True):
    """A line of the d40 table. Its id is its number (HERO-1)."""

    items: tuple[ItemId, ...] = ()
    pet: MonsterId | None = None
    spell: bool = False


class RoadChoice(Struct, frozen=True, kw_only=True):
    """One way to meet a road encounter."""

    label: Name
    text: Prose
    price: Gold = 0
    roll: Attribute | None = None
    effects: tuple[Effect, ...] = ()
    or_else: Prose = ""
    else_effects: tuple[Effect, ...] = ()


class RoadScene(Definition, frozen=True, kw_only=True):
    """An encounter on the road (TIME-2)."""

    choices: Annotated[tuple[RoadChoice, ...], Meta(min_length=2, max_length=6)]


class Village(Definition, frozen=True, kw_only=True):
    """Who lives above the mine, and what every hero starts with."""

    names: Annotated[tuple[Name, ...], Meta(min_length=12)]
    gear: tuple[ItemId, ...]
    coin: TreasureId
    hireling: MonsterId
    hireling_weapons: Annotated[tuple[ItemId, ...], NOT_EMPTY]
    traits: Annotated[tuple[ConditionId, ...], NOT_EMPTY]
    veteran_gear: tuple[ItemId, ...] = ()
    veteran_spells: tuple[SpellId, ...] = ()
    scroll: ItemId


class Winch(Struct, frozen=True, kw_only=True):
    floor: Positive
    price: Gold


class Mode(Definition, frozen=True, kw_only=True):
    """A kind of run."""

    village: VillageId
    treasure: Annotated[tuple[Gold, ...], Meta(min_length=1, max_length=50)]
    prizes: Annotated[tuple[TreasureId, ...], NOT_EMPTY]
    guardians: Annotated[tuple[MonsterId, ...], NOT_EMPTY]
    pursuers: tuple[MonsterId, ...] = ()
    tour: tuple[Depths, ...] = ()
    winches: tuple[Winch, ...] = ()
    hoists: bool = False
    sanctuary_rests: Small = 2

    @property
    def has_sanctuaries(self) -> bool:
        """Whether each stair down is in one, with a hoist. If not, only the village is safe."""
        return self.hoists

    @property
    def floors(self) -> int:
        return len(self.treasure)

    @property
    def spans(self) -> tuple[tuple[int, int], ...]:
        """For each floor, the depths from which its region is drawn."""
        return self.tour or tuple((depth, depth) for depth in range(1, self.floors + 1))
