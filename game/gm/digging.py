"""The way out for a hero who is shut in (MINE-6)."""

from game.engine import carrying, events
from game.engine.requests import Noise
from game.engine.scene import Scene
from game.packs.definitions import ItemKind
from game.world.level import Gait
from game.world.paths import FAR, spread
from game.world.reach import reachable
from game.world.world import World

STRESS = 3
_NOISE = 12


def is_shut_in(world: World) -> bool:
    """Whether no door, key or lever would bring the hero to the stairs up."""
    floor, hero = world.floor, world.hero
    if world.level.can_walk(hero.pos, floor.up, Gait.PARTY):
        return False
    carried = [item.kind for item in hero.pack]
    return not reachable(floor, world.content, hero.pos, carried)[floor.up]


def dig_out(scene: Scene) -> None:
    """Whoever is shut in comes out on the nearest open ground, with no treasure but the prize."""
    world, level = scene.world, scene.world.level
    outside = level.paths_to(world.floor.up, Gait.PARTY).whole.costs < FAR
    fit = outside & level.open & ~level.hazards
    scene.emit(events.DugOut())
    for member in [m for m in world.party if m is world.hero or not outside[m.pos]]:
        for item in world.carried(member, ItemKind.TREASURE):
            if not world.is_prize(item):
                carrying.drop(scene, member, item)
        free = (
            p for p, _ in spread(member.pos, level.inside) if fit[p] and not world.creature_at(p)
        )
        member.pos = next(free, world.floor.up)
    world.hero.stress += STRESS
    scene.emit(events.Stressed(scene.who(world.hero), STRESS))
    scene.requests.append(Noise(world.hero.pos, _NOISE, alarm=True))
