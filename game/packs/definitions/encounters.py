"""Encounters: a room, a cast, and stakes whose fuses burn (STAKE-1)."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from game.packs.definitions.base import Spawning
from game.packs.definitions.monsters import Nature
from game.packs.effects import Effect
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


BUSY = (Part.RUNS, Part.WORKS)
"""These bear a stake, and fight only when they are struck."""


class Watch(StrEnum):
    SHARP = "sharp"
    IDLE = "idle"
    DROWSY = "drowsy"


class Want(StrEnum):
    TREASURE = "treasure"
    FOOD = "food"
    SUPPLIES = "supplies"


class Position(Struct, frozen=True, kw_only=True):
    """What one glyph of an encounter's pattern stands for."""

    terrain: TerrainId | None = None
    chance: Percent = 100
    pick: Positive | None = None
    part: Part | None = None
    monster: MonsterId | None = None
    trait: ConditionId | None = None


class Stake(Struct, frozen=True, kw_only=True):
    """One of an encounter's ``stakes``."""

    at: Sign
    worth: Positive
    goes: Few
    name: Name = ""
    item: ItemId | None = None
    flag: FlagName | None = None
    to: Sign | None = None
    trail: Sign | None = None
    trail_terrain: TerrainId | None = None
    means: Prose = ""
    won: Prose = ""
    lost: Prose
    if_won: tuple[Effect, ...] = ()
    if_lost: tuple[Effect, ...] = ()


class Deal(Struct, frozen=True, kw_only=True):
    """What a cast can be paid, and for what."""

    wants: Annotated[tuple[Want, ...], Meta(min_length=1)]
    sells: Sign | None = None
    cut: Annotated[int, Meta(ge=0, le=90)] = 0
    words: Prose = ""


class Encounter(Spawning, frozen=True, kw_only=True):
    map: Drawing
    legend: dict[str, Position] = field(default_factory=dict)
    stretch: tuple[Positive, ...] = ()
    nature: Nature = Nature.FOLK
    watch: Watch = Watch.IDLE
    stakes: Annotated[tuple[Stake, ...], Meta(min_length=1, max_length=3)]
    deal: Deal | None = None
    cues: Cues = ()

    def goal_of(self, stake: Stake) -> Goal:
        part = self.legend.get(stake.at, Position()).part
        if stake.item or stake.flag:
            return Goal.FETCH
        return Goal.RESCUE if part is Part.CAPTIVE else Goal.SLAY
