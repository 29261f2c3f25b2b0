"""A whole floor from the seed, the packs and a depth, and from nothing that happened in play."""

from game.dungeon.furnish import Furnisher
from game.dungeon.layout import lay_out
from game.dungeon.partition import divide
from game.dungeon.regions import regions_of, vaults_of
from game.dungeon.stock import Stocker
from game.packs.content import Content
from game.packs.definitions import Region
from game.packs.problems import PackError, Problem
from game.packs.vaults import Vault
from game.rules.chance import Stream
from game.world.floor import Floor
from game.world.reach import reachable
from game.world.state import State
from game.world.world import World

MOST_TRIES = 60
"""A floor that has failed this often, with no vault left to leave out, cannot be built."""

_FEWEST_ROOMS = 8
_TRIES_A_VAULT = 25
"""After each run of so many failures, the last of the floor's vaults is left out."""


def floor_at(world: World, depth: int) -> Floor:
    """It is built when it is first needed."""
    if depth not in world.state.floors:
        world.state.floors[depth] = build_floor(world.state, world.content, depth)
    return world.state.floors[depth]


def build_floor(state: State, content: Content, depth: int) -> Floor:
    """Raises ``PackError`` if the packs leave no way to build one that can be won."""
    mode = content.modes[state.mode]
    region = regions_of(state.seed, mode, content)[depth - 1]
    return build_with(state, content, depth, region, vaults_of(state.seed, mode, content, depth))


def build_with(
    state: State, content: Content, depth: int, region: Region, vaults: list[Vault]
) -> Floor:
    """As ``build_floor``, in a given region and with given vaults."""
    for attempt in range(_TRIES_A_VAULT * len(vaults) + MOST_TRIES):
        fewer = vaults[: max(0, len(vaults) - attempt // _TRIES_A_VAULT)]
        if floor := try_to_build(state, content, depth, region, fewer, attempt):
            return floor
    message = (
        f"floor {depth} cannot be built: in try after try, a room, the stairs or the prize "
        "was always cut off; look for a decoration that is solid, harmful or sealed"
    )
    raise PackError([Problem(file="", entry=f"region.{region.id}", message=message)])


def try_to_build(
    state: State, content: Content, depth: int, region: Region, vaults: list[Vault], attempt: int
) -> Floor | None:
    """None, with the state as it was, unless the floor is connected and can be won."""
    mode = content.modes[state.mode]
    # Shape and stock have streams of their own: a pack of monsters does not move the walls.
    stream = Stream(state.seed, mode.id, "shape", depth, attempt)
    partition = divide(stream, vaults)
    if partition is None or len(partition.plots) < _FEWEST_ROOMS:
        return None
    layout = lay_out(stream, partition, region, content)
    if not layout.has_loop():
        return None
    site = Furnisher(content, region, layout, stream, depth)
    floor = site.furnish(mode)
    if not site.connected():
        return None
    before = state.last_id, dict(state.groups)
    Stocker(state, content, mode, site, Stream(state.seed, mode.id, "stock", depth)).stock()
    if _can_be_won(floor, content, state.prize):
        return floor
    state.last_id, state.groups = before
    return None


def _can_be_won(floor: Floor, content: Content, prize: str) -> bool:
    """Whether the hero can get to the prize, and either way between the stairs and the winch."""
    reached = reachable(floor, content, floor.up)
    goals = [floor.down] if floor.down else [x.pos for x in floor.items if x.item.kind == prize]
    if not any(reached[pos] for pos in goals):
        return False
    # A winch lets the hero down in the middle of the floor, with no key and no gate raised.
    return floor.winch is None or bool(reachable(floor, content, floor.winch)[floor.up])
