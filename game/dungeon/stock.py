"""Filling a furnished floor with monsters, treasure and gear."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from game.dungeon.furnish import Furnisher
from game.packs.content import Content
from game.packs.definitions import Gear, ItemKind, Mode, Spawning, Species, Trap
from game.rules.luck import Stream
from game.world import make
from game.world.floor import Lying, Room
from game.world.geometry import Pos, distance
from game.world.state import State
from game.world.things import Item, Mood

S = TypeVar("S", bound=Spawning)

_COIN_PERCENT = 20
_COIN_PILES = 5
_MOST_TREASURES = 24
_GUARDED_PERCENT = 75
_CACHES = 2
_ELBOW_ROOM = 10
"""No monster starts within this many steps of the stairs up."""


class Stocker:
    def __init__(
        self, state: State, content: Content, mode: Mode, site: Furnisher, stream: Stream
    ) -> None:
        self._state, self._content, self._mode = state, content, mode
        self._site, self._floor, self._stream = site, site.floor, stream
        self._region = content.regions[self._floor.region]
        self._rooms = [r for r in self._floor.rooms if r not in (site.first_room, site.far_room)]
        self._lairs: list[Room] = []
        self._drawn: Counter[str] = Counter()
        self._taken: set[Pos] = set()

    def stock(self) -> None:
        stream, floor = self._stream, self._floor
        if floor.down is None:
            self._enshrine_prize()
        natives = self._native(self._content.monsters.values())
        distant = [r for r in self._rooms if self._site.walk.steps(r.centre) > _ELBOW_ROOM + 3]
        if natives:
            for room in stream.shuffled(distant)[: self._region.groups.roll(stream.die)]:
                self._settle(self._draw(natives), room)
                self._lairs.append(room)
        if roamers := [species for species in natives if species.wanders]:
            count = self._region.wanderers.roll(stream.die)
            floor.wanderers = [self._draw(roamers).id for _ in range(count)]
        self._hide_wealth(self._mode.treasure[floor.depth - 1])
        if gear := self._loot(treasure=False):
            for _ in range(self._region.gear.roll(stream.die)):
                self._leave(self._make(self._draw(gear)), stream.choice(self._rooms))
        if magic := self._loot(treasure=False, magic=True):
            for _ in range(self._region.magic.roll(stream.die)):
                self._leave(
                    self._make(self._draw(magic)), stream.choice(self._lairs or self._rooms)
                )
        self._lay_in_wares(magic + gear)
        self._set_traps()

    def _make(self, gear: Gear) -> Item:
        return make.find(self._state, self._content, gear, self._stream.die)

    def _lay_in_wares(self, goods: list[Gear]) -> None:
        """The first of each group that trades carries its stock."""
        traders = {monster.group: monster for monster in reversed(self._floor.monsters)}
        for trader in traders.values():
            for _ in range(self._content.monsters[trader.kind].wares if goods else 0):
                item = make.find(
                    self._state, self._content, self._draw(goods), self._stream.die, known=True
                )
                trader.pack.append(item)
                trader.wares.append(item.id)

    def _set_traps(self) -> None:
        """Under treasure as bait, in a passage that can be gone round, or out in a room."""
        floor, stream = self._floor, self._stream
        traps = [
            trap
            for trap in self._content.terrains.values()
            if isinstance(trap, Trap)
            and trap.depth
            and trap.depth[0] <= floor.depth <= trap.depth[1]
            and (floor.down or not trap.descends)
        ]
        for number in range(self._region.traps.roll(stream.die) if traps else 0):
            trap = stream.weighted(traps, lambda t: max(1, t.weight >> 2 * self._drawn[t.id]))
            self._drawn[trap.id] += 1
            bait = [
                x.pos
                for x in floor.items
                if x.item.value and self._content.items[x.item.kind].slots
            ]
            bait = [pos for pos in bait if not self._site.far_room.holds(pos)]
            if number == 0 and bait and not trap.descends:
                self._site.set(stream.choice(bait), trap.id)
            elif number % 2 and (passages := self._site.passages()):
                any(self._site.block(pos, trap.id) for pos in stream.shuffled(passages)[:4])
            else:
                spots = stream.shuffled(self._free(stream.choice(self._rooms)))
                any(self._site.set(pos, trap.id) for pos in spots)

    def _native(self, entries: Iterable[S]) -> list[S]:
        return [entry for entry in entries if entry.turns_up(self._floor.depth, self._region.id)]

    def _loot(self, *, treasure: bool, magic: bool = False) -> list[Gear]:
        return [
            gear
            for gear in self._native(self._content.items.values())
            if (gear.kind is ItemKind.TREASURE) == treasure
            and gear.id not in self._mode.prizes
            and gear.magic == magic
        ]

    def _draw(self, entries: list[S]) -> S:
        """By weight, which shrinks with each draw so that a floor has variety."""
        entry = self._stream.weighted(entries, lambda e: max(1, e.weight >> 2 * self._drawn[e.id]))
        self._drawn[entry.id] += 1
        return entry

    def _enshrine_prize(self) -> None:
        room = self._site.far_room
        prize = make.item(self._state, self._content.items[self._state.prize])
        self._taken.add(room.centre)
        self._settle(self._content.monsters[self._stream.choice(self._mode.guardians)], room)
        guardians = next((monster.group for monster in self._floor.monsters), None)
        self._floor.items.append(Lying(room.centre, prize, hoard=guardians))

    def _settle(self, species: Species, room: Room) -> None:
        stream = self._stream
        tiles = [pos for pos in self._free(room) if self._site.walk.steps(pos) > _ELBOW_ROOM]
        if not tiles:
            return
        den = stream.choice(tiles)
        tiles.sort(key=lambda pos: distance(pos, den) + stream.die(2))
        members = list(zip(make.roster(self._content, species, stream.die), tiles, strict=False))
        mood = Mood.ASLEEP if stream.percent(species.sleeps) else Mood.IDLE
        roller = f"{self._floor.depth}.{len(self._floor.monsters)}"
        self._floor.monsters += make.group(self._state, self._content, members, mood, roller)
        self._taken.update(pos for _, pos in members)

    def _hide_wealth(self, budget: int) -> None:
        """Mostly bulky things, and the best of them in lairs (SLOT-2)."""
        stream, kinds = self._stream, self._loot(treasure=True)
        left = budget * (100 - _COIN_PERCENT) // 100
        treasures: list[Item] = []
        while len(treasures) < _MOST_TREASURES and (fit := [k for k in kinds if k.price <= left]):
            kind = self._draw(fit)
            value = max(1, kind.price * stream.between(8, 12) // 50 * 5)
            treasures.append(make.item(self._state, kind, value))
            left -= value
        treasures.sort(key=lambda item: -item.value)
        for n, item in enumerate(treasures):
            if n >= len(treasures) - _CACHES:
                self._bury(item, stream.choice(self._rooms))
            elif self._lairs and (n < 2 or stream.percent(_GUARDED_PERCENT)):
                self._leave(item, self._lairs[n % len(self._lairs)])
            else:
                self._leave(item, stream.choice(self._rooms))
        coin = self._content.items[self._content.villages[self._mode.village].coin]
        loose = budget - sum(item.value for item in treasures)
        shares = [stream.between(2, 6) for _ in range(_COIN_PILES)]
        for share in shares:
            if (value := loose * share // sum(shares)) > 0:
                self._leave(make.item(self._state, coin, value), stream.choice(self._rooms))

    def _free(self, room: Room) -> list[Pos]:
        return [pos for pos in self._site.open_tiles(room) if pos not in self._taken]

    def _leave(self, item: Item, room: Room) -> None:
        pos = self._stream.choice(self._free(room) or [room.centre])
        self._taken.add(pos)
        owners = (m.group for m in self._floor.monsters if item.value and room.holds(m.pos))
        self._floor.items.append(Lying(pos, item, hoard=next(owners, None)))

    def _bury(self, item: Item, room: Room) -> None:
        """A cache always shows a sign, so that nobody has to search every room."""
        pos = self._stream.choice(self._free(room) or [room.centre])
        self._taken.add(pos)
        self._site.set(pos, self._region.cache)
        self._floor.hidden.append(Lying(pos, item))
