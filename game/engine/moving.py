"""Steps and doors, the same for everyone."""

from game.engine import hands
from game.engine.requests import Footfall
from game.engine.scene import Scene
from game.world.geometry import Pos, distance, neighbours
from game.world.things import HUNTING, Creature, Monster
from game.world.world import World


def step(scene: Scene, creature: Creature, to: Pos) -> None:
    """Open the door there, or else move there, changing places with whoever is in the way."""
    world = scene.world
    if opened := world.level.terrain(to).opens:
        world.level.set_terrain(to, opened)
        return
    other, start = world.creature_at(to), creature.pos
    put(scene, creature, to)
    if other:
        gait = world.gait(other)
        allowed = world.level.passable[gait][start]
        put(scene, other, start if allowed else next(world.room_around(to, gait), start))


def put(scene: Scene, creature: Creature, pos: Pos) -> None:
    creature.pos = pos
    if scene.world.level.hazards[pos]:
        scene.requests.append(Footfall(creature))


def can_stand(world: World, creature: Creature, pos: Pos) -> bool:
    level = world.level
    fit = level.open[pos] and level.passable[world.gait(creature)][pos]
    return bool(fit) and not world.creature_at(pos)


def stagger(scene: Scene, creature: Creature) -> Pos | None:
    """Where a creature that is erratic lurches to instead, half the time."""
    world = scene.world
    if not world.traits(creature).erratic or scene.die("stagger", creature)(2) == 1:
        return None
    tiles = [pos for pos in neighbours(creature.pos) if can_stand(world, creature, pos)]
    return tiles[scene.die("stagger", creature)(len(tiles)) - 1] if tiles else None


def settle_hands(world: World, creature: Creature) -> None:
    """Ready for a foe alongside, and otherwise take up the light again (SLOT-4)."""
    if creature.just_shot or type(creature) is Monster:
        return
    for foe in world.monsters:
        if foe.mind.mood is HUNTING and distance(foe.pos, creature.pos) == 1:
            creature.held = hands.grip(world, creature, hands.melee_arm(world, creature))
            return
    creature.held = hands.walking_grip(world, creature)


def can_close(world: World, pos: Pos) -> bool:
    empty = not world.creature_at(pos) and not world.floor.items_at(pos)
    return bool(world.level.terrain(pos).closes) and empty


def close(world: World, pos: Pos) -> None:
    if shut := world.level.terrain(pos).closes:
        world.level.set_terrain(pos, shut)
