"""The ground that each keyed mark of a drawing speaks for."""

from game.dungeon.partition import VaultSite
from game.packs.content import Content
from game.packs.definitions.vaults import around
from game.world.grid.geometry import Pos
from game.world.state.floor import Floor, KeyedPlace


def add(floor: Floor, content: Content, site: VaultSite) -> None:
    """Each tile goes to the mark that is the shortest walk away, by no door."""
    marks = site.marks()
    keyed = {pos: site.vault.glyph_of(mark) for pos, mark in marks.items() if mark.is_keyed}
    owners = {pos: glyph for pos, glyph in keyed.items() if not marks[pos].tile_only}
    queue = list(owners)

    def is_ground(pos: Pos) -> bool:
        terrain = content.terrains[floor.terrain_at(pos)]
        return not (terrain.solid or terrain.opens)

    for pos in queue:
        onward = [x for x in around(pos) if x in marks and x not in owners and is_ground(x)]
        owners |= dict.fromkeys(onward, owners[pos])
        queue += onward
    for pos, glyph in (*owners.items(), *(x for x in keyed.items() if marks[x[0]].tile_only)):
        same = (x for x in floor.keyed if (x.vault, x.glyph) == (site.vault.id, glyph))
        if (place := next(same, None)) is None:
            floor.keyed.append(place := KeyedPlace(site.vault.id, glyph, []))
        place.tiles.append(pos)
