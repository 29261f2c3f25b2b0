"""Joining a plan's rooms and vaults, with loops and a second way on: the bare shape of a floor."""

from itertools import combinations

import numpy as np
from msgspec import Struct

from game.dungeon.partition import WIDTH, Partition, VaultSite
from game.dungeon.room_plans import DUG, PLANS, ROCK, Field, Sketch, blank, walls
from game.packs.content import Content
from game.packs.definitions import Region
from game.packs.vault_checks import entrances
from game.rules.chance import Stream
from game.world.floor import Room
from game.world.geometry import Pos, distance
from game.world.masks import Mask, grown
from game.world.paths import FAR, PathMap, straight_distances

_LOOPS = 3
_ISLAND = 40
_TRODDEN = 200
Links = list[tuple[Room, Room]]


class FloorLayout(Struct):
    """The bare shape of a floor. It leaves out the vaults' own tiles, so no way depends on one."""

    rooms: list[Room]
    first_room: Room
    far_room: Room
    """At the end of a long walk from the first. It has the stairs down, or the prize."""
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

    def has_loop(self) -> bool:
        """A loop runs round an island of rock, which the rock at the map's edge does not reach."""
        rock = ~self.ground & ~self.pillars
        return int(np.count_nonzero(rock & (PathMap(rock, [(0, 0)]).costs == FAR))) >= _ISLAND


def lay_out(stream: Stream, partition: Partition, region: Region, content: Content) -> FloorLayout:
    sketch = PLANS[region.layout](partition, region.rooms, stream)
    rooms, cost = sketch.rooms, sketch.cost
    diggable = _diggable(partition) & ~sketch.pillars
    cost[~diggable] = 0
    tree, loops = _links(rooms, stream)
    routes = [_dig(cost, a.centre, b.centre) for a, b in tree]
    doorsteps = [
        site.doorstep((site.x + x, site.y + y))
        for site in partition.sites
        for x, y in entrances(site.vault, content, site.turn)
    ]
    spurs = [
        _dig(cost, step, min((room.centre for room in rooms), key=lambda to: distance(to, step)))
        for step in doorsteps
    ]
    # A loop must not simply follow the way that is there already.
    detours = np.where(_tiles(routes) & ~sketch.ground, ROCK + DUG, cost)
    routes += [_dig(detours, a.centre, b.centre) for a, b in loops]
    ground = (sketch.ground | _tiles(routes + spurs)) & diggable
    first, far = _ends(rooms, ground, partition, stream)
    routes.append(_second_way(np.where(ground, DUG, cost), ground, first, far))
    dug = _tiles(routes + spurs)
    if sketch.winding:
        dug |= _widened(dug, stream) & ~sketch.lake
    ground = (ground | dug) & diggable
    ground &= PathMap(ground, [first.centre]).costs < FAR
    lake = _lake(sketch, ground, diggable) if region.lake else blank()
    passages = (dug | sketch.streets) & ground
    for room in rooms:
        passages[room.area] = False
    gaps = [pos for room in rooms for pos in walls(room) if passages[pos]]
    doorways = [pos for pos in gaps if _between_walls(ground | lake, pos)]
    return FloorLayout(
        rooms, first, far, partition.sites, doorsteps, ground, passages, sketch.pillars, lake,
        doorways, routes,
    )  # fmt: skip


def _diggable(partition: Partition) -> Mask:
    diggable = blank()
    diggable[1:-1, 1:-1] = True
    for site in partition.sites:
        diggable[site.room().with_walls().area] = False
    return diggable


def _ends(
    rooms: list[Room], ground: Mask, partition: Partition, stream: Stream
) -> tuple[Room, Room]:
    """The way in is at one side of the map, and as clear of the vaults as may be."""

    def clearance(room: Room) -> int:
        away = [distance(room.centre, site.room().centre) for site in partition.sites]
        return min(away, default=0) + sum(away[:1])

    outlying = sorted(rooms, key=lambda room: -abs(room.centre[0] - WIDTH // 2))[:5]
    first = max(stream.shuffled(outlying), key=clearance)
    walk = PathMap(ground, [first.centre])
    distant = sorted(rooms, key=lambda room: -walk.cost(room.centre))[:3]
    return first, min(distant, key=lambda room: room.width * room.height)


def _second_way(cost: Field, ground: Mask, first: Room, far: Room) -> list[Pos]:
    """From end to end, keeping off the shortest way and digging only where it must."""
    shortest = grown(_tiles([PathMap(ground, [far.centre]).route(first.centre)]))
    shortest[first.area] = shortest[far.area] = False
    return _dig(np.where(shortest & (cost > 0), _TRODDEN, cost), first.centre, far.centre)


def _widened(dug: Mask, stream: Stream) -> Mask:
    wide = blank()
    for x, y in np.argwhere(dug).tolist():
        if stream.percent(45):
            wide[x + stream.choice((-1, 1)), y] = wide[x, y + stream.choice((-1, 1))] = True
    return wide


def _lake(sketch: Sketch, ground: Mask, diggable: Mask) -> Mask:
    """Ground that was cut off is drowned, and water that nobody could see is rock."""
    lake = (sketch.lake | sketch.ground) & diggable & ~ground
    return np.asarray(lake & (PathMap(lake | ground, ground).costs < FAR))


def _tiles(routes: list[list[Pos]]) -> Mask:
    tiles = blank()
    for route in routes:
        tiles[tuple(np.transpose(route))] = True
    return tiles


def _links(rooms: list[Room], stream: Stream) -> tuple[Links, Links]:
    """The shortest links that join every room, and a few more for loops."""

    def length(pair: tuple[int, int]) -> int:
        (ax, ay), (bx, by) = rooms[pair[0]].centre, rooms[pair[1]].centre
        return abs(ax - bx) + 2 * abs(ay - by)

    part = list(range(len(rooms)))
    tree, spare = [], []
    for a, b in sorted(combinations(range(len(rooms)), 2), key=length):
        if part[a] == part[b]:
            spare.append((a, b))
        else:
            old, new = part[a], part[b]
            part = [new if label == old else label for label in part]
            tree.append((a, b))
    beside = [{a + b - n for a, b in tree if n in (a, b)} for n in range(len(rooms))]
    wide_loops = [(a, b) for a, b in spare if not beside[a] & beside[b]]
    loops = stream.shuffled(wide_loops[: _LOOPS + 2])[:_LOOPS]
    return [(rooms[a], rooms[b]) for a, b in tree], [(rooms[a], rooms[b]) for a, b in loops]


def _dig(cost: Field, start: Pos, end: Pos) -> list[Pos]:
    far = straight_distances(cost, start, until=end)
    route = [end]
    while route[-1] != start and far[end] < FAR:
        x, y = route[-1]
        route.append(min(((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)), key=far.__getitem__))
    for pos in route:
        cost[pos] = DUG
    return route


def _between_walls(ground: Mask, pos: Pos) -> bool:
    x, y = pos
    east, west = ground[x + 1, y], ground[x - 1, y]
    north, south = ground[x, y - 1], ground[x, y + 1]
    return bool(east == west and north == south and east != north)
