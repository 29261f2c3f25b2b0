"""Building sample floors, to find the regions and vaults of a pack that cannot be won."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.dungeon.build import build_with, try_to_build
from game.gm.creation import new_world
from game.packs.content import Content
from game.packs.definitions import Region
from game.packs.load import Loaded
from game.packs.pack import CORE
from game.packs.problems import PackError, Problem
from game.packs.vaults import Vault
from game.world.reach import reachable

_SAMPLES = 12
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
    for name in changed("vault"):
        if message := _vault_fault(content, content.vaults[name], list(sound.values())):
            yield replace(loaded.entries["vault"][name].problem("map", message), warning=True)


def _floors_of(content: Content, region: Region) -> list[tuple[str, int]]:
    """Each mode and depth at which it can come."""
    return [
        (mode.id, depth)
        for mode in content.modes.values()
        for depth, span in enumerate(mode.spans, 1)
        if region.reaches(span)
    ]


def _region_fault(content: Content, region: Region) -> tuple[str, bool] | None:
    """A message, and whether it is only a warning."""
    if not (floors := _floors_of(content, region)):
        return None
    sound = 0
    for number in range(_SAMPLES):
        mode, depth = floors[number % len(floors)]
        state = new_world(f"sample-{number}", mode, content).state
        sound += try_to_build(state, content, depth, region, [], attempt=0) is not None
        if sound == _FEWEST_SOUND:
            return None
    try:
        build_with(state, content, depth, region, [])
    except PackError as error:
        return error.problems[0].message, False
    return (
        f"{_SAMPLES - sound} of {_SAMPLES} sample floors had a room, the stairs or the prize cut "
        "off, and were thrown away; look for a decoration that is solid, harmful or sealed"
    ), True


def _vault_fault(content: Content, vault: Vault, regions: list[Region]) -> str:
    """It is tried on floor 1, so that the place for a prize counts like any other."""
    mode = max(content.modes.values(), key=lambda mode: mode.floors)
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
