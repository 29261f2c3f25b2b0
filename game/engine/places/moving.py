"""Steps and doors, the same for everyone."""

from game.engine import blame, weapons
from game.engine.context import Context
from game.engine.requests import OnHazard
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.sight import in_sight
from game.world.state.creatures import HUNTING, Creature, Monster
from game.world.world import World


def step(context: Context, creature: Creature, to: Pos) -> None:
    """Open the door there, or else move there, changing places with whoever is in the way."""
    world = context.world
    if opened := world.map.terrain(to).opens:
        world.map.set_terrain(to, opened)
        return
    other, start = world.creature_at(to), creature.pos
    put(context, creature, to)
    if other:
        gait = world.gait(other)
        # Only the hero can be so careless of another, and it is taken as an attack.
        onto_hazard = world.map.hazards[start] and not world.map.terrain(start).wet
        if onto_hazard and creature is world.hero:
            blame.hold(context, other, creature)
        allowed = world.map.passable[gait][start] and (creature is world.hero or not onto_hazard)
        put(context, other, start if allowed else next(world.room_around(to, gait), start))


def put(context: Context, creature: Creature, pos: Pos) -> None:
    came_from, creature.pos = creature.pos, pos
    if context.world.map.hazards[pos]:
        context.requests.append(OnHazard(creature, came_from))


def make_room(world: World, pos: Pos) -> None:
    """For a hero who has nowhere else to be. Even what cannot be moved gives way to that."""
    for npc in (*world.state.followers, *world.monsters):
        if npc.pos == pos:
            npc.pos = world.anywhere_near(pos, world.gait(npc))


def can_stand(world: World, creature: Creature, pos: Pos) -> bool:
    floor_map = world.map
    fit = floor_map.open[pos] and floor_map.passable[world.gait(creature)][pos]
    return bool(fit) and not world.creature_at(pos)


def too_afraid(world: World, to: Pos) -> bool:
    """Whether the hero dare not step there, as it is nearer to what frightened them (FIGHT-14)."""
    hero = world.hero
    feared = (
        m
        for m in world.monsters
        if m.id in world.swayers(hero, by_fear=True) and in_sight(world, m)
    )
    return world.traits(hero).afraid and any(
        distance(to, m.pos) < distance(hero.pos, m.pos) for m in feared
    )


def too_angry(world: World, to: Pos) -> bool:
    """Whether the hero is berserk, and that step would leave no foe alongside (FIGHT-14)."""
    if not world.traits(world.hero).berserk:
        return False
    here, there = (
        any(distance(p, m.pos) == 1 for m in world.hunters) for p in (world.hero.pos, to)
    )
    return here and not there


def stagger(context: Context, creature: Creature) -> Pos | None:
    """Where a creature that is erratic lurches to instead, half the time."""
    world = context.world
    if not world.traits(creature).erratic or context.die("stagger", creature)(2) == 1:
        return None
    tiles = [pos for pos in neighbours(creature.pos) if can_stand(world, creature, pos)]
    return tiles[context.die("stagger", creature)(len(tiles)) - 1] if tiles else None


def choose_grip(world: World, creature: Creature) -> None:
    """Ready for a foe alongside, and otherwise take up the light again (SLOT-4)."""
    if creature.just_shot or type(creature) is Monster:
        return
    for foe in world.monsters:
        if foe.mind.mood is HUNTING and distance(foe.pos, creature.pos) == 1:
            creature.held = weapons.grip(world, creature, weapons.melee_weapon(world, creature))
            return
    creature.held = weapons.walking_grip(world, creature)


def can_close(world: World, pos: Pos) -> bool:
    """Whether it is an open door with nothing in it."""
    door = world.map.terrain(pos).closes
    return bool(door) and not (world.creature_at(pos) or world.floor.items_at(pos))


def close(world: World, pos: Pos) -> None:
    if shut := world.map.terrain(pos).closes:
        world.map.set_terrain(pos, shut)
