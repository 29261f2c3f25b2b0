"""Which plots are joined to which: a loop with a short way and a long one, and what hangs off it.

Plots go by their number: first the ordinary ones, and then those of the vaults.
"""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from game.dungeon.partition import Partition
from game.rules.chance import Stream
from game.world.grid.geometry import Pos, distance
from game.world.state.floor import Room

_SHORTEST_LOOP, _LONGEST_LOOP = 5, 6
_SHORTLIST = 40

Link = tuple[int, int]


class Circuit(Struct):
    start: int
    short: int
    join: int
    long: list[int]
    """In order from the start."""
    end: int
    """The dead end past the join, which has the stairs down or the prize."""
    side: Link
    """A room of the loop, and the dead end that opens off it."""
    vaults: list[Link]
    """The room from which each is entered, and the vault."""

    @property
    def links(self) -> list[Link]:
        """Each in the direction in which it is first walked."""
        ways = (self.start, self.short, self.join), (self.start, *self.long, self.join)
        onward = [] if (self.join, self.end) in self.vaults else [(self.join, self.end)]
        return [*(link for way in ways for link in pairwise(way)), *onward, self.side]


def gateways(a: Room, b: Room) -> list[tuple[Pos, Pos, Pos]]:
    """Each tile of the rim between two plots that could be dug, between those on its two sides."""
    rows = range(max(a.y, b.y) + 1, min(a.y + a.height, b.y + b.height) - 1)
    columns = range(max(a.x, b.x) + 1, min(a.x + a.width, b.x + b.width) - 1)
    if (x := a.x + a.width) == b.x - 1:
        return [((x - 1, y), (x, y), (x + 1, y)) for y in rows]
    if (y := a.y + a.height) == b.y - 1:
        return [((x, y - 1), (x, y), (x, y + 1)) for x in columns]
    before = b.x + b.width == a.x - 1 or b.y + b.height == a.y - 1
    return [(near, rim, far) for far, rim, near in gateways(b, a)] if before else []


def find_circuit(stream: Stream, partition: Partition, *, ends_in_vault: bool) -> Circuit | None:
    """Of those that the plots allow, one whose ends are far apart."""
    plots, ordinary = [*partition.plots, *partition.grounds], len(partition.plots)
    beside = [[n for n, other in enumerate(plots) if gateways(plot, other)] for plot in plots]

    def merit(circuit: Circuit) -> int:
        apart = distance(plots[circuit.start].centre, plots[circuit.end].centre)
        return apart + 4 * len(circuit.long)

    found = []
    for loop in stream.shuffled(_loops(beside, ordinary)):
        free = [n for n in beside[loop[2]] if n not in loop]
        ends = [n for n in free if (n == ordinary if ends_in_vault else n < ordinary)]
        if ends and (circuit := _completed(stream, loop, stream.choice(ends), beside, ordinary)):
            found.append(circuit)
        if len(found) == _SHORTLIST:
            break
    return max(found, key=merit, default=None)


def _loops(beside: list[list[int]], ordinary: int) -> Iterator[list[int]]:
    """From every start and both ways round. None goes through a vault."""
    paths = [[n] for n in range(ordinary)]
    while paths:
        path = paths.pop()
        if len(path) >= _SHORTEST_LOOP and path[0] in beside[path[-1]]:
            yield path
        if len(path) < _LONGEST_LOOP:
            paths += [[*path, n] for n in beside[path[-1]] if n < ordinary and n not in path]


def _completed(
    stream: Stream, loop: list[int], end: int, beside: list[list[int]], ordinary: int
) -> Circuit | None:
    """Nothing hangs off the short way, which may be barred, and no vault off the start."""
    start, short, join, *back = loop
    hubs = [*stream.shuffled(back), join]
    sides = [
        (hub, n) for hub in hubs for n in beside[hub] if n < ordinary and n not in (*loop, end)
    ]
    vaults = []
    for vault in range(ordinary, len(beside)):
        doors = [join] if vault == end else [hub for hub in hubs if hub in beside[vault]]
        if not doors:
            return None
        vaults.append((doors[0], vault))
    return Circuit(start, short, join, back[::-1], end, sides[0], vaults) if sides else None
