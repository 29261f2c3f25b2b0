"""Regions, and how their floors are furnished."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from game.packs.definitions.base import NOT_EMPTY, Definition
from game.packs.effects import ONE
from game.packs.fields import (
    Depths,
    Few,
    Percent,
    Prose,
    Some,
    TerrainId,
    VaultId,
)
from game.rules.dice import Dice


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

    depth: Depths | None = None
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
    props: tuple[TerrainId, ...] = ()
    groups: Few = Dice(bonus=6)
    wanderers: Few = Dice(bonus=3)
    gear: Few = Dice(bonus=2)
    magic: Few = ONE
    traps: Few = Dice(bonus=3)
    barred_doors: tuple[TerrainId, ...] = ()
    purposes: tuple[Purpose, ...] = ()

    def reaches(self, span: tuple[int, int]) -> bool:
        return self.depth is not None and self.depth[0] <= span[1] and span[0] <= self.depth[1]
