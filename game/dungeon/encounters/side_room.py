"""A vault beside a floor of encounters, down a passage from its last quiet room but one."""

import numpy as np

from game.dungeon import stock_vaults
from game.dungeon.partition import VaultSite
from game.dungeon.roster import Roster
from game.packs.definitions.vaults import Loot, Vault
from game.world.state.floor import FloorItem, Room

_GOLD_PERCENT = 25
"""Of the floor's treasure, what it holds besides."""


def add(roster: Roster, vault: Vault, beside: Room) -> None:
    """A lane goes all round it, so that each gap in its rim is a way in."""
    floor, content = roster.floor, roster.content
    region, (width, height) = content.regions[floor.region], vault.size()
    (x, y), (right, top) = beside.centre, floor.tiles.codes.shape
    site = VaultSite(vault, 0, max(2, x - width // 2), top + 1)
    more = ((0, max(0, site.x + width + 2 - right)), (0, height + 3))
    floor.tiles.codes = np.pad(floor.tiles.codes, more, constant_values=floor.code_for(region.wall))
    floor.known.codes = np.pad(floor.known.codes, more)
    passage = floor.code_for(region.passage)
    floor.tiles.codes[x, beside.y + beside.height : top] = passage
    floor.tiles.codes[site.x - 1 : site.x + width + 1, top : site.y + height + 1] = passage
    marks = site.marks()
    for pos, mark in marks.items():
        floor.tiles.codes[pos] = floor.code_for(mark.terrain_in(region))
    floor.rooms.append(site.room())
    count = sum(mark.loot is Loot.TREASURE for mark in marks.values())
    gold = content.modes[roster.state.mode].treasure[floor.depth - 1] * _GOLD_PERCENT // 100
    guards = stock_vaults.place_monsters(roster, site)
    stock_vaults.fill(roster, site, guards, roster.treasures_worth(gold, count, count))
    floor.items += [FloorItem((x, y), roster.item(content.items[kind])) for kind in vault.elsewhere]
    roster.lay_in_wares()
