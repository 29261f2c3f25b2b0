"""The ways to lay out a floor. Each turns plots into rooms, and says how hard the rest digs."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game.dungeon.partition import HEIGHT, WIDTH, Partition
from game.packs.definitions import Plan, RoomShape
from game.rules.chance import Stream
from game.world.floor import Room
from game.world.masks import Mask

Field = NDArray[np.int32]
# Passages would sooner share one another than cut rock, and sooner cut rock than a room's wall.
DUG, ROOM, ROCK, WALL = 2, 3, 5, 30


class Sketch:
    """A floor before its rooms are joined. Ways that are ``winding`` are dug wide and rough."""

    def __init__(self) -> None:
        self.rooms: list[Room] = []
        self.ground = blank()
        self.streets = blank()
        self.pillars = blank()
        self.lake = blank()
        self.cost: Field = np.full((WIDTH, HEIGHT), ROCK, np.int32)
        self.winding = False


def blank() -> Mask:
    return np.zeros((WIDTH, HEIGHT), np.bool_)


def walls(room: Room) -> list[tuple[int, int]]:
    return [pos for pos in room.with_walls().tiles() if not room.holds(pos)]


def _warren(partition: Partition, shapes: tuple[RoomShape, ...], stream: Stream) -> Sketch:
    """Chambers cut in solid rock, with long straight drifts between them."""
    sketch = Sketch()
    sketch.cost += _noise(stream, 3, 5, 3)
    for y in (stream.between(6, 14), stream.between(20, 28)):
        sketch.cost[:, y] = DUG
    for plot in partition.plots:
        width = stream.between(max(5, plot.width // 2), plot.width - 4)
        height = stream.between(max(4, plot.height // 2), plot.height - 3)
        x = plot.x + stream.between(1, plot.width - width - 2)
        y = plot.y + stream.between(1, plot.height - height - 2)
        _build(sketch, Room(x=x, y=y, width=width, height=height), stream.choice(shapes), stream)
    return sketch


def _city(partition: Partition, shapes: tuple[RoomShape, ...], stream: Stream) -> Sketch:
    """Houses that stand wall to street, with here and there a colonnaded square."""
    sketch = Sketch()
    sketch.streets[2:-2, 2:-2] = True
    for plot in partition.grounds:
        sketch.streets[plot.area] = True
    sketch.cost[sketch.streets] = DUG
    for plot in partition.plots:
        # Each street is the edge of two plots, and there is none along the rim of the map.
        left, top = plot.x + (plot.x > 1) + 1, plot.y + (plot.y > 1) + 1
        right, bottom = plot.x + plot.width, plot.y + plot.height
        right, bottom = right - (right < WIDTH - 1) - 1, bottom - (bottom < HEIGHT - 1) - 1
        room = Room(x=left, y=top, width=right - left, height=bottom - top)
        if room.height >= 5 and stream.percent(25):
            sketch.streets[room.area] = False
            _build(sketch, room, RoomShape.PILLARED, stream, walled=False)
        else:
            sketch.streets[room.with_walls().area] = False
            _build(sketch, room, stream.choice(shapes), stream)
    sketch.ground |= sketch.streets
    return sketch


def _caverns(partition: Partition, shapes: tuple[RoomShape, ...], stream: Stream) -> Sketch:
    """Hollows that water has worn, running into one another, and some of them drowned."""
    sketch = _hollows(partition, stream, reach=90)
    sketch.winding = True
    sketch.cost += 3 * _noise(stream, 4, 3, 2)
    pools = _smoothed(_noise(stream, 100, 4, 2) > 64, stream)
    sketch.lake = pools & sketch.ground
    for room in sketch.rooms:
        sketch.lake[_heart(room)] = False
    sketch.ground &= ~sketch.lake
    sketch.cost[sketch.ground] = ROOM
    return sketch


def _chasm(partition: Partition, shapes: tuple[RoomShape, ...], stream: Stream) -> Sketch:
    """Islands in one great gulf, joined by causeways."""
    sketch = _hollows(partition, stream, reach=62)
    sketch.cost += _noise(stream, 2, 9, 5)
    stacks = _noise(stream, 100, 4, 2) > 62
    stacks[:2] = stacks[-2:] = stacks[:, :1] = stacks[:, -1:] = True
    sketch.lake = ~_smoothed(stacks, stream) & ~sketch.ground
    sketch.cost[sketch.ground] = ROOM
    return sketch


PLANS: dict[Plan, Callable[[Partition, tuple[RoomShape, ...], Stream], Sketch]] = {
    Plan.WARREN: _warren,
    Plan.CAVERNS: _caverns,
    Plan.CITY: _city,
    Plan.CHASM: _chasm,
}


def _build(
    sketch: Sketch, room: Room, shape: RoomShape, stream: Stream, *, walled: bool = True
) -> None:
    sketch.rooms.append(room)
    sketch.ground[room.area] = _footprint(shape, room, stream)
    sketch.cost[room.area] = np.where(sketch.ground[room.area], ROOM, ROCK)
    if shape is RoomShape.PILLARED and min(room.width, room.height) >= 5:
        for y in (room.y + 1, room.y + room.height - 2):
            sketch.pillars[room.x + 1 : room.x + room.width - 1 : 3, y] = True
    for x, y in walls(room) if walled else ():
        corner = not (room.holds((x, room.y)) or room.holds((room.x, y)))
        sketch.cost[x, y] = 0 if corner else WALL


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


def _hollows(partition: Partition, stream: Stream, reach: int) -> Sketch:
    """A rough oval in each plot, which fills about ``reach`` percent of it."""
    sketch = Sketch()
    roughness = _noise(stream, 90, 3, 2) - 45
    for plot in partition.plots:
        across = (2 * np.arange(plot.width) - plot.width + 1)[:, None]
        down = (2 * np.arange(plot.height) - plot.height + 1)[None, :]
        out = 100 * across**2 // plot.width**2 + 100 * down**2 // plot.height**2
        sketch.ground[plot.area] = out + roughness[plot.area] < reach
        room = Room(x=plot.x + 1, y=plot.y + 1, width=plot.width - 2, height=plot.height - 2)
        sketch.rooms.append(room)
    sketch.ground = _smoothed(sketch.ground, stream)
    for room in sketch.rooms:
        sketch.ground[_heart(room)] = True
    return sketch


def _heart(room: Room) -> tuple[slice, slice]:
    x, y = room.centre
    return slice(x - 2, x + 3), slice(y - 1, y + 2)


def _noise(stream: Stream, sides: int, wide: int, tall: int) -> Field:
    """A die for each block of tiles, so that things change now and then and not at every step."""
    columns, rows = range(WIDTH // wide + 1), range(HEIGHT // tall + 1)
    blocks = np.array([[stream.die(sides) for _ in rows] for _ in columns], np.int32)
    return blocks.repeat(wide, 0).repeat(tall, 1)[:WIDTH, :HEIGHT]


def _smoothed(mask: Mask, stream: Stream) -> Mask:
    """Each tile goes with most of its neighbours, after a few have been knocked out of line."""
    mask = mask ^ (_noise(stream, 9, 1, 1) == 1)
    for _ in range(2):
        padded = np.pad(mask, 1, mode="edge").astype(np.int32)
        crowd = sum(padded[x : x + WIDTH, y : y + HEIGHT] for x in range(3) for y in range(3))
        mask = np.asarray(crowd >= 5)
    return mask
