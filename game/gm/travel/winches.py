"""Winches: once mended, each runs between its floor and the surface (MINE-5)."""

from msgspec import Struct

from game.engine import events
from game.engine.context import Context
from game.gm import banking
from game.world.state.floor import UNKNOWN, Floor
from game.world.world import World


class KnownWinch(Struct, frozen=True):
    """A winch that the hero has seen, and that is not past mending."""

    floor: int
    price: int
    mended: bool


def found(world: World) -> list[KnownWinch]:
    state = world.state
    return [
        KnownWinch(winch.floor, winch.price, winch.floor in state.village.winches)
        for winch in world.mode.winches
        if (floor := state.floors.get(winch.floor))
        and floor.winch
        and floor.known.codes[floor.winch] != UNKNOWN
        and not _wrecked(world, floor)
    ]


def underfoot(world: World) -> bool:
    """Whether the hero stands on a mended one."""
    return world.hero.pos == world.floor.winch and world.state.depth in world.state.village.winches


def mend(context: Context, winch: KnownWinch) -> None:
    """The millwright is paid in the village, so the savings will do."""
    world = context.world
    world.hero.draw(winch.price)
    if world.safe:
        banking.fill_purse(world.hero)
    context.state.village.winches.append(winch.floor)
    _show(world, context.state.floors[winch.floor], mended=True)
    context.emit(events.WinchMended(winch.floor, winch.price))


def snap(context: Context) -> None:
    """Moving the prize wrecks the winches of its region, so the way out begins on foot."""
    state = context.state
    for depth in [
        depth for depth in state.village.winches if _wrecked(context.world, state.floors[depth])
    ]:
        state.village.winches.remove(depth)
        _show(context.world, state.floors[depth], mended=False)
        context.emit(events.WinchSnapped(depth))


def _wrecked(world: World, floor: Floor) -> bool:
    last = world.state.floors.get(world.mode.floors)
    return last is not None and last.roused and last.region == floor.region


def _show(world: World, floor: Floor, *, mended: bool) -> None:
    broken = world.content.terrains[world.content.regions[floor.region].winch]
    terrain = (broken.becomes if mended else None) or broken.id
    assert floor.winch is not None
    floor.tiles.codes[floor.winch] = floor.known.codes[floor.winch] = floor.code_for(terrain)
    world.forget_map()
