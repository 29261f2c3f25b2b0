"""Which region each floor is in, and which vaults it holds."""

from game.packs.content import Content
from game.packs.definitions import Mode, Region, Species
from game.packs.vaults import Vault
from game.rules.chance import Stream

MOST_VAULTS = 4


def regions_of(seed: str, mode: Mode, content: Content) -> list[Region]:
    """A tour never goes back to a region if it can help it. Any other mode stays while it can."""
    regions: list[Region] = []
    for depth, span in enumerate(mode.spans, 1):
        fitting = [region for region in content.regions.values() if region.reaches(span)]
        preferred = [r for r in fitting if (r not in regions if mode.tour else r in regions[-1:])]
        regions.append(Stream(seed, mode.id, "region", depth).choice(preferred or fitting))
    return regions


def guardian_of(seed: str, mode: Mode, content: Content) -> Species:
    return content.monsters[Stream(seed, mode.id, "guardian").choice(mode.guardians)]


def vaults_of(seed: str, mode: Mode, content: Content, depth: int) -> list[Vault]:
    """Any set-piece, or else the guardian's lair, comes first. No vault comes twice in a run."""
    unused = list(content.vaults.values())
    chosen: list[Vault] = []
    for floor, region in enumerate(regions_of(seed, mode, content)[:depth], 1):
        stream = Stream(seed, mode.id, "vaults", floor)
        last = floor in (region.depth[1], mode.floors) and not mode.tour
        chosen = [content.vaults[region.set_piece]] if region.set_piece and last else []
        if floor == mode.floors and not chosen and (lair := guardian_of(seed, mode, content).lair):
            chosen = [content.vaults[lair]]
        for _ in range(min(MOST_VAULTS, region.vaults.roll(stream.die)) - len(chosen)):
            if fitting := [vault for vault in unused if vault.turns_up(floor, region.id)]:
                chosen.append(stream.weighted(fitting, lambda vault: vault.weight))
                unused.remove(chosen[-1])
    return chosen
