"""Kinds of run, and what lies above the mine."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from game.packs.definitions.base import NOT_EMPTY, Definition
from game.packs.effects import Effect
from game.packs.fields import (
    CompanyId,
    ConditionId,
    Depths,
    Gold,
    ItemId,
    MonsterId,
    Name,
    Positive,
    Prose,
    RegionId,
    SceneId,
    SituationId,
    Small,
    SpellId,
    TerrainId,
    TreasureId,
    VaultId,
    VillageId,
)
from game.packs.flags import Given
from game.packs.goals import TERMS, Goal, Object
from game.packs.powers import Cues
from game.rules.rolls import Attribute


class Belonging(Definition, frozen=True, kw_only=True):
    """A line of the d40 table. Its id is its number (HERO-1)."""

    items: tuple[ItemId, ...] = ()
    pet: MonsterId | None = None
    spell: bool = False


class Option(Struct, frozen=True, kw_only=True):
    """One answer to a scene on the road, or to a person."""

    label: Name
    text: Prose
    given: Given = ()
    price: Gold = 0
    roll: Attribute | None = None
    effects: tuple[Effect, ...] = ()
    or_else: Prose = ""
    clue: Prose = ""
    else_effects: tuple[Effect, ...] = ()


class RoadScene(Definition, frozen=True, kw_only=True):
    """An encounter on the road (TIME-2)."""

    choices: Annotated[tuple[Option, ...], Meta(min_length=2, max_length=6)]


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
    grave: TerrainId | None = None
    alone: ConditionId | None = None


class Winch(Struct, frozen=True, kw_only=True):
    floor: Positive
    price: Gold


class Stock(StrEnum):
    """The kinds of entry that turn up by themselves, and that a mode can keep to its own."""

    ENCOUNTER = "encounter"
    HEIRLOOM = "heirloom"
    ITEM = "item"
    MONSTER = "monster"
    MOVE = "move"
    PERSONA = "persona"
    SCENE = "scene"
    SITUATION = "situation"
    TRAP = "trap"
    TREASURE = "treasure"
    VAULT = "vault"


class System(StrEnum):
    """What a mode can do without."""

    FACTIONS = "factions"
    STORIES = "stories"
    LAMPS = "lamps"


_FLED_ON_FOOT = 3
NOT_INHERITED = ("encounters", "systems")
"""A mode that extends another has these only if it asks."""


class ModeFloor(Struct, frozen=True, kw_only=True):
    """One floor of a mode that lists its own."""

    region: RegionId
    treasure: Gold
    map: VaultId | None = None
    set_piece: VaultId | None = None
    situation: SituationId | None = None
    arrival: Prose = ""


class Script(Struct, frozen=True, kw_only=True):
    """A mode's own words, each in place of one of the game's."""

    opening: Prose = ""
    depart: Name | None = None
    briefing: Prose = ""
    rumours: tuple[Prose, ...] = ()
    done: Prose = ""
    won: Prose = ""
    died: Prose = ""
    failed: Prose = ""


class Mode(Definition, frozen=True, kw_only=True):
    """A kind of run."""

    village: VillageId
    treasure: Annotated[tuple[Gold, ...], Meta(max_length=50)] = ()
    floor: Annotated[tuple[ModeFloor, ...], Meta(max_length=50)] = ()
    goal: Goal = Goal.FETCH
    prizes: tuple[TreasureId, ...] = ()
    guardians: tuple[MonsterId, ...] = ()
    captive: MonsterId | None = None
    only_own: tuple[Stock, ...] = ()
    text: Script = Script()
    first_scene: SceneId | None = None
    pursuers: tuple[MonsterId, ...] = ()
    tour: tuple[Depths, ...] = ()
    winches: tuple[Winch, ...] = ()
    hoists: bool = False
    sanctuaries: tuple[Positive, ...] = ()
    sanctuary_rests: Small = 2
    gentle: ConditionId | None = None
    encounters: Annotated[int, Meta(ge=0, le=3)] = 0
    systems: tuple[System, ...] = tuple(System)
    clock: Annotated[int, Meta(ge=0, le=12)] = 0
    lamp: TerrainId | None = None
    rivals: tuple[CompanyId, ...] = ()
    rival_turns: Positive = 14
    prize_turns: Positive = 24
    cues: Cues = ()

    def __post_init__(self) -> None:
        """A list of floors overrules what a parent has said of them."""
        if self.floor:
            force_setattr(self, "treasure", tuple(floor.treasure for floor in self.floor))
            force_setattr(self, "tour", ())

    @property
    def object(self) -> Object | None:
        """What its goal puts on the last floor."""
        return TERMS[self.goal].object

    @property
    def one_way(self) -> bool:
        """Whether there is no way back to the village."""
        return self.object is None

    def own_floor(self, depth: int) -> ModeFloor | None:
        return self.floor[depth - 1] if 0 < depth <= len(self.floor) else None

    def has_stairs_down(self, depth: int) -> bool:
        """Those of the last floor are the way out, for a hero who must escape."""
        return depth < self.floors or self.one_way

    @property
    def has_hoists(self) -> bool:
        """Whether each stair down is in a sanctuary."""
        return self.hoists or bool(self.encounters)

    def has_sanctuary(self, depth: int) -> bool:
        return 0 < depth < self.floors and (self.has_hoists or depth in self.sanctuaries)

    def trait_on(self, depth: int) -> str:
        """The condition that a floor's casts have, if any."""
        return self.gentle if self.gentle and depth == 1 else ""

    def rests_on(self, depth: int) -> int:
        """A sanctuary that a floor has only because of its encounters allows none."""
        return self.sanctuary_rests if self.hoists or depth in self.sanctuaries else 0

    @property
    def way_out(self) -> int:
        """The floor on which a flight with the prize could end: at a winch, or else the first."""
        return max([1, *(x.floor for x in self.winches if x.floor <= self.floors - _FLED_ON_FOOT)])

    def is_fled_through(self, depth: int) -> bool:
        return not self.winches or depth > self.way_out or self.way_out == 1

    @property
    def floors(self) -> int:
        return len(self.treasure)

    @property
    def spans(self) -> tuple[tuple[int, int], ...]:
        """For each floor, the depths from which its region is drawn. None if it names them."""
        if self.floor:
            return ()
        return self.tour or tuple((depth, depth) for depth in range(1, self.floors + 1))
