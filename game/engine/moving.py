"""Steps and doors, the same for everyone."""

from game.engine import hands
from game.engine.scene import Scene
from game.world.geometry import Pos, distance
from game.world.things import Creature, Monster
from game.world.world import World


def step(scene: Scene, creature: Creature, to: Pos) -> None:
    """Open the door there, or else move there, changing places with whoever is in the way."""
    world = scene.world
    if opened := world.level.terrain(to).opens:
        world.level.set_terrain(to, opened)
        return
    other, start = world.creature_at(to), creature.pos
    creature.pos = to
    if other:
        gait = world.gait(other)
        allowed = world.level.passable[gait][start]
        other.pos = start if allowed else next(world.room_around(to, gait), start)


def settle_hands(world: World, creature: Creature) -> None:
    """Ready for a foe alongside, and otherwise take up the light again (SLOT-4)."""
    if creature.just_shot or isinstance(creature, Monster):
        return
    if any(distance(foe.pos, creature.pos) == 1 for foe in world.hunters):
        creature.held = hands.grip(world, creature, hands.melee_arm(world, creature))
    else:
        creature.held = hands.walking_grip(world, creature)


def can_close(world: World, pos: Pos) -> bool:
    empty = not world.creature_at(pos) and not world.floor.items_at(pos)
    return bool(world.level.terrain(pos).closes) and empty


def close(world: World, pos: Pos) -> None:
    if shut := world.level.terrain(pos).closes:
        world.level.set_terrain(pos, shut)
