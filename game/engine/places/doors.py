"""Forcing doors and picking locks."""

from game.engine import events
from game.engine.context import Context
from game.engine.requests import Noise
from game.engine.rolling import edge, roll
from game.packs.definitions import Bar, RuleTag
from game.rules.rolls import Attribute, Check, Edge
from game.world.grid.geometry import Pos
from game.world.state.items import Item
from game.world.world import World

_CRASH = 10


def forcing_edge(world: World, door: Pos) -> Edge:
    return edge(
        world, (Check.FORCE,), breaks={"lock": world.map.terrain(door).barred is Bar.LOCKED}
    )


def picking_edge(world: World) -> Edge:
    return edge(world, (Check.PICK,))


def picks(world: World) -> Item | None:
    return next(
        (item for item in world.hero.inventory if RuleTag.PICKS in world.gear(item).tags), None
    )


def force(context: Context, door: Pos, pushes: int) -> bool:
    """A STR roll. Failing is loud."""
    world, hero = context.world, context.world.hero
    reasons = forcing_edge(world, door).pushed(pushes)
    result = roll(context, hero, "force", world.score(hero, Attribute.STR), reasons)
    context.emit(events.DoorTried(picked=False, opened=result.succeeds, roll=result))
    if result.succeeds:
        unbar(world, door)
    else:
        context.requests.append(Noise(hero.pos, _CRASH, alarm=True))
    return result.succeeds


def pick(context: Context, door: Pos, tool: Item, pushes: int) -> None:
    """A DEX roll, and silent. Failing breaks the picks."""
    world, hero = context.world, context.world.hero
    result = roll(
        context, hero, "pick", world.score(hero, Attribute.DEX), picking_edge(world).pushed(pushes)
    )
    context.emit(events.DoorTried(picked=True, opened=result.succeeds, roll=result))
    if result.succeeds:
        unbar(world, door)
    elif not world.gear(tool).magic:
        hero.remove(tool)


def unbar(world: World, door: Pos) -> None:
    floor = world.floor
    floor.passing = [passing for passing in floor.passing if passing.pos != door]
    if opened := world.map.terrain(door).opens:
        world.map.set_terrain(door, opened)
