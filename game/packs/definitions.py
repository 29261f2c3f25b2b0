"""What a pack can define. Field names are the TOML keys."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.packs.effects import ONE, Ability, Power
from game.packs.fields import (
    Color,
    Depths,
    Glyph,
    Gold,
    ItemId,
    MonsterId,
    Name,
    Percent,
    Positive,
    Prose,
    RegionId,
    Small,
    SpellId,
    TerrainId,
    Tiles,
    TreasureId,
    VillageId,
)
from game.rules.dice import Dice
from game.rules.npcs import MOST_SKILL, Reaction, Speed

GREY = 0xC8C8C8
FIRELIGHT = 0xFFD9A0
NOT_EMPTY = Meta(min_length=1)


class Entry(Struct, frozen=True, kw_only=True):
    id: str
    name: Name
    description: Prose = ""


class Spawning(Entry, frozen=True, kw_only=True):
    """Something that floors are stocked with. Without a ``depth`` it must be asked for by name."""

    depth: Depths | None = None
    regions: tuple[RegionId, ...] = ()
    weight: Positive = 10

    def turns_up(self, depth: int, region: str) -> bool:
        if self.depth is None or (self.regions and region not in self.regions):
            return False
        return self.depth[0] <= depth <= self.depth[1]


class Condition(Entry, frozen=True, kw_only=True):
    helpless: bool = False
    rooted: bool = False
    hampered: bool = False
    blind: bool = False


class MonsterAttack(Struct, frozen=True, kw_only=True):
    """With a ``range`` it is a shot. A ``made`` weapon can wear (FIGHT-5)."""

    name: Name
    damage: Positive
    range: Tiles = 0
    reload: bool = False
    made: bool = False


class Species(Spawning, frozen=True, kw_only=True):
    """A ``[monster]`` entry (NPC-1)."""

    skill: Annotated[int, Meta(ge=0, le=MOST_SKILL)]
    hd: Annotated[int, Meta(ge=0, le=30)]
    armor: Small = 0
    morale: Annotated[int, Meta(ge=2, le=12)] | None = None
    glyph: Glyph = "m"
    color: Color = GREY
    group: Dice = ONE
    leader: MonsterId | None = None
    attacks: tuple[MonsterAttack, ...] = ()
    abilities: tuple[Ability, ...] = ()
    spells: tuple[SpellId, ...] = ()
    speed: Speed = Speed.NORMAL
    actions: Annotated[int, Meta(ge=1, le=3)] = 1
    reaction: Reaction | None = None
    temper: Annotated[int, Meta(ge=-10, le=10)] = 0
    sleeps: Percent = 30
    wanders: bool = True
    opens_doors: bool = False
    dark_vision: bool = False
    light: Tiles = 0
    wants: tuple[Name, ...] = ()
    carries: tuple[ItemId, ...] = ()
    sound: Prose = ""


class ItemKind(StrEnum):
    WEAPON = "weapon"
    ARMOR = "armor"
    SHIELD = "shield"
    AMMO = "ammo"
    LIGHT = "light"
    SUPPLY = "supply"
    TOOL = "tool"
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
    tags: tuple[Name, ...] = ()
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    damage: Small = 0
    range: Tiles = 0
    thrown: bool = False
    ammo: ItemId | None = None
    armor: Small = 0
    light: Tiles = 0
    burns: Small = 0
    fuel: ItemId | None = None
    use: Power | None = None
    abilities: tuple[Ability, ...] = ()


class Treasure(Gear, frozen=True, kw_only=True):
    """Worth about its ``price`` when banked. One that takes no slot is coin."""

    price: Gold
    kind: ItemKind = ItemKind.TREASURE
    glyph: Glyph = "$"
    color: Color = 0xFFD75F
    tags: tuple[Name, ...] = ("treasure",)


class SpellTarget(StrEnum):
    SELF = "self"
    CREATURE = "creature"


class Spell(Power, frozen=True, kw_only=True):
    id: str
    name: Name
    description: Prose = ""
    target: SpellTarget = SpellTarget.CREATURE
    range: Tiles = 6


class Terrain(Entry, frozen=True, kw_only=True):
    """A kind of tile. A shut door is not ``solid``: it ``opens`` into another terrain."""

    glyph: Glyph
    color: Color = GREY
    background: Color = 0
    solid: bool = False
    opaque: bool = False
    opens: TerrainId | None = None
    closes: TerrainId | None = None
    light: Tiles = 0
    light_color: Color = FIRELIGHT


class Pattern(StrEnum):
    PATCH = "patch"
    SCATTER = "scatter"
    TRACK = "track"


class Decoration(Struct, frozen=True, kw_only=True):
    terrain: TerrainId
    pattern: Pattern = Pattern.PATCH
    count: Dice = ONE
    size: Dice = ONE


class RoomShape(StrEnum):
    PLAIN = "plain"
    CAVE = "cave"
    ROUND = "round"
    CROSS = "cross"
    PILLARED = "pillared"


class Region(Entry, frozen=True, kw_only=True):
    """How floors look and how full they are. ``lit`` and ``doors`` are percentages."""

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
    cache: TerrainId
    rooms: Annotated[tuple[RoomShape, ...], NOT_EMPTY] = (RoomShape.PLAIN,)
    lit: Percent = 35
    doors: Percent = 60
    decorations: tuple[Decoration, ...] = ()
    groups: Dice = Dice(bonus=6)
    wanderers: Dice = Dice(bonus=3)
    gear: Dice = Dice(bonus=2)


class Belonging(Entry, frozen=True, kw_only=True):
    """A line of the d40 table. Its id is its number (HERO-1)."""

    items: tuple[ItemId, ...] = ()
    pet: MonsterId | None = None


class Village(Entry, frozen=True, kw_only=True):
    """Who lives above the mine, and what every hero starts with."""

    names: Annotated[tuple[Name, ...], Meta(min_length=12)]
    gear: tuple[ItemId, ...]
    coin: TreasureId
    hireling: MonsterId
    hireling_weapons: Annotated[tuple[ItemId, ...], NOT_EMPTY]
    road: Annotated[tuple[Prose, ...], NOT_EMPTY]


class Mode(Entry, frozen=True, kw_only=True):
    """A kind of run. ``treasure`` gives each floor's GP, and so the number of floors."""

    village: VillageId
    treasure: Annotated[tuple[Gold, ...], Meta(min_length=1, max_length=50)]
    prizes: Annotated[tuple[TreasureId, ...], NOT_EMPTY]
    guardians: Annotated[tuple[MonsterId, ...], NOT_EMPTY]
    hoists: bool = False
    sanctuary_rests: Small = 2

    @property
    def floors(self) -> int:
        return len(self.treasure)
