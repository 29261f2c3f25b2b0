"""Which treasure is there for the taking."""

from game.world.grid.masks import terrain_mask
from game.world.grid.paths import PathMap
from game.world.state.floor import Floor, FloorItem
from game.world.world import World


def loose_treasure(world: World, floor: Floor, *, even_held: bool = False) -> list[FloorItem]:
    """What nobody guards, and no gate or lamp keeps. The best comes first."""
    guards = {monster.group for monster in floor.monsters}
    loose = [
        x
        for x in floor.items
        if x.hoard not in guards and _is_free(world, floor, x, even_held)
        if not world.is_ransom(x.item)
    ]
    return sorted(loose, key=lambda lying: -lying.item.value)


def best_loose_treasure(world: World, floor: Floor) -> FloorItem | None:
    return next(iter(loose_treasure(world, floor)), None)


def at_stake(world: World) -> list[FloorItem]:
    """That which the rivals could yet take, for all that the hero knows.

    A ransom is listed like the rest: leaving it out would give away a foe who has not been met.
    """
    if (rivals := world.state.rivals) is None:
        return []
    even_held = world.content.companies[rivals.company].jumps_claims
    return [
        note
        for floor in world.state.floors.values()
        for note in (floor.noted if floor.depth >= rivals.depth else ())
        if not any(m.group == note.hoard and m.mind.met for m in floor.monsters)
        if not note.hearsay and _is_free(world, floor, note, even_held)
    ]


def _is_free(world: World, floor: Floor, lying: FloorItem, even_held: bool) -> bool:
    item, room = lying.item, floor.room_at(lying.pos)
    if not (item.value and world.gear(item).slots) or lying.choice:
        return False
    if world.is_prize(item):
        return False
    if room is None:
        return True
    kept = room.sanctuary or (room.held and not even_held)
    return not (kept or ((room.vault or room.place) and _is_gated(world, floor, lying)))


def _is_gated(world: World, floor: Floor, lying: FloorItem) -> bool:
    kinds = [world.content.terrains.get(name) for name in floor.legend]
    ground = terrain_mask(kinds, floor.tiles.codes, lambda t: not (t.solid or t.barred or t.enter))
    return not PathMap(ground, [floor.up]).reaches(lying.pos)
