"""Building sample floors, to find the regions, vaults and modes of a pack that cannot be won."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.dungeon.build import build_floor, build_with, try_to_build
from game.dungeon.regions import possible_floors
from game.gm.creation import new_world
from game.packs.content import Content
from game.packs.definitions import Mode, Region
from game.packs.definitions.vaults import Vault
from game.packs.load import Loaded
from game.packs.problems import PackError, Problem
from game.packs.reading.pack import CORE
from game.world.reach import reachable

_SAMPLES, _RUNS = 12, 4
_FEWEST_SOUND = 4
"""Of the samples. Nearly all of a core region's are sound."""


def floor_problems(loaded: Loaded) -> Iterator[Problem]:
    """For packs that load with no error. A pack that changes a terrain may spoil any floor."""
    content = loaded.content

    def changed(kind: str) -> list[str]:
        entries = loaded.entries[kind].items()
        return [name for name, merged in entries if merged.layers[-1].pack.id != CORE]

    core_terrain_changed = any(
        loaded.entries["terrain"][name].layers[0].pack.id == CORE for name in changed("terrain")
    )
    sound = dict(content.regions)
    for name in content.regions if core_terrain_changed else changed("region"):
        if fault := _region_fault(content, content.regions[name]):
            message, warning = fault
            del sound[name]
            yield replace(loaded.entries["region"][name].problem("", message), warning=warning)
    for name in changed("mode") if len(sound) == len(content.regions) else ():
        for key, message, warning in _mode_faults(content, name):
            yield replace(loaded.entries["mode"][name].problem(key, message), warning=warning)
    for name in (name for name in changed("vault") if not content.vaults[name].whole):
        if message := _vault_fault(content, content.vaults[name], list(sound.values())):
            yield replace(loaded.entries["vault"][name].problem("map", message), warning=True)


def _floors_of(content: Content, region: Region) -> list[tuple[str, int]]:
    """Each mode and depth at which it can come."""
    return [
        (mode.id, depth)
        for mode in content.modes.values()
        for depth, name in possible_floors(content, mode)
        if name == region.id and not ((own := mode.own_floor(depth)) and own.map)
    ]


def _region_fault(content: Content, region: Region) -> tuple[str, bool] | None:
    """A message, and whether it is only a warning."""
    if not (floors := _floors_of(content, region)):
        return None
    sound = 0
    for number in range(_SAMPLES):
        mode, depth = floors[number % len(floors)]
        world = new_world(f"sample-{number}", mode, content)
        sound += try_to_build(world.state, world.content, depth, region, [], attempt=0) is not None
        if sound == _FEWEST_SOUND:
            return None
    try:
        build_with(world.state, world.content, depth, region, [])
    except PackError as error:
        return error.problems[0].message, False
    return (
        f"{_SAMPLES - sound} of {_SAMPLES} sample floors had a room, the stairs or the prize cut "
        "off, and were thrown away; look for a decoration that is solid, harmful or sealed"
    ), True


def _mode_faults(content: Content, mode_id: str) -> Iterator[tuple[str, str, bool]]:
    """A key, a message, and whether it is only a warning. Building a floor walks it to its goal."""
    mode = content.modes[mode_id]
    worlds = [new_world(f"sample-{number}", mode_id, content) for number in range(_RUNS)]
    for depth in range(1, mode.floors + 1):
        key, own = f"floor[{depth}]" if mode.floor else "treasure", mode.own_floor(depth)
        try:
            floors = [build_floor(world.state, world.content, depth) for world in worlds]
        except PackError as error:
            yield key, error.problems[0].message, False
            continue
        vaults = {room.vault for floor in floors for room in floor.rooms}
        if (
            own
            and own.set_piece
            and own.set_piece not in vaults
            and not _lairs(content, mode, depth)
        ):
            yield (
                key,
                f"`{own.set_piece}` cut a way, and was left out of every sample",
                True,
            )
        if own and own.situation and all(floor.situation != own.situation for floor in floors):
            yield key, f"`{own.situation}` fitted no sample floor; it may lack its monsters", True
        if not any(floor.monsters for floor in floors):
            yield key, f"nothing lives on floor {depth}: no monster has that depth and region", True


def _lairs(content: Content, mode: Mode, depth: int) -> bool:
    """Whether another guardian's lair may have stood in for the floor's set piece."""
    return depth == mode.floors and len({content.monsters[x].lair for x in mode.guardians}) > 1


def _vault_fault(content: Content, vault: Vault, regions: list[Region]) -> str:
    """It is tried on floor 1, so that the place for a prize counts like any other."""
    modes = [mode for mode in content.modes.values() if vault.only_in in (None, mode.id)]
    mode = max(modes, key=lambda mode: mode.floors)
    regions = [region for region in regions if region.only_in in (None, mode.id)]
    homes = [region for region in regions if region.id in vault.regions] or regions
    state = new_world("sample", mode.id, content).state
    tries = (try_to_build(state, content, 1, homes[0], [vault], n) for n in range(_SAMPLES))
    if not homes or (floor := next(filter(None, tries), None)) is None:
        return ""
    [room] = (room.with_walls() for room in floor.rooms if room.vault)
    reached = reachable(floor, content, floor.up)
    ground = (pos for pos in room.tiles() if not content.terrains[floor.terrain_at(pos)].solid)
    shut_off = [pos for pos in ground if not reached[pos]]
    if any(not content.terrains[floor.terrain_at(pos)].enter for pos in shut_off):
        return (
            "part of it can never be reached: see that each switch can be worked or lit, and "
            "that no deadly hazard is the only way in. It will not be built round the prize"
        )
    return ""
