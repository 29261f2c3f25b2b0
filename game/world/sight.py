"""Who sees what (GEAR-4), and what the hero remembers of it."""

from collections.abc import Iterable, Iterator

import numpy as np
from msgspec.structs import replace

from game.packs.definitions import FIRELIGHT, Part
from game.rules.gear import DARK_VISION_RANGE, SIGHT_RANGE
from game.rules.npcs import Reaction
from game.world.floor_map import FloorMap, Light
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import Mask, grown
from game.world.grid.paths import window
from game.world.state.creatures import ASLEEP, IDLE, Creature, Monster, Npc
from game.world.state.floor import Sighting
from game.world.world import World

TELL_RANGE = 6
_WITCHLIGHT = 0xD8F0FF


def moving_lights(world: World) -> Iterator[Light]:
    """Burning things, carried or dropped, and creatures that glow, near enough to matter."""
    party, items = world.party, world.content.items
    for member in party:
        for item in member.inventory:
            if item.lit:
                yield Light(member.pos, items[item.kind].light, FIRELIGHT)
    for lying in world.floor.items:
        if lying.item.lit:
            yield Light(lying.pos, items[lying.item.kind].light, FIRELIGHT)
    for member in party:
        if radius := world.traits(member).light:
            yield Light(member.pos, radius, _WITCHLIGHT)
    for monster in world.monsters:
        if not (monster.conditions or monster.inventory or monster.kind in world.content.luminous):
            continue
        species = world.content.monsters[monster.kind]
        if (monster.conditions or species.traits) and (radius := world.traits(monster).light):
            yield Light(monster.pos, radius, _WITCHLIGHT)
        if species.light and distance(monster.pos, world.hero.pos) <= SIGHT_RANGE + species.light:
            yield Light(monster.pos, species.light, species.color)


def is_lit(world: World, pos: Pos) -> bool:
    floor_map = world.map
    if floor_map.always_lit[pos]:
        return True
    for light in moving_lights(world):
        if distance(light.pos, pos) <= light.radius and floor_map.reach_of(light)[pos]:
            return True
    return False


def pinned(world: World, npc: Npc) -> bool:
    """Whether it cannot move: it is rooted, holds a post, or is lightbound and in light."""
    if type(npc) is Monster and npc.part is Part.HOLDS:
        return True
    return world.rooted(npc) or (world.traits(npc).lightbound and is_lit(world, npc.pos))


def sees(world: World, viewer: Creature, pos: Pos) -> bool:
    """Whether a creature sees a tile that can be stood on."""
    away = distance(viewer.pos, pos)
    if away <= 1:
        return True
    floor_map = world.map
    # Monsters are many and all look at the party, so the party's field of view serves for both.
    eye, seen = (pos, viewer.pos) if type(viewer) is Monster else (viewer.pos, pos)
    if away > SIGHT_RANGE or not floor_map.view_from(eye)[seen] or not floor_map.transparent[pos]:
        return False
    traits = world.traits(viewer)
    if traits.blind:
        return False
    if away <= DARK_VISION_RANGE and (traits.dark_vision or _born_to_the_dark(world, viewer)):
        return True
    return is_lit(world, pos)


def _born_to_the_dark(world: World, viewer: Creature) -> bool:
    return (
        viewer is not world.hero and isinstance(viewer, Npc) and world.species(viewer).dark_vision
    )


def hero_sees(world: World, pos: Pos) -> bool:
    return not world.underground or sees(world, world.hero, pos)


def monsters_in_sight(world: World) -> list[Monster]:
    if not world.underground:
        return []
    in_line = world.map.view_from(world.hero.pos)
    # Whatever is alongside is always in line.
    return [m for m in world.monsters if in_line[m.pos] and in_sight(world, m)]


def in_sight(world: World, monster: Monster) -> bool:
    return hero_sees(world, monster.pos) and not concealed(world, monster)


def concealed(world: World, monster: Monster) -> bool:
    """Whether it is disguised or invisible, to a hero who looks straight at its tile (WITS-6)."""
    if monster.mind.masked:
        return True
    if not (monster.conditions or monster.kind in world.content.invisible):
        return False
    traits = world.traits(monster)
    far = distance(monster.pos, world.hero.pos) > 1
    glows = traits.light or world.species(monster).light
    return traits.invisible and far and not (glows or world.floor.intent_of(monster))


def suspects(world: World) -> list[Monster]:
    """The concealed monsters whose tells the hero can see."""
    return [
        monster
        for monster in world.monsters
        if concealed(world, monster)
        and (monster.mind.masked or distance(monster.pos, world.hero.pos) <= TELL_RANGE)
        and hero_sees(world, monster.pos)
    ]


def visible_tiles(world: World) -> Mask:
    """All that the hero sees. A wall counts as lit only by light on the hero's side of it."""
    floor_map, traits = world.map, world.traits(world.hero)
    eye = world.hero.pos, traits.blind, traits.dark_vision, tuple(moving_lights(world))
    if floor_map.last_sight is None or floor_map.last_sight[0] != eye:
        floor_map.last_sight = eye, _visible(floor_map, *eye)
    return floor_map.last_sight[1]


def _visible(
    floor_map: FloorMap, pos: Pos, blind: bool, dark_vision: bool, lights: Iterable[Light]
) -> Mask:
    if blind:
        visible = np.zeros(floor_map.shape, np.bool_)
    else:
        in_line = floor_map.view_from(pos)
        lit = floor_map.always_lit.copy()
        for light in lights:
            if distance(light.pos, pos) <= SIGHT_RANGE + light.radius:
                lit |= floor_map.reach_of(light)
        if dark_vision:
            lit[window(pos, DARK_VISION_RANGE)] = True
        ground = in_line & lit & floor_map.transparent
        visible = ground | (in_line & floor_map.opaque & grown(ground))
    visible[window(pos, 1)] = True
    visible.flags.writeable = False
    return visible


def overlooked(world: World, tiles: Mask) -> list[Pos]:
    """The traps, caches and secret doors in sight that haste or the dark hides (TIME-4)."""
    floor, hero = world.floor, world.hero
    return [
        pos
        for pos in world.map.faint
        if tiles[pos] and floor.known.codes[pos] != floor.tiles.codes[pos] and pos != hero.pos
        if world.state.hurrying or not _shows(world, pos)
    ]


def _shows(world: World, pos: Pos) -> bool:
    if world.map.opaque[pos]:
        if distance(pos, world.hero.pos) > 1:
            return True
        pos = world.hero.pos
    return world.traits(world.hero).dark_vision or is_lit(world, pos)


def _seems(world: World, pos: Pos) -> str:
    if world.map.opaque[pos]:
        return world.region.wall
    return world.region.floor if world.floor.room_at(pos) else world.region.passage


def remember(world: World, tiles: Mask) -> None:
    """Write these tiles, and what lies on them, into the hero's memory."""
    floor, here = world.floor, world.hero.pos
    for lying in (*floor.items, *floor.hidden):
        if lying.pos == here:
            lying.inspected = True
    missed = overlooked(world, tiles)
    np.copyto(floor.known.codes, floor.tiles.codes, where=tiles)
    for pos in missed:
        floor.known.codes[pos] = floor.code_for(_seems(world, pos))
    floor.noted = [note for note in floor.noted if not tiles[note.pos]] + [
        replace(lying, item=replace(lying.item)) for lying in floor.items if tiles[lying.pos]
    ]
    reach = max([world.traits(member).senses for member in world.party])
    if reach or floor.sightings:
        floor.sightings = [s for s in floor.sightings if distance(s.pos, here) > reach]
    if reach:
        sense(world, [m for m in floor.monsters if distance(m.pos, here) <= reach])
    seen = {m.id: m for m in floor.monsters if tiles[m.pos] and not concealed(world, m)}
    if seen or floor.sightings:
        floor.sightings = [
            old for old in floor.sightings if not tiles[old.pos] and old.id not in seen
        ] + [Sighting(m.id, m.kind, m.pos) for m in seen.values() if m.quarry or _lurks(world, m)]


def sense(world: World, monsters: list[Monster]) -> None:
    """Note where these are, seen or not."""
    ids = {monster.id for monster in monsters}
    kept = [sighting for sighting in world.floor.sightings if sighting.id not in ids]
    world.floor.sightings = kept + [Sighting(m.id, m.kind, m.pos) for m in monsters]


def _lurks(world: World, monster: Monster) -> bool:
    dangerous = not world.peaceful(monster) or world.group(monster).reaction is Reaction.UNFRIENDLY
    return dangerous and monster.mind.mood in (ASLEEP, IDLE)
