"""Terrain and traps."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.packs.definitions.base import FIRELIGHT, GREY, Definition
from game.packs.definitions.monsters import Nature
from game.packs.fields import (
    Color,
    Depths,
    Glyph,
    ItemId,
    Positive,
    Prose,
    RegionId,
    Tag,
    TerrainId,
    Tiles,
)
from game.packs.flags import Given
from game.packs.powers import Fixture, Power


class Bar(StrEnum):
    """What keeps a door from simply opening.

    One that is ``held`` yields only to the hero, and one that is ``sealed`` only to its key, its
    flags, or else the switches of its room.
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
    impact: Power | None = None
    once: bool = False
    resets: Annotated[int, Meta(ge=0, le=6000)] = 0
    hot: bool = False
    wet: bool = False
    burns: TerrainId | None = None
    repels: tuple[Nature, ...] = ()
    descends: bool = False
    by_flame: bool = False
    glows: bool = False
    key: ItemId | None = None
    opens_on: Given = ()
    use: Fixture | None = None
    actions: Annotated[tuple[Fixture, ...], Meta(max_length=8)] = ()
    trips: Trip | None = None
    becomes: TerrainId | None = None
    switch: bool = False
    remark: Prose = ""

    @property
    def is_gate(self) -> bool:
        """Whether it is a door that only switches open."""
        return self.barred is Bar.SEALED and not (self.key or self.opens_on or self.fixtures)

    @property
    def fixtures(self) -> tuple[Fixture, ...]:
        """All that can be done with it, which commands count from 1."""
        return (self.use, *self.actions) if self.use else self.actions

    def after(self, fixture: Fixture) -> str:
        """What it is once that has worked."""
        return (
            fixture.becomes
            or (self.becomes if fixture is self.use and not fixture.again else None)
            or self.id
        )

    @property
    def bars_the_way(self) -> bool:
        return self.solid or self.barred is Bar.SEALED

    def states(self, terrains: Mapping[str, "Terrain"]) -> list["Terrain"]:
        """Itself, and all that it can become, step by step."""
        states = [self]
        for state in states:
            names = [state.becomes, *map(state.after, state.fixtures)]
            states += [terrains[x] for x in dict.fromkeys(names) if x and terrains[x] not in states]
        return states

    def ways_past(self, terrains: Mapping[str, "Terrain"]) -> list[Given]:
        """For one that bars the way: the flags under which it gives way, or can be made to."""
        if not self.bars_the_way:
            return []
        states = self.states(terrains)
        return [state.opens_on for state in states if state.opens_on] + [
            fixture.given
            for state in states
            for fixture in state.fixtures
            if not terrains[state.after(fixture)].bars_the_way
        ]


class Trap(Terrain, frozen=True, kw_only=True):
    """Terrain that floors are stocked with. Its ``sign`` is told when it is first seen."""

    sign: Prose
    enter: Power
    glyph: Glyph = "^"
    tags: tuple[Tag, ...] = ("trap",)
    depth: Depths | None = None
    regions: tuple[RegionId, ...] = ()
    weight: Positive = 10
