"""What belongs on one floor, and drawing from it."""

from collections import Counter
from typing import TypeVar

from game.packs.content import Content
from game.packs.definitions import Band, Gear, ItemKind, Nature, Row, Spawning, Species, Trap
from game.rules.chance import Stream
from game.world import make
from game.world.grid.geometry import Pos
from game.world.state.creatures import Monster, Mood
from game.world.state.floor import Floor
from game.world.state.items import Item
from game.world.state.run import State

W = TypeVar("W", bound=Spawning | Trap)


def _rows(content: Content, depth: int, region: str) -> list[Row]:
    tables = (table for table in content.tables.values() if table.turns_up(depth, region))
    return [row for table in tables for row in table.rows]


def natives(content: Content, depth: int, region: str) -> list[Species]:
    listed = {row.monster for row in _rows(content, depth, region)}
    return [m for m in content.monsters.values() if m.turns_up(depth, region) or m.id in listed]


def might(species: Species) -> float:
    """Of a whole group, roughly."""
    return (species.skill + species.hd) * (
        species.group.mean() + bool(species.leader) + len(species.escort)
    )


def fitting(
    content: Content, kinds: list[Species], band: Band, last: Species | None
) -> list[Species]:
    """Those that could be this band. ``last`` led the band before it."""
    kinds = sorted((kind for kind in kinds if not kind.disguise), key=might)
    match band:
        case Band.STRONG:
            return kinds[len(kinds) * 2 // 3 :]
        case Band.WEAK:
            return kinds[: (len(kinds) + 1) // 2]
        case Band.FOLK | Band.BEAST:
            return [kind for kind in kinds if kind.nature is Nature(band.value)]
        case Band.FEUDING:
            return [a for a in kinds if any(content.feuding(a, b) for b in kinds)]
        case Band.ENEMY:
            return [kind for kind in kinds if last and content.feuding(kind, last)]
    return kinds


class Roster:
    def __init__(self, state: State, content: Content, floor: Floor, stream: Stream) -> None:
        self.state, self.content, self.floor, self.stream = state, content, floor, stream
        self._drawn: Counter[str] = Counter()
        rows = _rows(content, floor.depth, floor.region)
        self._weights = {row.monster or row.item: row.weight for row in rows}
        self.monsters = natives(content, floor.depth, floor.region)
        prizes = content.modes[state.mode].prizes
        listed = {row.item for row in rows}
        things = [
            gear
            for gear in content.items.values()
            if (gear.id in listed or gear.turns_up(floor.depth, floor.region))
            and gear.id not in prizes
        ]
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

    def treasures_worth(self, budget: int, fewest: int, enough: int) -> list[Item]:
        """Bulky things, the best first (SLOT-2). Every place that wants one can have one."""
        treasures: list[Item] = []
        kinds = self.treasures
        cheapest = min((kind.price for kind in kinds), default=0)
        while len(treasures) < max(fewest, enough):
            wanted = max(0, fewest - len(treasures))
            most = max(cheapest, budget - cheapest * (wanted - 1)) if wanted else budget
            if not (fit := [kind for kind in kinds if kind.price <= most]):
                break
            # Of two, the dearer while the floor is behind with its budget.
            pair = self.draw(fit), self.draw(fit)
            behind = budget > pair[0].price * (enough - len(treasures))
            kind = max(pair, key=lambda gear: gear.price) if behind else pair[0]
            value = max(1, kind.price * self.stream.between(8, 12) // 50 * 5)
            treasures.append(make.item(self.state, kind, value))
            budget -= value
        return sorted(treasures, key=lambda item: -item.value)

    def lay_in_wares(self) -> None:
        """The first of each group that trades carries its stock."""
        goods = [g for g in self.magic + self.gear if g.kind is not ItemKind.TREASURE]
        traders = {m.group: m for m in reversed(self.floor.monsters) if not m.captive}
        for trader in traders.values():
            for _ in range(self.content.monsters[trader.kind].wares if goods else 0):
                item = self.item(self.draw(goods), known=True)
                trader.inventory.append(item)
                trader.wares.append(item.id)

    def pick_wanderers(self) -> None:
        if roamers := [species for species in self.monsters if species.wanders]:
            count = self.content.regions[self.floor.region].wanderers.roll(self.stream.die)
            self.floor.wanderers = [self.draw(roamers).id for _ in range(count)]
