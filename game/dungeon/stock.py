"""Filling a furnished floor with monsters, treasure, gear and traps."""

from game.dungeon import stock_vaults
from game.dungeon.furnish import Furnisher
from game.dungeon.regions import guardian_of
from game.dungeon.roster import Roster, fitting, might
from game.packs.content import Content
from game.packs.definitions import Mode, Setting, Situation, Species, Trap
from game.packs.definitions.vaults import Loot
from game.packs.goals import Object
from game.rules.chance import Stream
from game.world import make
from game.world.grid.geometry import Pos, distance
from game.world.state.creatures import Monster
from game.world.state.floor import FloorItem, Room
from game.world.state.items import Item
from game.world.state.run import State

_COIN_PERCENT = 20
_COIN_PILES = 3
_MOST_TREASURES = 7
"""Unless its vaults and its situation want more. What is left over is coin."""
_GUARDED_PERCENT = 75
_SKIRMISH_PERCENT = 50
_CACHES = 1
_PROPS_A_LAIR = 3
_ELBOW_ROOM = 8
"""No lair is within this many steps of the stairs up."""


class Stocker:
    def __init__(
        self, state: State, content: Content, mode: Mode, site: Furnisher, stream: Stream
    ) -> None:
        self._state, self._content, self._mode = state, content, mode
        self._site, self._floor, self._stream = site, site.floor, stream
        self._region = content.regions[self._floor.region]
        self._roster = Roster(state, content, site.floor, stream)
        self._rooms = site.rooms
        self._unclaimed = site.rooms
        """The ordinary rooms that are no part of the situation."""
        self._lairs: list[Room] = []
        self._heaps: dict[Pos, Pos] = {}
        """By the centre of each room, where its things lie."""
        self._last_cast: Species | None = None
        self._taken = set(site.nooks())

    def stock(self, situation: Situation | None) -> bool:
        """False if there was no room for the situation's monsters or traps."""
        stream, roster, sites = self._stream, self._roster, self._site.sites
        guards = [stock_vaults.place_monsters(roster, site) for site in sites]
        settings = situation.settings if situation else {}
        staged = [(self._site.places[place][0], setting) for place, setting in settings.items()]
        if not all(self._cast(room, setting) for room, setting in staged):
            return False
        # A place that the situation leaves empty stays so, or its quiet way would not be.
        spoken_for = [room for place in settings for room in self._site.places[place]]
        self._unclaimed = [room for room in self._rooms if room not in spoken_for]
        groups = self._region.groups.roll(stream.die)
        self._fill_lairs(groups - sum(map(bool, guards)) - len(self._lairs))

        budget = self._mode.treasure[self._floor.depth - 1]
        marks = (mark for site in sites for mark in site.marks().values())
        owed = sum(mark.loot is Loot.TREASURE for mark in marks)
        owed += sum(setting.treasure for setting in settings.values())
        treasures = roster.treasures_worth(
            budget * (100 - _COIN_PERCENT) // 100, owed + _CACHES, _MOST_TREASURES
        )
        self._strew_coin(budget - sum(item.value for item in treasures))
        for room, setting in staged:
            self._furnish(room, setting, treasures)
        for _ in range(min(_CACHES, len(treasures))):
            self._bury(treasures.pop(), stream.choice(self._rooms))
        for site, keepers in zip(sites, guards, strict=True):
            stock_vaults.fill(roster, site, keepers, treasures)
            for kind in site.vault.elsewhere:
                item = roster.item(self._content.items[kind])
                self._leave(item, self._stronghold(keepers) if item.value else self._lair())
        if self._floor.depth == self._mode.floors and not self._place_goal(guards):
            return False
        for item in treasures:
            guarded = stream.percent(_GUARDED_PERCENT)
            self._leave(item, self._lair() if guarded else stream.choice(self._rooms))
        for _ in range(self._region.gear.roll(stream.die) if roster.gear else 0):
            self._leave(roster.item(roster.draw(roster.gear)), stream.choice(self._rooms))
        for _ in range(self._region.magic.roll(stream.die) if roster.magic else 0):
            self._leave(roster.item(roster.draw(roster.magic)), self._lair())
        roster.lay_in_wares()
        self._set_props()
        self._set_traps()  # Last, or a prop could wall in the treasure that baits one.
        return all(self._trap(room) for room, setting in staged for _ in range(setting.traps))

    def _cast(self, room: Room, setting: Setting) -> bool:
        """Those whom a situation puts in one room."""
        content, roster = self._content, self._roster
        bands = []
        for band in setting.bands:
            if not (kinds := fitting(content, roster.monsters, band, self._last_cast)):
                return False
            self._last_cast = roster.draw(kinds)
            bands.append(self._settle(self._last_cast, room, setting.asleep))
        if setting.monster:
            bands.append(self._settle(content.monsters[setting.monster], room, setting.asleep))
        if not all(bands):
            return False
        for first, *_ in bands:
            self._state.groups[first.group].reaction = setting.reaction
        self._lairs += [room] if bands else []
        if setting.captive:
            stock_vaults.chain(roster, None, self._claim_tile(room))
        return True

    def _furnish(self, room: Room, setting: Setting, treasures: list[Item]) -> None:
        """The things that a situation puts in one room. Its treasures are the floor's best."""
        roster = self._roster
        things = [treasures.pop(0) for _ in range(min(setting.treasure, len(treasures)))]
        things += [
            roster.item(roster.draw(roster.magic)) for _ in range(setting.magic) if roster.magic
        ]
        things += [roster.item(self._content.items[kind]) for kind in setting.items]
        for item in things:
            self._leave(item, room)
            if setting.rumoured:
                self._floor.hear_of(self._floor.items[-1])

    def _fill_lairs(self, count: int) -> None:
        stream, roster = self._stream, self._roster
        distant = [r for r in self._unclaimed if self._site.walk.steps(r.centre) > _ELBOW_ROOM + 3]
        for room in stream.shuffled(distant)[: max(0, count) if roster.monsters else 0]:
            self._settle(roster.draw(roster.monsters), room)
            self._lairs.append(room)
        if self._lairs and stream.percent(_SKIRMISH_PERCENT):
            self._start_skirmish()
        roster.pick_wanderers()

    def _start_skirmish(self) -> None:
        """One lair gets callers with whom it has a feud."""
        content = self._content
        for room in (room for room in self._lairs if not room.place):
            hosts = [content.monsters[m.kind] for m in self._floor.monsters if room.holds(m.pos)]
            foes = [s for s in self._roster.monsters if hosts and content.feuding(s, hosts[0])]
            if foes:
                self._settle(self._roster.draw(foes), room, asleep=False)
                return

    def _lair(self) -> Room:
        """Each in turn."""
        if not self._lairs:
            return self._stream.choice(self._rooms)
        self._lairs.append(self._lairs.pop(0))
        return self._lairs[-1]

    def _stronghold(self, claimants: list[Monster]) -> Room:
        """A room with a wakeful band of their enemies in it, to keep what they would like back."""
        content, roster = self._content, self._roster
        wronged = [content.monsters[monster.kind] for monster in claimants[:1]]
        enemies = [s for s in roster.monsters if any(content.feuding(s, w) for w in wronged)]
        for room in self._stream.shuffled(r for r in self._unclaimed if r not in self._lairs):
            if enemies and self._settle(max(enemies, key=might), room, asleep=False):
                return room
        return self._lair()

    def _set_traps(self) -> None:
        """Under treasure as bait, or out in a room."""
        stream, traps = self._stream, self._roster.traps
        bait = [
            lying.pos
            for lying in self._floor.items
            if lying.item.value
            and self._content.items[lying.item.kind].slots
            and any(room.holds(lying.pos) for room in self._rooms)
        ]
        for number in range(self._region.traps.roll(stream.die) if traps else 0):
            trap = self._roster.draw(traps)
            if number == 0 and bait and not trap.descends:
                self._site.set(stream.choice(bait), trap.id)
            else:
                self._trap(stream.choice(self._rooms), trap)

    def _trap(self, room: Room, trap: Trap | None = None) -> bool:
        """Near the middle, where a hero who hurries is likely to tread."""
        if not (trap or self._roster.traps):
            return False
        trap = trap or self._roster.draw(self._roster.traps)
        bare = self._site.bare_tiles(room)
        spots = [pos for pos in self._free(room) if pos in bare and pos != room.centre]
        spots.sort(key=lambda pos: distance(pos, room.centre) + self._stream.die(3))
        return any(self._site.set(pos, trap.id) for pos in spots)

    def _set_props(self) -> None:
        """A little way from each lair's monsters, where they can be shoved into them."""
        stream, props = self._stream, self._region.props
        for room in self._lairs if props else ():
            dens = [monster.pos for monster in self._floor.monsters if room.holds(monster.pos)]
            bare = set(self._site.bare_tiles(room))
            spots = [p for p in self._free(room) if p in bare and distance(p, room.centre) > 1]
            spots.sort(
                key=lambda p: (
                    min((abs(distance(p, d) - 3) for d in dens), default=0) + stream.die(3)
                )
            )
            left = _PROPS_A_LAIR
            for pos in spots:
                left -= left and self._site.set(pos, stream.choice(props))

    def _place_goal(self, guards: list[list[Monster]]) -> bool:
        """In the far room, with the guardian, unless a vault has seen to it."""
        roster, room, mode = self._roster, self._site.far_room, self._mode
        guardian = guardian_of(self._state.seed, mode, self._content)
        in_a_vault = guardian and any(m.kind == guardian.id for band in guards for m in band)
        placed: dict[Object | None, bool] = {
            Object.PRIZE: not stock_vaults.awaits_prize(roster),
            Object.CAPTIVE: any(m.captive and m.kind == mode.captive for m in self._floor.monsters),
        }
        if not placed.get(mode.object, in_a_vault):
            prize = self._state.prize and make.item(
                self._state, self._content.items[self._state.prize]
            )
            self._taken.add(room.centre)
            if mode.object is Object.CAPTIVE:
                stock_vaults.chain(roster, mode.captive, room.centre)
            keepers = self._settle(guardian, room) if guardian and (prize or not in_a_vault) else []
            if prize:
                hoard = next((monster.group for monster in keepers), None)
                self._floor.items.append(FloorItem(room.centre, prize, hoard=hoard))
            if roster.monsters:
                self._settle(roster.draw(roster.monsters), room, asleep=False)
        return stock_vaults.mark_quarry(roster)

    def _settle(self, species: Species, room: Room, asleep: bool | None = None) -> list[Monster]:
        stream = self._stream
        tiles = [pos for pos in self._free(room) if self._site.walk.steps(pos) > _ELBOW_ROOM]
        if not tiles:
            return []
        den = stream.choice(tiles)
        tiles.sort(key=lambda pos: distance(pos, den) + stream.die(2))
        members = list(zip(self._roster.band(species), tiles, strict=False))
        self._taken.update(pos for _, pos in members)
        return self._roster.settle(members, asleep)

    def _strew_coin(self, gold: int) -> None:
        coin = self._content.items[self._content.villages[self._mode.village].coin]
        shares = [self._stream.between(2, 6) for _ in range(_COIN_PILES)]
        for share in shares:
            if (value := gold * share // sum(shares)) > 0:
                self._leave(make.item(self._state, coin, value), self._stream.choice(self._rooms))

    def _free(self, room: Room) -> list[Pos]:
        return [pos for pos in self._site.open_tiles(room) if pos not in self._taken]

    def _claim_tile(self, room: Room) -> Pos:
        """A room's things lie together, so that gathering them is no long walk."""
        free = self._free(room) or [room.centre]
        if room.centre not in self._heaps:
            self._heaps[room.centre] = self._stream.choice(free)
        heap = self._heaps[room.centre]
        pos = min(self._stream.shuffled(free), key=lambda pos: max(1, distance(pos, heap)))
        self._taken.add(pos)
        return pos

    def _leave(self, item: Item, room: Room) -> None:
        pos = self._claim_tile(room)
        owners = (m.group for m in self._floor.monsters if item.value and room.holds(m.pos))
        self._floor.items.append(FloorItem(pos, item, hoard=next(owners, None)))

    def _bury(self, item: Item, room: Room) -> None:
        """A cache always shows a sign, so that nobody has to search every room."""
        pos = self._claim_tile(room)
        self._site.set(pos, self._region.cache)
        self._floor.hidden.append(FloorItem(pos, item))
