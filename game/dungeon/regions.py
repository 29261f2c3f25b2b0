"""Which region each floor is in, and which situation and vaults it holds."""

from game.dungeon.roster import fitting, natives
from game.packs.content import Content
from game.packs.definitions import Band, Mode, Region, Situation, Species
from game.packs.vaults import Vault
from game.rules.chance import Stream

MOST_VAULTS = 4


def regions_of(seed: str, mode: Mode, content: Content) -> list[Region]:
    """A tour never goes back to a region if it can help it. Any other mode stays while it can."""
    regions: list[Region] = []
    for depth, span in enumerate(mode.spans, 1):
        reaching = [region for region in content.regions.values() if region.reaches(span)]
        preferred = [r for r in reaching if (r not in regions if mode.tour else r in regions[-1:])]
        regions.append(Stream(seed, mode.id, "region", depth).choice(preferred or reaching))
    return regions


def guardian_of(seed: str, mode: Mode, content: Content) -> Species:
    return content.monsters[Stream(seed, mode.id, "guardian").choice(mode.guardians)]


def vaults_of(seed: str, mode: Mode, content: Content, depth: int) -> list[Vault]:
    """Any set-piece comes first, and no vault comes twice in a run.

    On the last floor the guardian's lair stands in for a missing one, or for another guardian's.
    """
    unused = list(content.vaults.values())
    chosen: list[Vault] = []
    for floor, region in enumerate(regions_of(seed, mode, content)[:depth], 1):
        stream = Stream(seed, mode.id, "vaults", floor)
        last = floor in (region.depth[1], mode.floors) and not mode.tour
        chosen = [content.vaults[region.set_piece]] if region.set_piece and last else []
        lairs = [content.monsters[kind].lair for kind in mode.guardians]
        if floor == mode.floors and (not chosen or chosen[0].id in lairs):
            lair = guardian_of(seed, mode, content).lair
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
        stream, chosen = Stream(seed, mode.id, "situation", floor), None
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
