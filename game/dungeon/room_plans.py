"""The ways to lay out a floor. Each turns plots into rooms, and says how hard the rest digs."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game.packs.definitions import Plan, RoomShape
from game.rules.chance import Stream
from game.world.grid.masks import Mask
from game.world.state.floor import Room

Field = NDArray[np.int32]
# Passages would sooner share one another than cut rock, and sooner cut rock than a room's wall.
DUG, ROOM, ROCK, WALL = 2, 3, 5, 30


class Sketch:
    """A floor before its rooms are joined. Ways that are ``winding`` are dug wide and rough."""

    def __init__(self, shape: tuple[int, int], plots: list[Room]) -> None:
        self.shape, self.plots = shape, plots
        self.rooms: list[Room] = []
        """One for each plot."""
        self.ground = self.blank()
        self.streets = self.blank()
        self.pillars = self.blank()
        self.lake = self.blank()
        self.cost: Field = np.full(shape, ROCK, np.int32)
        self.winding = False

    def blank(self) -> Mask:
        return np.zeros(self.shape, np.bool_)

    def noise(self, stream: Stream, sides: int, wide: int, tall: int) -> Field:
        """A die for each block of tiles, so that things change now and then, not at every step."""
        width, height = self.shape
        columns, rows = range(width // wide + 1), range(height // tall + 1)
        blocks = np.array([[stream.die(sides) for _ in rows] for _ in columns], np.int32)
        return blocks.repeat(wide, 0).repeat(tall, 1)[:width, :height]

    def smoothed(self, stream: Stream, mask: Mask) -> Mask:
        """Each tile goes with most of its neighbours, after a few are knocked out of line."""
        width, height = self.shape
        mask = mask ^ (self.noise(stream, 9, 1, 1) == 1)
        for _ in range(2):
            padded = np.pad(mask, 1, mode="edge").astype(np.int32)
            crowd = sum(padded[x : x + width, y : y + height] for x in range(3) for y in range(3))
            mask = np.asarray(crowd >= 5)
        return mask


def walls(room: Room) -> list[tuple[int, int]]:
    return [pos for pos in room.with_walls().tiles() if not room.holds(pos)]


def _warren(sketch: Sketch, shapes: tuple[RoomShape, ...], stream: Stream) -> None:
    """Chambers cut in solid rock, with drifts between them."""
    sketch.cost += sketch.noise(stream, 3, 5, 3)
    for plot in sketch.plots:
        width = stream.between(max(7, plot.width * 3 // 5), plot.width - 2)
        height = stream.between(max(5, plot.height * 3 // 5), plot.height - 1)
        x = plot.x + stream.between(0, plot.width - width)
        y = plot.y + stream.between(0, plot.height - height)
        _build(sketch, Room(x=x, y=y, width=width, height=height), stream.choice(shapes), stream)


def _city(sketch: Sketch, shapes: tuple[RoomShape, ...], stream: Stream) -> None:
    """Houses that stand wall to street, with here and there a colonnaded square."""
    for plot in sketch.plots:
        # A street two tiles wide, and the house's wall, where the plot has room for them.
        left, top = 3 * (plot.width >= 11), 3 * (plot.height >= 8)
        room = Room(
            x=plot.x + left * (stream.die(2) - 1),
            y=plot.y + top * (stream.die(2) - 1),
            width=plot.width - left,
            height=plot.height - top,
        )
        square = stream.percent(25)
        sketch.streets[plot.area] = True
        sketch.streets[(room if square else room.with_walls()).area] = False
        shape = RoomShape.PILLARED if square else stream.choice(shapes)
        _build(sketch, room, shape, stream, walled=not square)
    sketch.cost[sketch.streets] = DUG
    sketch.ground |= sketch.streets


def _caverns(sketch: Sketch, shapes: tuple[RoomShape, ...], stream: Stream) -> None:
    """Hollows that water has worn, and some of them drowned."""
    _hollows(sketch, stream, reach=100)
    sketch.winding = True
    sketch.cost += 3 * sketch.noise(stream, 4, 3, 2)
    sketch.lake = sketch.smoothed(stream, sketch.noise(stream, 100, 4, 2) > 64) & sketch.ground
    for room in sketch.rooms:
        sketch.lake[_heart(room)] = False
    sketch.ground &= ~sketch.lake
    sketch.cost[sketch.ground] = ROOM


def _chasm(sketch: Sketch, shapes: tuple[RoomShape, ...], stream: Stream) -> None:
    """Islands in one great gulf, joined by causeways."""
    _hollows(sketch, stream, reach=72)
    sketch.cost += sketch.noise(stream, 2, 9, 5)
    stacks = sketch.smoothed(stream, sketch.noise(stream, 100, 4, 2) > 62)
    stacks[:1] = stacks[-1:] = stacks[:, :1] = stacks[:, -1:] = True
    sketch.lake = ~stacks & ~sketch.ground
    sketch.cost[sketch.ground] = ROOM


PLANS: dict[Plan, Callable[[Sketch, tuple[RoomShape, ...], Stream], None]] = {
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
        sketch.cost[x, y] = 3 * WALL if corner else WALL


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


def _hollows(sketch: Sketch, stream: Stream, reach: int) -> None:
    """A rough oval in each plot, which fills about ``reach`` percent of it."""
    roughness, within = sketch.noise(stream, 90, 3, 2) - 45, sketch.blank()
    for plot in sketch.plots:
        across = (2 * np.arange(plot.width) - plot.width + 1)[:, None]
        down = (2 * np.arange(plot.height) - plot.height + 1)[None, :]
        out = 100 * across**2 // plot.width**2 + 100 * down**2 // plot.height**2
        sketch.ground[plot.area] = out + roughness[plot.area] < reach
        within[plot.area] = True
        sketch.rooms.append(Room(x=plot.x, y=plot.y, width=plot.width, height=plot.height))
    sketch.ground = sketch.smoothed(stream, sketch.ground) & within
    for room in sketch.rooms:
        sketch.ground[_heart(room)] = True


def _heart(room: Room) -> tuple[slice, slice]:
    x, y = room.centre
    return slice(x - 2, x + 3), slice(y - 1, y + 2)
