"""Which things on the floor a power can act on."""

from game.engine.things import who_carries
from game.world.grid.geometry import Pos
from game.world.state.floor import FloorItem
from game.world.world import World


def _ordinary(world: World, tiles: list[Pos]) -> list[FloorItem]:
    there = (lying for lying in world.floor.items if lying.pos in tiles)
    return [x for x in there if not (world.is_prize(x.item) or world.is_heirloom(x.item))]


def portable(world: World, tiles: list[Pos]) -> list[FloorItem]:
    """Those that the party has room for."""
    return [
        x for x in _ordinary(world, tiles) if who_carries.carrier_for(world, world.gear(x.item))
    ]


def expendable(world: World, tiles: list[Pos]) -> list[FloorItem]:
    """Those that no door, stake, foe or companion is waiting for."""
    staked = {wager.errand.mark for staging in world.floor.stagings for wager in staging.wagers}
    return [
        lying
        for lying in _ordinary(world, tiles)
        if not (lying.item.id in staked or world.gear(lying.item).is_key)
        if not (world.is_ransom(lying.item) or lying.item.kind in world.content.keepsakes)
    ]
