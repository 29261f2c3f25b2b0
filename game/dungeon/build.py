"""A whole floor from the seed, the packs and a depth, and from nothing that happened in play."""

from itertools import count

from game.dungeon.furnish import Furnisher
from game.dungeon.layout import lay_out
from game.dungeon.stock import Stocker
from game.packs.content import Content
from game.rules.luck import Stream
from game.world.floor import Floor
from game.world.state import State


def build_floor(state: State, content: Content, depth: int) -> Floor:
    mode = content.modes[state.mode]
    fitting = [r for r in content.regions.values() if r.depth[0] <= depth <= r.depth[1]]
    region = Stream(state.seed, mode.id, "region", depth).choice(fitting)
    for attempt in count():
        # Shape and stock have streams of their own: a pack of monsters does not move the walls.
        stream = Stream(state.seed, mode.id, "shape", depth, attempt)
        layout = lay_out(stream, region.rooms)
        site = Furnisher(content, region, layout, stream, depth)
        floor = site.furnish(stairs_down=depth < mode.floors, hoist=mode.hoists)
        if layout.has_loop() and site.connected():
            break
    floor.rests = mode.sanctuary_rests if floor.hoist else 0
    Stocker(state, content, mode, site, Stream(state.seed, mode.id, "stock", depth)).stock()
    return floor
