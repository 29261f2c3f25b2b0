"""Encounters: a room, a cast, and stakes whose fuses burn (STAKE-1)."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from game.packs.definitions.base import NOT_EMPTY, Spawning
from game.packs.definitions.monsters import Nature
from game.packs.effects import Effect, Muster, ShutBehind
from game.packs.fields import (
    ConditionId,
    Drawing,
    Few,
    ItemId,
    MonsterId,
    Name,
    Percent,
    Positive,
    Prose,
    Sign,
    Small,
    TerrainId,
)
from game.packs.flags import FlagName
from game.packs.goals import Goal
from game.packs.powers import Cues

WAY_IN, WAY_ON, WALL, GROUND = "<", ">", "#", "."


class Part(StrEnum):
    """What one of a cast does."""

    HOLDS = "holds"
    """It stays where it is, and strikes at whoever comes by."""
    HITS = "hits"
    RUNS = "runs"
    WORKS = "works"
    """It stays where it is, and minds only its work."""
    CAPTIVE = "captive"
    KEEPS = "keeps"
    """A named foe in its lair. Unless its ``monster`` is given, it is the mode's guardian."""


BUSY = (Part.RUNS, Part.WORKS)
"""These bear a stake, and fight only when they are struck."""


FIGHTERS = (Part.HOLDS, Part.HITS)
"""These come back, on the way home."""


class Watch(StrEnum):
    SHARP = "sharp"
    IDLE = "idle"
    DROWSY = "drowsy"


class Want(StrEnum):
    TREASURE = "treasure"
    FOOD = "food"
    SUPPLIES = "supplies"
    RANSOM = "ransom"
    """What the keeper wants."""


class Local(StrEnum):
    """Terrain that the region supplies."""

    HAZARD = "hazard"
    PROP = "prop"
    PILLAR = "pillar"
    LAMP = "lamp"


class Position(Struct, frozen=True, kw_only=True):
    """What one glyph of an encounter's pattern stands for."""

    terrain: TerrainId | None = None
    feature: Local | None = None
    chance: Percent = 100
    from_floor: Positive = 1
    pick: Positive | None = None
    part: Part | None = None
    monster: MonsterId | None = None
    trait: ConditionId | None = None


class Stake(Struct, frozen=True, kw_only=True):
    """One of an encounter's ``stakes``."""

    at: Sign
    worth: Positive
    goes: Few | None = None
    name: Name = ""
    item: ItemId | None = None
    prize: bool = False
    ransom: bool = False
    flag: FlagName | None = None
    to: Sign | None = None
    trail: Sign | None = None
    trail_terrain: TerrainId | None = None
    means: Prose = ""
    won: Prose = ""
    lost: Prose = ""
    if_won: tuple[Effect, ...] = ()
    if_lost: tuple[Effect, ...] = ()


class Deal(Struct, frozen=True, kw_only=True):
    """What a cast can be paid, and for what."""

    wants: Annotated[tuple[Want, ...], Meta(min_length=1)]
    sells: tuple[Sign, ...] = ()
    chance: Percent = 100
    cut: Annotated[int, Meta(ge=0, le=90)] = 0
    words: Prose = ""


class Encounter(Spawning, frozen=True, kw_only=True):
    map: Drawing
    legend: dict[str, Position] = field(default_factory=dict)
    changes: Small = 14
    natures: Annotated[tuple[Nature, ...], NOT_EMPTY] = tuple(Nature)
    watch: Annotated[tuple[Watch, ...], NOT_EMPTY] = tuple(Watch)
    keepers: tuple[MonsterId, ...] = ()
    always: bool = False
    stakes: Annotated[tuple[Stake, ...], Meta(min_length=1, max_length=3)]
    deal: Deal | None = None
    cues: Cues = ()

    @property
    def is_lair(self) -> bool:
        return any(position.part is Part.KEEPS for position in self.legend.values())

    @property
    def is_last(self) -> bool:
        """Whether it is a lair of the mode's guardian, where the prize is and the floor ends."""
        return any(x.part is Part.KEEPS and not x.monster for x in self.legend.values())

    @property
    def bears_on_the_way_home(self) -> bool:
        effects = [x for stake in self.stakes for x in (*stake.if_won, *stake.if_lost)]
        return any(isinstance(x, ShutBehind | Muster) for x in effects)

    def goal_of(self, stake: Stake) -> Goal:
        part = self.legend.get(stake.at, Position()).part
        if stake.item or stake.prize or stake.flag:
            return Goal.FETCH
        return Goal.RESCUE if part is Part.CAPTIVE else Goal.SLAY
