"""Dividing a floor into plots, with one set aside for each vault.

A plot's last column and row are its rim. Nothing is dug there but the gateways between plots.
"""

import tcod.bsp
from msgspec import Struct

from game.packs.definitions.vaults import Mark, Vault
from game.rules.chance import Stream
from game.world.grid.geometry import Pos
from game.world.state.floor import Room

_NARROWEST, _LOWEST = 10, 7
_HEIGHT = 23
_AREA = 1000
"""Of the ordinary plots. A floor is that much larger for each of its vaults."""
_MARGIN = 3
"""A vault has a tile to spare all round, for the ways in, and then the rim."""
_TRIES = 12
_UPRIGHT = 11
"""A vault that is wider than this is never laid on its side, since cells are tall."""


class VaultSite(Struct):
    """A vault, turned, with its top left corner."""

    vault: Vault
    turn: int
    x: int = 0
    y: int = 0

    @property
    def size(self) -> tuple[int, int]:
        return self.vault.size(self.turn)

    def marks(self) -> dict[Pos, Mark]:
        return {(self.x + x, self.y + y): m for (x, y), m in self.vault.marks(self.turn).items()}

    def room(self) -> Room:
        width, height = self.size
        inside = Room(x=self.x + 1, y=self.y + 1, width=width - 2, height=height - 2)
        inside.vault, inside.lit = self.vault.id, self.vault.lit
        return inside

    def doorstep(self, gap: Pos) -> Pos:
        """The tile outside a gap in its rim."""
        (x, y), (width, height) = gap, self.size
        across = (x == self.x + width - 1) - (x == self.x)
        return x + across, y + (y == self.y + height - 1) - (y == self.y)


class Partition(Struct):
    shape: tuple[int, int]
    plots: list[Room]
    """Without their rims."""
    sites: list[VaultSite]
    grounds: list[Room]
    """The plot of each site."""


def divide(stream: Stream, vaults: list[Vault]) -> Partition | None:
    """None if the vaults did not fit. tcod's own cuts would use its own generator."""
    sites = [VaultSite(v, stream.die(8 if v.size()[0] <= _UPRIGHT else 4) - 1) for v in vaults]
    width, height = _size(sites)
    plots, grounds = [], {}
    nodes = [(tcod.bsp.BSP(1, 1, width, height), sites)]
    while nodes:
        node, wanted = nodes.pop()
        if halves := _split(node, wanted, stream):
            nodes += halves
            continue
        plot = Room(x=node.x, y=node.y, width=node.width - 1, height=node.height - 1)
        if len(wanted) > 1:
            return None
        if not wanted:
            plots.append(plot)
        for site in wanted:
            grounds[site.vault.id] = plot
            site.x = plot.x + (plot.width - site.size[0]) // 2
            site.y = plot.y + (plot.height - site.size[1]) // 2
    return Partition((width + 1, height + 1), plots, sites, [grounds[v.id] for v in vaults])


def _size(sites: list[VaultSite]) -> tuple[int, int]:
    needs = [(site.size[0] + _MARGIN, site.size[1] + _MARGIN) for site in sites]
    height = max([_HEIGHT, *(tall + _LOWEST for _, tall in needs)])
    return (_AREA + sum(wide * tall for wide, tall in needs)) // height, height


def _split(
    node: tcod.bsp.BSP, wanted: list[VaultSite], stream: Stream
) -> list[tuple[tcod.bsp.BSP, list[VaultSite]]]:
    wide, tall = node.width >= 2 * _NARROWEST, node.height >= 2 * _LOWEST
    for attempt in range(_TRIES if wide or tall else 0):
        flat = node.height * 2 > node.width if attempt < _TRIES // 2 else attempt % 2
        if tall and (flat or not wide):
            node.split_once(True, node.y + stream.between(_LOWEST, node.height - _LOWEST))
        else:
            node.split_once(False, node.x + stream.between(_NARROWEST, node.width - _NARROWEST))
        halves: list[tuple[tcod.bsp.BSP, list[VaultSite]]] = [
            (child, []) for child in node.children
        ]
        for site in wanted:
            roomy = [half for half in stream.shuffled(halves) if _fits(site, half[0])]
            if not roomy:
                break
            min(roomy, key=lambda half: len(half[1]))[1].append(site)
        else:
            return halves
    return []


def _fits(site: VaultSite, node: tcod.bsp.BSP) -> bool:
    return site.size[0] + _MARGIN <= node.width and site.size[1] + _MARGIN <= node.height
