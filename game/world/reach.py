"""Where the hero could ever get to on a floor, by any work that needs no magic."""

from collections.abc import Iterable

import numpy as np

from game.packs.content import Content
from game.packs.definitions import Terrain, Trip
from game.packs.effects import Damage, Fall
from game.packs.flag_wiring import Wiring, flags_set
from game.rules.gear import THROW_RANGE
from game.world.floor_map import FloorMap
from game.world.grid.geometry import Pos
from game.world.grid.masks import Mask, terrain_mask, tiles_of
from game.world.grid.paths import FAR, PathMap, window
from game.world.state.floor import Floor

_CERTAIN_DEATH = 20
"""A hazard that deals this much on average, with no save, is as good as a wall."""
_POWERS = ("fixtures", "trips", "enter", "impact")


def reachable(floor: Floor, content: Content, start: Pos, carried: Iterable[str] = ()) -> Mask:
    """Doors can be forced and hazards crossed, but a sealed door needs its key, flags or switches.

    ``carried`` are the kinds of item that the hero has already.
    """
    kinds = [content.terrains.get(name) for name in floor.legend]
    ground = terrain_mask(kinds, floor.tiles.codes, lambda t: _can_be_crossed(t, floor, content))
    sealed = terrain_mask(kinds, floor.tiles.codes, lambda t: t.bars_the_way) & ground
    switches = tiles_of(terrain_mask(kinds, floor.tiles.codes, lambda t: t.switch))
    things = [(lying.pos, lying.item) for lying in (*floor.items, *floor.hidden)]
    things += [(monster.pos, item) for monster in floor.monsters for item in monster.inventory]
    while True:
        reached: Mask = PathMap(ground & ~sealed, [start]).costs < FAR
        keys = {*carried, *(item.kind for pos, item in things if reached[pos])}
        wiring = _wiring(floor, content, reached, keys)
        opened = [
            door
            for door in tiles_of(sealed)
            if reached[window(door, 1)].any()
            if _can_be_opened(floor, content, door, reached, keys, switches, wiring)
        ]
        if not opened:
            return reached
        for door in opened:
            sealed[door] = False


def _can_be_crossed(terrain: Terrain, floor: Floor, content: Content) -> bool:
    if terrain.solid:
        return bool(terrain.ways_past(content.terrains))
    if terrain.enter is None:
        return True
    effects = terrain.enter.effects
    falls = floor.down is not None and any(isinstance(effect, Fall) for effect in effects)
    damage = sum(e.amount.mean() * e.times.mean() for e in effects if isinstance(e, Damage))
    return not (falls or (damage >= _CERTAIN_DEATH and not terrain.enter.save))


def _wiring(floor: Floor, content: Content, reached: Mask, keys: set[str]) -> Wiring:
    """The flags that could be set from this ground, with these things, or on another floor."""
    wiring, setters = Wiring(content.terrains, content.monsters), content.flag_setters
    if not any(content.terrains[name].ways_past(content.terrains) for name in floor.legend if name):
        return wiring
    rooms = {room.vault for room in floor.rooms if reached[room.area].any()}
    drawn = {own.map for mode in content.modes.values() if (own := mode.own_floor(floor.depth))}
    at_hand = [
        *content.modes.values(),
        *(content.vaults[name] for name in sorted(filter(None, rooms | drawn))),
        *([content.situations[floor.situation]] if floor.situation else []),
        *(content.items[kind] for kind in sorted(keys)),
        *(content.monsters[m.kind] for m in floor.monsters if reached[window(m.pos, 1)].any()),
    ]
    for code, name in enumerate(floor.legend):
        if name and any(getattr(content.terrains[name], key) for key in _POWERS):
            tiles = tiles_of(floor.tiles.codes == code)
            workable = (pos for pos in tiles if _can_be_worked(floor, content, pos, reached))
            at_hand += (content.terrains[name] for _ in workable)
    on_this_floor = {id(content.terrains[name]) for name in floor.legend if name}
    elsewhere = (entry for entry in setters if id(entry) not in on_this_floor)
    wiring.assume(effect for entry in elsewhere for _, effect in flags_set(entry) if effect.run)
    wiring.reach([*at_hand, *(content.monsters[kind] for kind in floor.wanderers)])
    return wiring


def _can_be_opened(
    floor: Floor,
    content: Content,
    door: Pos,
    reached: Mask,
    keys: set[str],
    switches: list[Pos],
    wiring: Wiring,
) -> bool:
    terrain = content.terrains[floor.terrain_at(door)]
    if not terrain.is_gate:
        return terrain.key in keys or any(
            map(wiring.could_hold, terrain.ways_past(content.terrains))
        )
    rooms = [(pos, room) for pos in switches if (room := floor.room_at(pos)) and room.works(door)]
    # A gate in the wall between two rooms opens to the switches of either. Wired rooms are one.
    circuits: dict[Pos | None, list[Pos]] = {}
    for pos, room in rooms:
        circuits.setdefault(None if room.gates else room.centre, []).append(pos)
    return any(
        all(_can_be_worked(floor, content, pos, reached) for pos in circuit)
        for circuit in circuits.values()
    )


def _can_be_worked(floor: Floor, content: Content, switch: Pos, reached: Mask) -> bool:
    """By hand, or for one that light trips, by a light that is held or tossed near it."""
    if reached[window(switch, 1)].any():
        return True
    if content.terrains[floor.terrain_at(switch)].trips is not Trip.LIGHT:
        return False
    floor_map = FloorMap(floor, content)
    brightest = max((gear.light for gear in content.items.values() if gear.sold), default=0)
    places = tiles_of(floor_map.view_from(switch, brightest) & floor_map.open)
    return any(np.any(floor_map.view_from(pos, THROW_RANGE) & reached) for pos in places)
