"""What belongs on one floor, and drawing from it."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import TypeVar

from game.packs.content import Content
from game.packs.definitions import Gear, ItemKind, Spawning, Species, Trap
from game.rules.chance import Stream
from game.world import make
from game.world.creatures import Monster, Mood
from game.world.floor import Floor
from game.world.geometry import Pos
from game.world.items import Item
from game.world.state import State

S = TypeVar("S", bound=Spawning)
W = TypeVar("W", bound=Spawning | Trap)


class Roster:
    def __init__(self, state: State, content: Content, floor: Floor, stream: Stream) -> None:
        self.state, self.content, self.floor, self.stream = state, content, floor, stream
        self._drawn: Counter[str] = Counter()
        rows = [row for table in self._native(content.tables.values()) for row in table.rows]
        self._weights = {row.monster or row.item: row.weight for row in rows}
        self.monsters = self._native(content.monsters.values(), {row.monster for row in rows})
        prizes = content.modes[state.mode].prizes
        things = self._native(content.items.values(), {row.item for row in rows})
        things = [gear for gear in things if gear.id not in prizes]
        self.treasures = [g for g in things if g.kind is ItemKind.TREASURE and not g.magic]
        self.gear = [g for g in things if g.kind is not ItemKind.TREASURE and not g.magic]
        self.magic = [g for g in things if g.magic]
        self.traps = [
            trap
            for trap in content.terrains.values()
            if isinstance(trap, Trap)
            and trap.depth
            and trap.depth[0] <= floor.depth <= trap.depth[1]
            and floor.region in (trap.regions or [floor.region])
            and (floor.down or not trap.descends)
        ]

    def _native(self, entries: Iterable[S], listed: Container[str | None] = ()) -> list[S]:
        depth, region = self.floor.depth, self.floor.region
        return [entry for entry in entries if entry.turns_up(depth, region) or entry.id in listed]

    def draw(self, entries: list[W]) -> W:
        """By weight, which shrinks with each draw so that a floor has variety."""

        def weight(entry: W) -> int:
            return max(1, self._weights.get(entry.id, entry.weight) >> 2 * self._drawn[entry.id])

        entry = self.stream.weighted(entries, weight)
        self._drawn[entry.id] += 1
        return entry

    def item(self, gear: Gear, *, known: bool = False) -> Item:
        return make.find(self.state, self.content, gear, self.stream.die, known=known)

    def band(self, species: Species) -> list[Species]:
        return make.roster(self.content, species, self.stream.die)

    def settle(self, members: list[tuple[Species, Pos]], asleep: bool | None) -> list[Monster]:
        """Put them on the floor as one group, which sleeps as often as its first does."""
        if asleep is None:
            asleep = bool(members) and self.stream.percent(members[0][0].sleeps)
        roller = f"{self.floor.depth}.{len(self.floor.monsters)}"
        mood = Mood.ASLEEP if asleep else Mood.IDLE
        monsters = make.group(self.state, self.content, members, mood, roller) if members else []
        self.floor.monsters += monsters
        return monsters
