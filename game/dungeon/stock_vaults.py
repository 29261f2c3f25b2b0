"""Filling a vault as its marks say."""

from game.dungeon import keyed_places
from game.dungeon.partition import VaultSite
from game.dungeon.regions import guardian_of, quarry_of
from game.dungeon.roster import Roster
from game.packs.definitions import Nature, Species
from game.packs.definitions.vaults import Feature, Loot, Mark
from game.packs.goals import Object
from game.rules.npcs import Reaction
from game.world.grid.geometry import Pos
from game.world.grid.paths import nearest_first
from game.world.state.creatures import Monster
from game.world.state.floor import FloorItem
from game.world.state.items import Item


def place_monsters(roster: Roster, site: VaultSite) -> list[Monster]:
    """Returns its guards. The greatest of each group that it names comes first."""
    marks, guards = site.marks(), []
    named: list[tuple[Species, Pos]] = []
    for pos, mark in marks.items():
        if mark.captive:
            chain(roster, mark.monster, pos)
        elif mark.monster:
            species = _occupant(roster, site, roster.content.monsters[mark.monster])
            named.append((species, pos))
        elif mark.native and roster.monsters:
            able = [kind for kind in roster.monsters if kind.opens_doors and kind.wanders]
            band = roster.band(roster.draw(able if mark.ambush and able else roster.monsters))
            places = _standing_room(roster, site, pos)
            guards += (settled := roster.settle(list(zip(band, places, strict=False)), mark.asleep))
            if mark.ambush and settled:
                group = roster.state.groups[settled[0].group]
                group.reaction, group.ambush = Reaction.HOSTILE, True
    for members in _groups(named):
        members.sort(key=lambda member: (not member[0].is_named, -member[0].hd))
        guards[:0] = roster.settle(members, marks[members[0][1]].asleep)
    return guards


def _groups(named: list[tuple[Species, Pos]]) -> list[list[tuple[Species, Pos]]]:
    """One for each faction and ``reaction``, except that a named foe answers for its court."""
    courts = {species.faction for species, _ in named if species.is_named}
    groups: dict[object, list[tuple[Species, Pos]]] = {}
    for species, pos in named:
        reaction = None if species.faction in courts else species.reaction
        groups.setdefault((species.faction, reaction), []).append((species, pos))
    return list(groups.values())


def _occupant(roster: Roster, site: VaultSite, marked: Species) -> Species:
    """A guardian that shares another's lair takes that one's place in it."""
    mode = roster.content.modes[roster.state.mode]
    guardian = guardian_of(roster.state.seed, mode, roster.content)
    return guardian if guardian and marked.lair == guardian.lair == site.vault.id else marked


def chain(roster: Roster, kind: str | None, pos: Pos) -> None:
    """A captive: of that kind, or else one of the floor's folk."""
    content = roster.content
    folk = [species for species in roster.monsters if species.nature is Nature.FOLK]
    anyone = content.villages[content.modes[roster.state.mode].village].hireling
    species = content.monsters[kind or (roster.draw(folk).id if folk else anyone)]
    [captive] = roster.settle([(species, pos)], asleep=False)
    captive.captive = True
    roster.state.groups[captive.group].reaction = Reaction.FRIENDLY


def _standing_room(roster: Roster, site: VaultSite, den: Pos) -> list[Pos]:
    """The den, and the empty floor round it that is not past a door or a hazard."""
    floor, room, marks = roster.floor, site.room(), site.marks()

    def plain(pos: Pos) -> bool:
        terrain = roster.content.terrains[floor.terrain_at(pos)]
        fit = room.holds(pos) and not (terrain.solid or terrain.opens or terrain.enter)
        return fit and marks[pos].feature is not Feature.TRAP

    taken = {monster.pos for monster in floor.monsters}
    taken |= {pos for pos, mark in marks.items() if (mark.monster or mark.native) and pos != den}
    return [pos for pos, _ in nearest_first(den, plain) if pos not in taken]


def fill(roster: Roster, site: VaultSite, guards: list[Monster], treasures: list[Item]) -> None:
    """Its treasures come off the front of the floor's own."""
    floor = roster.floor
    keyed_places.add(floor, roster.content, site)
    bearers = {monster.pos: monster for monster in floor.monsters}
    hoard = guards[0].group if guards else None
    for pos, mark in site.marks().items():
        traps = [trap for trap in roster.traps if not trap.descends]
        if mark.feature is Feature.TRAP and traps and not mark.terrain:
            floor.tiles.codes[pos] = floor.code_for(roster.draw(traps).id)
        if (item := _thing(roster, mark, treasures)) is None:
            continue
        # A key lies at its keeper's feet, or it would be lost if the keeper fled.
        if (
            pos in bearers
            and (mark.monster or mark.native)
            and not roster.content.items[item.kind].is_key
        ):
            bearers[pos].inventory.append(item)
        else:
            owned = hoard if item.value else None
            floor.items.append(FloorItem(pos, item, hoard=owned, choice=mark.choice))


def _thing(roster: Roster, mark: Mark, treasures: list[Item]) -> Item | None:
    state, items = roster.state, roster.content.items
    if mark.item:
        return roster.item(items[mark.item], known=mark.choice)
    match mark.loot:
        case Loot.TREASURE if treasures:
            return treasures.pop(0)
        case Loot.MAGIC if roster.magic:
            return roster.item(roster.draw(roster.magic), known=mark.choice)
        case Loot.GEAR if roster.gear:
            return roster.item(roster.draw(roster.gear))
        case Loot.PRIZE if awaits_prize(roster):
            return roster.item(items[state.prize])
    return None


def awaits_prize(roster: Roster) -> bool:
    floor, prize = roster.floor, roster.state.prize
    return (
        bool(prize)
        and floor.down is None
        and all(lying.item.kind != prize for lying in floor.items)
    )


def mark_quarry(roster: Roster) -> bool:
    """Of the last floor's monsters, whoever is to be slain or rescued. False if that is missing."""
    mode, floor = roster.content.modes[roster.state.mode], roster.floor
    if floor.depth < mode.floors or mode.object not in (Object.GUARDIAN, Object.CAPTIVE):
        return True
    kind = quarry_of(roster.state.seed, mode, roster.content)
    rescued = mode.object is Object.CAPTIVE
    quarry = next((m for m in floor.monsters if (m.kind, m.captive) == (kind, rescued)), None)
    if quarry:
        quarry.quarry = True
    return quarry is not None
