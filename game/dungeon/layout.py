"""Digging a circuit's links between its rooms and vaults: the bare shape of a floor."""

import numpy as np
from msgspec import Struct

from game.dungeon.loop import Circuit, Link, gateways
from game.dungeon.partition import Partition, VaultSite
from game.dungeon.room_plans import DUG, PLANS, Field, Sketch, walls
from game.packs.checks.vault_checks import entrances
from game.packs.content import Content
from game.packs.definitions import Place, Region, Situation
from game.rules.chance import Stream
from game.world.grid.geometry import Pos
from game.world.grid.masks import Mask
from game.world.grid.paths import FAR, PathMap, straight_distances
from game.world.state.floor import Room


class FloorLayout(Struct, kw_only=True):
    """The bare shape of a floor. It leaves out the vaults' own tiles, so no way depends on one."""

    rooms: list[Room]
    far_room: Room
    """It has the stairs down, or else the prize or the way into its vault."""
    places: dict[Place, list[Room]]
    """The rooms of each. A situation's setting goes in the first."""
    gates: dict[Place, list[Pos]]
    """The gateway into each place's first room, and for the two ways the one onward."""
    sites: list[VaultSite]
    doorsteps: list[Pos]
    """The tiles outside the ways into vaults."""
    ground: Mask
    passages: Mask
    pillars: Mask
    lake: Mask
    doorways: list[Pos]
    routes: list[list[Pos]]
    """The passages as they were dug, each from end to end."""

    @property
    def first_room(self) -> Room:
        return self.places[Place.START][0]


def lay_out(
    stream: Stream,
    partition: Partition,
    circuit: Circuit,
    region: Region,
    situation: Situation | None,
    content: Content,
) -> FloorLayout:
    used = sorted({n for link in circuit.links for n in link})
    sketch = Sketch(partition.shape, [partition.plots[n] for n in used])
    PLANS[region.layout](sketch, region.rooms, stream)
    room = dict(zip(used, sketch.rooms, strict=True))
    digger = _Digger(stream, sketch, partition, room)

    middle = circuit.long[len(circuit.long) // 2]
    ways = {Place.SHORT: circuit.short, Place.LONG: middle, Place.SIDE: circuit.side[1]}
    gated = {ways[p] for p, x in (situation.settings if situation else {}).items() if x.gated}
    gateway = {link: digger.join(link, narrow=not gated.isdisjoint(link)) for link in circuit.links}
    doorsteps = []
    for site, link in zip(partition.sites, circuit.vaults, strict=True):
        gaps = entrances(site.vault, content, site.turn)
        steps = [site.doorstep((site.x + x, site.y + y)) for x, y in gaps]
        digger.join_vault(link, site, steps)
        doorsteps += steps

    dug = digger.dug
    ground = (sketch.ground | dug) & ~sketch.pillars
    ground &= PathMap(ground, [room[circuit.start].centre]).costs < FAR
    lake = _lake(sketch, ground, partition) if region.lake else sketch.blank()
    passages = (dug | sketch.streets) & ground
    for each in sketch.rooms:
        passages[each.area] = False
    gaps_in_walls = [pos for each in sketch.rooms for pos in walls(each) if passages[pos]]
    places = {
        Place.START: [circuit.start],
        Place.SHORT: [circuit.short],
        Place.LONG: sorted(circuit.long, key=lambda n: n != middle),
        Place.JOIN: [circuit.join],
        Place.SIDE: [circuit.side[1]],
    }
    return FloorLayout(
        rooms=sketch.rooms,
        far_room=room.get(circuit.end) or room[circuit.join],
        places={place: [room[n] for n in plots] for place, plots in places.items()},
        gates={
            place: [pos for link, pos in gateway.items() if n in link][:2]
            for place, n in ways.items()
        }
        | {Place.START: [gateway[circuit.start, n] for n in (circuit.short, circuit.long[0])]},
        sites=partition.sites,
        doorsteps=doorsteps,
        ground=ground,
        passages=passages,
        pillars=sketch.pillars,
        lake=lake,
        doorways=[pos for pos in gaps_in_walls if _between_walls(ground | lake, pos)],
        routes=digger.routes,
    )


class _Digger:
    """A link keeps within its two plots, so that no two ever meet but in a room or a street."""

    def __init__(
        self, stream: Stream, sketch: Sketch, partition: Partition, rooms: dict[int, Room]
    ) -> None:
        self._stream, self._sketch, self._rooms = stream, sketch, rooms
        self._plots = [*partition.plots, *partition.grounds]
        self._cost: Field = np.where(sketch.pillars, 0, sketch.cost)
        self.dug = sketch.blank()
        self.routes: list[list[Pos]] = []

    def join(self, link: Link, *, narrow: bool) -> Pos:
        """Returns the gateway. A ``narrow`` one is one tile wide, so that it can be barred."""
        here, there = (self._distances(n, self._rooms[n].centre) for n in link)
        options = self._stream.shuffled(gateways(*(self._plots[n] for n in link)))
        way = min(options, key=lambda x: int(here[x[0]]) + int(there[x[2]]))
        self._dig([*_downhill(here, way[0])[::-1], way[1], *_downhill(there, way[2])], link)
        for beside in options if self._sketch.winding and not narrow else ():
            if abs(beside[1][0] - way[1][0]) + abs(beside[1][1] - way[1][1]) == 1:
                self.dug[tuple(np.transpose(beside))] = True
        return way[1]

    def join_vault(self, link: Link, site: VaultSite, doorsteps: list[Pos]) -> None:
        """All its ways in are reached from one room, or it could be a way round a gate."""
        hub, vault = link
        self._cost[site.room().with_walls().area] = 0
        here, there = (
            self._distances(hub, self._rooms[hub].centre),
            self._distances(vault, doorsteps[0]),
        )
        options = gateways(self._plots[hub], self._plots[vault])
        near, rim, far = min(options, key=lambda x: int(here[x[0]]) + int(there[x[2]]))
        self._dig([*_downhill(here, near)[::-1], rim, *_downhill(there, far)], ())
        for step in doorsteps[1:]:
            self._dig(_downhill(self._distances(vault, far), step), ())

    def _distances(self, plot: int, start: Pos) -> Field:
        cost = np.zeros_like(self._cost)
        area = self._plots[plot].area
        cost[area] = self._cost[area]
        return straight_distances(cost, start)

    def _dig(self, route: list[Pos], may_widen: tuple[int, ...]) -> None:
        self.routes.append(route)
        for x, y in route:
            self.dug[x, y], self._cost[x, y] = True, DUG
            if self._sketch.winding and self._stream.percent(45):
                nudge = self._stream.choice((-1, 1))
                for pos in ((x + nudge, y), (x, y + nudge)):
                    within = any(self._plots[n].holds(pos) for n in may_widen)
                    self.dug[pos] |= within and not self._sketch.lake[pos]


def _downhill(far: Field, start: Pos) -> list[Pos]:
    """From a tile to where the distances were measured from."""
    route = [start]
    while 0 < far[route[-1]] < FAR:
        x, y = route[-1]
        route.append(min(((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)), key=far.__getitem__))
    return route


def _lake(sketch: Sketch, ground: Mask, partition: Partition) -> Mask:
    """Ground that was cut off is drowned, and water that nobody could see is rock."""
    lake = (sketch.lake | sketch.ground) & ~ground
    for site in partition.sites:
        lake[site.room().with_walls().area] = False
    return np.asarray(lake & (PathMap(lake | ground, ground).costs < FAR))


def _between_walls(ground: Mask, pos: Pos) -> bool:
    x, y = pos
    east, west = ground[x + 1, y], ground[x - 1, y]
    north, south = ground[x, y - 1], ground[x, y + 1]
    return bool(east == west and north == south and east != north)
