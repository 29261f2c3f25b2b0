"""A whole floor from the seed, the packs and a depth, and from nothing that happened in play."""

from itertools import count

from game.dungeon.atlas import regions_of, vaults_of
from game.dungeon.furnish import Furnisher
from game.dungeon.layout import lay_out
from game.dungeon.plots import divide
from game.dungeon.stock import Stocker
from game.packs.content import Content
from game.packs.definitions import Region
from game.packs.vaults import Vault
from game.rules.luck import Stream
from game.world.floor import Floor
from game.world.state import State

_FEWEST_ROOMS = 8
_TRIES_A_VAULT = 25
"""After each run of so many failures, the last of the floor's vaults is left out."""


def build_floor(state: State, content: Content, depth: int) -> Floor:
    mode = content.modes[state.mode]
    region = regions_of(state.seed, mode, content)[depth - 1]
    return build_to_order(
        state, content, depth, region, vaults_of(state.seed, mode, content, depth)
    )


def build_to_order(
    state: State, content: Content, depth: int, region: Region, vaults: list[Vault]
) -> Floor:
    mode = content.modes[state.mode]
    for attempt in count():
        # Shape and stock have streams of their own: a pack of monsters does not move the walls.
        stream = Stream(state.seed, mode.id, "shape", depth, attempt)
        survey = divide(stream, vaults[: max(0, len(vaults) - attempt // _TRIES_A_VAULT)])
        if survey is None or len(survey.plots) < _FEWEST_ROOMS:
            continue
        layout = lay_out(stream, survey, region, content)
        if layout.has_loop():
            site = Furnisher(content, region, layout, stream, depth)
            floor = site.furnish(mode)
            if site.connected():
                break
    Stocker(state, content, mode, site, Stream(state.seed, mode.id, "stock", depth)).stock()
    return floor
