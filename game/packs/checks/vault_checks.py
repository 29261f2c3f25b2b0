"""Whether a vault can be built, entered and solved."""

from collections.abc import Iterator

from game.packs.content import Content
from game.packs.definitions import Terrain, Trip
from game.packs.definitions.vaults import (
    MARKS,
    TALLEST,
    TALLEST_FLOOR,
    WIDEST,
    WIDEST_FLOOR,
    Feature,
    Mark,
    Spot,
    Vault,
    around,
    flood,
)
from game.packs.flag_wiring import Wiring

_SOLID = (Feature.WALL, Feature.PILLAR, Feature.LAMP)
Flaw = tuple[str, str]
"""A key, and what is wrong with it."""


def flaws(vault: Vault, content: Content) -> Iterator[Flaw]:
    if unreadable := list(_drawing(vault)):
        yield from unreadable
        return
    plan = _Plan(vault, content)
    yield from plan.outline() if vault.whole else plan.rim()
    if plan.entrances:
        yield from plan.ways()
        yield from plan.seals()


def entrances(vault: Vault, content: Content, turn: int = 0) -> list[Spot]:
    marks = vault.marks(turn)
    return sorted(s for s in marks if vault.on_rim(s, turn) and not _solid(marks[s], content))


def _solid(mark: Mark, content: Content) -> bool:
    """For good: what can be moved aside is not."""
    if not mark.terrain:
        return mark.feature in _SOLID
    terrain = content.terrains[mark.terrain]
    return terrain.solid and not terrain.ways_past(content.terrains)


def _drawing(vault: Vault) -> Iterator[Flaw]:
    width, height = vault.size()
    if any(len(row) != width for row in vault.map):
        yield "map", f"every row must be as long as the first, which is {width}"
    widest, tallest = (WIDEST_FLOOR, TALLEST_FLOOR) if vault.whole else (WIDEST, TALLEST)
    if not (3 <= width <= widest and 3 <= height <= tallest):
        yield (
            "map",
            f"a {'floor' if vault.whole else 'vault'} is from 3 by 3 to {widest} by {tallest}",
        )
    if vault.whole and (vault.depth or vault.elsewhere):
        yield (
            "whole",
            "a whole floor has no `depth` or `elsewhere`; a mode's floor names it as `map`",
        )
    for glyph in sorted(set("".join(vault.map)) - MARKS.keys() - vault.legend.keys()):
        yield "map", f"`{glyph}` is not in the legend"
    for glyph, mark in vault.legend.items():
        if mark.captive and not (mark.monster or mark.native):
            yield f"legend.{glyph}", "a captive needs a `monster`, or `native = true`"


class _Plan:
    def __init__(self, vault: Vault, content: Content) -> None:
        self._vault, self._marks, self._content = vault, vault.marks(), content
        self._terrains: dict[Spot, Terrain] = {
            spot: content.terrains[mark.terrain]
            for spot, mark in self._marks.items()
            if mark.terrain
        }
        self._ground = {spot for spot, mark in self._marks.items() if not _solid(mark, content)}
        self.entrances = self._marked(Feature.UP) if vault.whole else entrances(vault, content)

    def _marked(self, feature: Feature) -> list[Spot]:
        return [spot for spot, mark in self._marks.items() if mark.feature is feature]

    def outline(self) -> Iterator[Flaw]:
        """Of a whole floor."""
        if len(self.entrances) != 1 or len(self._marked(Feature.DOWN)) > 1:
            yield "map", "a whole floor has one `<`, where the party arrives, and at most one `>`"
        if gaps := sorted(spot for spot in self._ground if self._vault.on_rim(spot)):
            yield "map", f"{_place(gaps[0])} is on the edge of a whole floor, and must be solid"

    def rim(self) -> Iterator[Flaw]:
        width, height = self._vault.size()
        if self._marked(Feature.UP) or self._marked(Feature.DOWN):
            yield "map", "only a floor that is drawn `whole` has stairs"
        if not self.entrances:
            yield "map", "there is no way in: leave a gap or a door in its rim"
        for x, y in self.entrances:
            if x in (0, width - 1) and y in (0, height - 1):
                yield "map", f"{_place((x, y))} is a corner, and must be solid"
            elif self._marks[x, y].occupied:
                yield "map", f"{_place((x, y))} is a way in, and must be empty"

    def ways(self) -> Iterator[Flaw]:
        reached = flood(self.entrances[:1], self._ground.__contains__)
        if cut_off := sorted(self._ground - reached):
            yield "map", f"it cannot be crossed: {_place(cut_off[0])} is walled off"
        for spot, mark in self._marks.items():
            door = self._terrains[spot].opens if mark.terrain else mark.feature is Feature.DOOR
            if mark.is_keyed and spot not in self._ground:
                yield "map", f"{_place(spot)} is solid, so its text would never be told"
            if mark.occupied and (door or spot not in self._ground or self._is_blocked(spot)):
                yield "map", f"{_place(spot)} has something in a wall or a door"

    def _is_blocked(self, spot: Spot) -> bool:
        return spot in self._terrains and self._terrains[spot].solid

    def seals(self) -> Iterator[Flaw]:
        """No key, switch or flag may be behind the door that it opens."""
        sealed = {
            spot: t for spot, t in self._terrains.items() if t.bars_the_way and spot in self._ground
        }
        switches = {spot: t for spot, t in self._terrains.items() if t.switch}
        reached, keys, wiring = self._reach(sealed, switches)
        for spot, terrain in self._terrains.items():
            if terrain.key and terrain.key not in keys:
                yield "elsewhere", f"`{terrain.key}` must be here, or in front of its door"
            elif terrain.is_gate and not switches:
                yield "map", f"{_place(spot)} is sealed, and there is no switch to open it"
            elif not wiring.could_hold(terrain.opens_on):
                yield "map", f"nothing in front of {_place(spot)} sets the flags that open it"
        for spot, terrain in switches.items():
            if self._vault.on_rim(spot):
                yield "map", f"the switch at {_place(spot)} must be inside the rim"
            if not _can_be_worked(spot, terrain, reached):
                yield "map", f"the switch at {_place(spot)} cannot be reached"
            if terrain.trips and self._vault.lit:
                yield "lit", "a switch that light or darkness trips needs an unlit vault"

    def _reach(
        self, sealed: dict[Spot, Terrain], switches: dict[Spot, Terrain]
    ) -> tuple[set[Spot], set[str | None], Wiring]:
        """The ground, keys and flags that can be had, opening door after door.

        A whole floor's switches work only their own room's gates, which building it will test.
        """
        shut, drawn = dict(sealed), list(self._terrains.values())
        while True:
            starts = [spot for spot in self.entrances if spot not in shut]
            reached = flood(starts, (self._ground - shut.keys()).__contains__)
            keys = {*self._vault.elsewhere, *(self._marks[spot].item for spot in reached)}
            wiring = Wiring(self._content.terrains, self._content.monsters)
            if any(terrain.ways_past(self._content.terrains) for terrain in drawn):
                at_hand = (t for at, t in self._terrains.items() if _can_be_worked(at, t, reached))
                wiring.assume((), self._content.monsters)
                wiring.reach(entry for entry in self._content.flag_setters if entry not in drawn)
                wiring.reach(at_hand)
            worked = [_can_be_worked(spot, t, reached) for spot, t in switches.items()]
            raised = any(worked) if self._vault.whole else all(worked)
            opened = [
                spot
                for spot, door in shut.items()
                if door.key in keys - {None}
                or any(map(wiring.could_hold, door.ways_past(self._content.terrains)))
                or (door.is_gate and raised)
            ]
            if not opened:
                return reached, keys, wiring
            shut = {spot: door for spot, door in shut.items() if spot not in opened}


def _can_be_worked(spot: Spot, terrain: Terrain, reached: set[Spot]) -> bool:
    return terrain.trips is Trip.LIGHT or not reached.isdisjoint(around(spot))


def _place(spot: Spot) -> str:
    return f"row {spot[1] + 1}, column {spot[0] + 1}"
