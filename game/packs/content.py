"""Everything that the loaded packs define, by kind and id."""

from typing import Any

from msgspec import Struct

from game.packs.definitions import (
    Belonging,
    Blunder,
    Condition,
    Faction,
    Gear,
    Mode,
    Region,
    RoadScene,
    Species,
    Spell,
    Terrain,
    Trap,
    Treasure,
    Village,
)
from game.packs.vaults import Vault

Tables = dict[str, dict[str, dict[str, Any]]]
"""Raw TOML by kind, id and key."""

KINDS: dict[str, type[Struct]] = {
    "belonging": Belonging,
    "blunder": Blunder,
    "condition": Condition,
    "faction": Faction,
    "item": Gear,
    "mode": Mode,
    "monster": Species,
    "region": Region,
    "scene": RoadScene,
    "spell": Spell,
    "terrain": Terrain,
    "trap": Trap,
    "treasure": Treasure,
    "vault": Vault,
    "village": Village,
}


class Content(Struct, frozen=True):
    """Every table is in order of id, so that the order of files cannot change a seed.

    ``items`` holds the treasures too, and ``terrains`` the traps.
    ``source`` is the merged TOML, which a save keeps.
    """

    belongings: dict[str, Belonging]
    blunders: dict[str, Blunder]
    conditions: dict[str, Condition]
    factions: dict[str, Faction]
    items: dict[str, Gear]
    modes: dict[str, Mode]
    monsters: dict[str, Species]
    regions: dict[str, Region]
    scenes: dict[str, RoadScene]
    spells: dict[str, Spell]
    terrains: dict[str, Terrain]
    vaults: dict[str, Vault]
    villages: dict[str, Village]
    source: Tables

    def feuding(self, a: Species, b: Species) -> bool:
        return bool(a.faction and b.faction and self.at_feud(a.faction, b.faction))

    def at_feud(self, a: str, b: str) -> bool:
        return a != b and (b in self.factions[a].feuds or a in self.factions[b].feuds)
