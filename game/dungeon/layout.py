"""Rooms, passages with loops, and doorways: the bare shape of a floor."""

from itertools import combinations

import numpy as np
import tcod.bsp
import tcod.path
from msgspec import Struct

from game.packs.definitions import RoomShape
from game.rules.luck import Stream
from game.world.floor import Mask, Room
from game.world.geometry import Pos
from game.world.paths import FAR, PathMap

WIDTH, HEIGHT = 70, 35
_LEAF_WIDTH, _LEAF_HEIGHT = 11, 7
_LOOPS = 4
_ISLAND = 40
# Passages would sooner share one another than cut rock, and sooner cut rock than a room's wall.
_DUG, _ROOM, _ROCK, _WALL = 2, 3, 5, 30


Links = list[tuple[Room, Room]]


class Layout(Struct):
    rooms: list[Room]
    ground: Mask
    passages: Mask
    pillars: Mask
    doorways: list[Pos]
    routes: list[list[Pos]]
    exits: list[int]
    """For each room, the number of doorways in its walls."""

    def has_loop(self) -> bool:
        """A loop runs round an island of rock, which the rock at the map's edge does not reach."""
        rock = ~self.ground & ~self.pillars
        return int(np.count_nonzero(rock & (PathMap(rock, [(0, 0)]).costs == FAR))) >= _ISLAND


def lay_out(stream: Stream, shapes: tuple[RoomShape, ...]) -> Layout:
    rooms = [_room_in(leaf, stream) for leaf in _leaves(stream)]
    ground = np.zeros((WIDTH, HEIGHT), np.bool_)
    pillars = np.zeros_like(ground)
    for room in rooms:
        shape = stream.choice(shapes)
        ground[room.area] = _footprint(shape, room, stream)
        if shape is RoomShape.PILLARED and min(room.width, room.height) >= 5:
            pillars[room.x + 1 : room.x + room.width - 1 : 3, room.y + 1] = True
            pillars[room.x + 1 : room.x + room.width - 1 : 3, room.y + room.height - 2] = True
    cost = _digging_cost(rooms, ground, stream)
    cost[pillars] = 0
    tree, loops = _links(rooms, stream)
    routes = [_dig(cost, a.centre, b.centre) for a, b in tree]
    # A loop must not simply follow the way that is there already.
    cost[cost == _DUG] = _ROCK + _DUG
    routes += [_dig(cost, a.centre, b.centre) for a, b in loops]
    dug = np.zeros_like(ground)
    for route in routes:
        dug[tuple(np.transpose(route))] = True
    inside = np.zeros_like(ground)
    for room in rooms:
        inside[room.area] = True
    passages = dug & ~inside
    ground = (ground | dug) & ~pillars
    gaps = [[pos for pos in _walls(room) if passages[pos]] for room in rooms]
    doorways = [pos for gap in gaps for pos in gap if _between_walls(ground, pos)]
    return Layout(rooms, ground, passages, pillars, doorways, routes, [len(gap) for gap in gaps])


def _leaves(stream: Stream) -> list[tcod.bsp.BSP]:
    """tcod's own splitting uses its own generator, so the cuts are chosen here."""
    leaves, nodes = [], [tcod.bsp.BSP(0, 0, WIDTH, HEIGHT)]
    while nodes:
        node = nodes.pop()
        wide, tall = node.width >= 2 * _LEAF_WIDTH, node.height >= 2 * _LEAF_HEIGHT
        hall = node.width <= 26 and node.height <= 16 and stream.percent(35)
        if hall or not (wide or tall):
            leaves.append(node)
            continue
        if tall and (not wide or node.height * 2 > node.width):
            node.split_once(True, node.y + stream.between(_LEAF_HEIGHT, node.height - _LEAF_HEIGHT))
        else:
            node.split_once(False, node.x + stream.between(_LEAF_WIDTH, node.width - _LEAF_WIDTH))
        nodes += node.children
    return leaves


def _room_in(leaf: tcod.bsp.BSP, stream: Stream) -> Room:
    width = stream.between(max(5, leaf.width // 2), leaf.width - 4)
    height = stream.between(max(4, leaf.height // 2), leaf.height - 3)
    return Room(
        x=leaf.x + stream.between(1, leaf.width - width - 2),
        y=leaf.y + stream.between(1, leaf.height - height - 2),
        width=width,
        height=height,
    )


def _footprint(shape: RoomShape, room: Room, stream: Stream) -> Mask:
    width, height = room.width, room.height
    # Twice the distance from the middle, which keeps it whole.
    across = np.abs(2 * np.arange(width) - width + 1)[:, None]
    down = np.abs(2 * np.arange(height) - height + 1)[None, :]
    oval = (across * height) ** 2 + (down * width) ** 2 <= (width * height) ** 2
    match shape:
        case RoomShape.ROUND:
            return np.asarray(oval)
        case RoomShape.CROSS:
            return np.asarray((across * 2 <= width) | (down * 2 <= height))
        case RoomShape.CAVE:
            # Each column keeps its middle, so that the cave stays in one piece.
            cave = np.array(oval)
            for column in cave:
                rows = np.flatnonzero(column)
                if len(rows) > 3 and stream.percent(45):
                    column[rows[stream.choice((0, -1))]] = False
            return cave
    return np.ones((width, height), np.bool_)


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


def _walls(room: Room) -> list[Pos]:
    outline = Room(x=room.x - 1, y=room.y - 1, width=room.width + 2, height=room.height + 2)
    return [pos for pos in outline.tiles() if not room.holds(pos)]


def _digging_cost(rooms: list[Room], ground: Mask, stream: Stream) -> np.ndarray:
    # Hardness comes in blocks, so that passages bend now and then instead of at every tile.
    blocks = [[stream.die(3) for _ in range(HEIGHT // 3 + 1)] for _ in range(WIDTH // 5 + 1)]
    cost = _ROCK + np.array(blocks, np.int32).repeat(5, 0).repeat(3, 1)[:WIDTH, :HEIGHT]
    for room in rooms:
        for x, y in _walls(room):
            corner = not (room.holds((x, room.y)) or room.holds((room.x, y)))
            cost[x, y] = 0 if corner else _WALL
    cost[ground] = _ROOM
    cost[[0, -1], :] = cost[:, [0, -1]] = 0
    return cost


def _dig(cost: np.ndarray, start: Pos, end: Pos) -> list[Pos]:
    far = tcod.path.maxarray(cost.shape, np.int32)
    far[start] = 0
    tcod.path.dijkstra2d(far, cost, 1, None, out=far)
    route = [end]
    while route[-1] != start:
        x, y = route[-1]
        route.append(min(((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)), key=far.__getitem__))
    for pos in route:
        cost[pos] = _DUG
    return route


def _between_walls(ground: Mask, pos: Pos) -> bool:
    x, y = pos
    east, west = ground[x + 1, y], ground[x - 1, y]
    north, south = ground[x, y - 1], ground[x, y + 1]
    return bool(east == west and north == south and east != north)
