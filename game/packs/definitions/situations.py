"""Situations: what a floor is built round."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.packs.bands_and_places import Band
from game.packs.definitions.base import Spawning
from game.packs.definitions.regions import Decoration
from game.packs.fields import ItemId, MonsterId, Prose, TerrainId
from game.packs.powers import Cues
from game.rules.npcs import Reaction

_Several = Annotated[int, Meta(ge=0, le=6)]


class Place(StrEnum):
    """A floor is a loop. Two ways lead from the start to the join, and the way on is past that."""

    START = "start"
    SHORT = "short"
    LONG = "long"
    JOIN = "join"
    SIDE = "side"


class Setting(Struct, frozen=True, kw_only=True):
    """What a situation puts in one place."""

    sight: Prose = ""
    lit: bool | None = None
    gate: TerrainId | None = None
    far_gate: TerrainId | None = None
    lever: TerrainId | None = None
    bands: Annotated[tuple[Band, ...], Meta(max_length=3)] = ()
    monster: MonsterId | None = None
    asleep: bool = False
    reaction: Reaction | None = None
    captive: bool = False
    treasure: _Several = 0
    magic: _Several = 0
    items: Annotated[tuple[ItemId, ...], Meta(max_length=6)] = ()
    rumoured: bool = False
    traps: _Several = 0
    furniture: tuple[Decoration, ...] = ()

    @property
    def gated(self) -> bool:
        return bool(self.gate or self.far_gate)


class Situation(Spawning, frozen=True, kw_only=True):
    """Its description is told on arrival. A place that it leaves out is stocked as usual."""

    start: Setting | None = None
    short: Setting | None = None
    long: Setting | None = None
    join: Setting | None = None
    side: Setting | None = None
    cues: Cues = ()

    @property
    def settings(self) -> dict[Place, Setting]:
        return {place: setting for place in Place if (setting := getattr(self, place))}
