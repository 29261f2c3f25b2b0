"""Which region each floor is in, and which situation and vaults it holds."""

from game.dungeon.roster import fitting, natives
from game.packs.content import Content
from game.packs.definitions import Band, Mode, Region, Situation, Species
from game.packs.definitions.vaults import Vault
from game.packs.goals import Object
from game.rules.chance import Stream

MOST_VAULTS = 4


def regions_of(seed: str, mode: Mode, content: Content) -> list[Region]:
    """A tour never goes back to a region if it can help it. Any other mode stays while it can."""
    regions = [content.regions[floor.region] for floor in mode.floor]
    for depth, span in enumerate(mode.spans, 1):
        reaching = [region for region in content.regions.values() if region.reaches(span)]
        preferred = [r for r in reaching if (r not in regions if mode.tour else r in regions[-1:])]
        regions.append(Stream(seed, mode.id, "region", depth).choice(preferred or reaching))
    return regions


def possible_floors(content: Content, mode: Mode) -> list[tuple[int, str]]:
    """Each depth of a mode, with each region that it could be in."""
    regions = [region for region in content.regions.values() if region.only_in in (None, mode.id)]
    drawn = [(n, x.id) for n, span in enumerate(mode.spans, 1) for x in regions if x.reaches(span)]
    return drawn or [(depth, floor.region) for depth, floor in enumerate(mode.floor, 1)]


def guardian_of(seed: str, mode: Mode, content: Content) -> Species | None:
    if not mode.guardians:
        return None
    return content.monsters[Stream(seed, mode.id, "guardian").choice(mode.guardians)]


def quarry_of(seed: str, mode: Mode, content: Content) -> str:
    """The kind of whoever is to be slain or rescued, if that is the goal."""
    guardian = guardian_of(seed, mode, content) if mode.object is Object.GUARDIAN else None
    return guardian.id if guardian else (mode.object is Object.CAPTIVE and mode.captive) or ""


def set_piece_of(mode: Mode, region: Region, depth: int) -> str | None:
    """A listed floor's own. Or else its region's, on the last floor that the region could have."""
    if own := mode.own_floor(depth):
        stays = any(later.region == region.id for later in mode.floor[depth:])
        return own.set_piece or (None if stays or own.map else region.set_piece)
    last = depth == mode.floors or (region.depth is not None and depth == region.depth[1])
    return region.set_piece if last and not mode.tour else None


def vaults_of(seed: str, mode: Mode, content: Content, depth: int) -> list[Vault]:
    """Any set-piece comes first, and no vault comes twice in a run.

    On the last floor the guardian's lair stands in for a missing one, or for another guardian's.
    """
    unused = list(content.vaults.values())
    chosen: list[Vault] = []
    for floor, region in enumerate(regions_of(seed, mode, content)[:depth], 1):
        stream = Stream(seed, mode.id, "vaults", floor)
        set_piece = set_piece_of(mode, region, floor)
        chosen = [content.vaults[set_piece]] if set_piece else []
        lairs = [content.monsters[kind].lair for kind in mode.guardians]
        if floor == mode.floors and (not chosen or chosen[0].id in lairs):
            guardian = guardian_of(seed, mode, content)
            lair = guardian and guardian.lair
            chosen = [content.vaults[lair]] if lair else chosen
        for _ in range(min(MOST_VAULTS, region.vaults.roll(stream.die)) - len(chosen)):
            if suited := [vault for vault in unused if vault.turns_up(floor, region.id)]:
                chosen.append(stream.weighted(suited, lambda vault: vault.weight))
                unused.remove(chosen[-1])
    return chosen


def situation_of(seed: str, mode: Mode, content: Content, depth: int) -> Situation | None:
    """None comes twice in a run while there is another that suits the floor."""
    used: list[Situation | None] = []
    for floor, region in enumerate(regions_of(seed, mode, content)[:depth], 1):
        kinds = natives(content, floor, region.id)
        suited = [x for x in content.situations.values() if x.turns_up(floor, region.id)]
        own = mode.own_floor(floor)
        stream = Stream(seed, mode.id, "situation", floor)
        chosen = content.situations[own.situation] if own and own.situation else None
        while suited and not chosen:
            drawn = stream.weighted(
                [x for x in suited if x not in used] or suited, lambda x: x.weight
            )
            suited.remove(drawn)
            chosen = drawn if can_be_cast(content, drawn, kinds) else None
        used.append(chosen)
    return used[-1]


def can_be_cast(content: Content, situation: Situation, kinds: list[Species]) -> bool:
    """Whether these monsters could fill its bands."""
    bands = {band for setting in situation.settings.values() for band in setting.bands}
    return all(fitting(content, kinds, band, None) for band in bands - {Band.ENEMY})
