"""The way out for a hero who is shut in (MINE-6)."""

from game.engine import events
from game.engine.context import Context
from game.engine.places import moving
from game.engine.requests import Noise
from game.engine.things import inventories
from game.packs.definitions import ItemKind
from game.world.floor_map import Gait
from game.world.grid.paths import FAR, nearest_first
from game.world.reach import reachable
from game.world.world import World

STRESS = 3
_NOISE = 12


def is_shut_in(world: World) -> bool:
    """Whether no door, key or lever would bring the hero to the stairs up."""
    floor, hero = world.floor, world.hero
    if world.map.can_walk(hero.pos, floor.up, Gait.PARTY):
        return False
    carried = [item.kind for item in hero.inventory]
    return not reachable(floor, world.content, hero.pos, carried)[floor.up]


def dig_out(context: Context) -> None:
    """Whoever is shut in comes out on the nearest open ground, with no treasure but the prize."""
    world, floor_map = context.world, context.world.map
    outside = floor_map.paths_to(world.floor.up, Gait.PARTY).whole.costs < FAR
    fit = outside & floor_map.open & ~floor_map.hazards
    context.emit(events.DugOut())
    for member in [m for m in world.party if m is world.hero or not outside[m.pos]]:
        for item in world.carried(member, ItemKind.TREASURE):
            if not world.is_prize(item):
                inventories.drop(context, member, item)
        free = (
            p
            for p, _ in nearest_first(member.pos, floor_map.inside)
            if fit[p] and not world.creature_at(p)
        )
        if (place := next(free, None)) is None and member is world.hero:
            member.pos = world.floor.up
            moving.make_room(world, member.pos)
        else:
            member.pos = place or world.anywhere_near(world.floor.up, Gait.PARTY)
    world.hero.stress += STRESS
    context.emit(events.Stressed(context.who(world.hero), STRESS))
    context.requests.append(Noise(world.hero.pos, _NOISE, alarm=True))
