"""One encounter put on a floor: its ground from the pattern, its cast, and its stakes."""

from collections import defaultdict

from game.dungeon.roster import Roster
from game.packs.content import Content
from game.packs.definitions import (
    BUSY,
    WALL,
    WAY_IN,
    WAY_ON,
    Encounter,
    ItemKind,
    Nature,
    Part,
    Position,
    Species,
    Stake,
    Want,
)
from game.packs.goals import TERMS
from game.packs.occasions import Occasion
from game.rules.chance import Stream
from game.rules.npcs import Reaction
from game.world import make
from game.world.creatures import Monster
from game.world.errands import Errand, Patron
from game.world.floor import FloorItem, Room
from game.world.geometry import Pos, distance
from game.world.masks import terrain_mask
from game.world.paths import PathMap
from game.world.stakes import Staging, Wager

Signs = dict[str, list[Pos]]
_SHORTLIST = 2


def stretched(encounter: Encounter, stream: Stream) -> list[str]:
    """Its rows, with some of those that can be doubled, and perhaps upside down."""
    rows = []
    for number, row in enumerate(encounter.map, 1):
        rows += [row, row] if number in encounter.stretch and stream.percent(50) else [row]
    return rows[::-1] if stream.percent(50) else rows


def players(content: Content, encounter: Encounter, kinds: list[Species]) -> list[Species]:
    """Those of a floor's monsters that could be in its cast. Spells strike with no warning."""
    return [
        kind
        for kind in kinds
        if kind.nature is encounter.nature and kind.attacks and kind.actions == 1
        if not (kind.bargain or kind.disguise or kind.spells)
        if not any(content.conditions[name].invisible for name in kind.traits)
    ]


def stage(roster: Roster, encounter: Encounter, drawn: dict[Pos, str], gold: int) -> None:
    """``gold`` is what all its stakes would be worth, if all were treasure."""
    floor, stream = roster.floor, roster.stream
    signs = _lay_ground(roster, encounter, drawn)
    (left, top), (right, bottom) = min(drawn), max(drawn)
    floor.rooms.append(
        Room(x=left + 1, y=top + 1, width=right - left - 1, height=bottom - top - 1, lit=True)
    )
    floor.rooms[-1].staged = floor.rooms[-1].entered = floor.rooms[-1].looked_over = True
    cast = _cast(roster, encounter, signs)
    worth = sum(stake.worth for stake in encounter.stakes)
    wagers = [
        _wager(roster, encounter, stake, signs, gold * stake.worth // worth)
        for stake in encounter.stakes
    ]
    wants = stream.choice(encounter.deal.wants) if encounter.deal else None
    floor.stagings.append(
        Staging(
            encounter=encounter.id,
            room=len(floor.rooms) - 1,
            door=signs[WAY_IN][0],
            exit=signs[WAY_ON][0],
            group=cast[0].group,
            wagers=wagers,
            wants=Want.FOOD if wants and encounter.nature is not Nature.FOLK else wants,
        )
    )


def _lay_ground(roster: Roster, encounter: Encounter, drawn: dict[Pos, str]) -> Signs:
    """Returns the tiles of each glyph that chance has kept."""
    floor, stream = roster.floor, roster.stream
    region, signs = roster.content.regions[floor.region], defaultdict[str, list[Pos]](list)
    for pos, sign in drawn.items():
        signs[sign].append(pos)
    own = {WALL: region.wall, WAY_IN: region.door, WAY_ON: region.door}
    for sign, tiles in sorted(signs.items()):
        position = encounter.legend.get(sign, Position())
        single = any(sign in (stake.at, stake.to) for stake in encounter.stakes)
        picked = stream.shuffled(tiles)[: 1 if single else position.pick]
        signs[sign] = sorted(pos for pos in picked if stream.percent(position.chance))
        for pos in tiles:
            terrain = position.terrain if pos in signs[sign] else None
            on_the_rim = pos[0] in (min(drawn)[0], max(drawn)[0]) or pos[1] in (
                min(drawn)[1],
                max(drawn)[1],
            )
            plain = own.get(sign, region.wall if on_the_rim else region.floor)
            floor.tiles.codes[pos] = floor.code_for(terrain or plain)
    return signs


def _cast(roster: Roster, encounter: Encounter, signs: Signs) -> list[Monster]:
    """One band, and as far as may be of one faction. Each captive is a group apart."""
    content = roster.content
    kinds = players(content, encounter, roster.monsters)
    lead = roster.draw(kinds) if kinds else None
    kin = [kind for kind in kinds if lead and kind.faction == lead.faction]
    places = [
        (x, pos) for sign, x in sorted(encounter.legend.items()) for pos in signs[sign] if x.part
    ]
    parts = dict.fromkeys(x.part for x, _ in places if x.part and not x.monster)
    chosen = {part: _suited(roster, part, kin) for part in parts}
    members = [
        (x, content.monsters[x.monster] if x.monster else chosen[x.part or Part.HITS], pos)
        for x, pos in places
    ]
    bands = [[member for member in members if member[0].part is not Part.CAPTIVE]]
    bands += [[member] for member in members if member[0].part is Part.CAPTIVE]
    settled = [roster.settle([(kind, pos) for _, kind, pos in band], False) for band in bands]
    gentle = content.modes[roster.state.mode].gentle if roster.floor.depth == 1 else None
    for band, monsters in zip(bands, settled, strict=True):
        group = roster.state.groups[monsters[0].group]
        for (position, _, _), monster in zip(band, monsters, strict=True):
            monster.part = position.part
            monster.trait = position.trait or (gentle if band is bands[0] else None) or ""
            monster.captive, monster.mind.heard = position.part is Part.CAPTIVE, True
        group.staged, group.leader = True, None
        group.reaction = Reaction.FRIENDLY if monsters[0].captive else Reaction.HOSTILE
    return settled[0]


def _suited(roster: Roster, part: Part, kinds: list[Species]) -> Species:
    """The toughest hold, the hardest hit, and the least that can take a Wound bear a stake."""
    content = roster.content
    if part is Part.CAPTIVE:
        return content.monsters[content.villages[content.modes[roster.state.mode].village].hireling]

    def merit(kind: Species) -> tuple[int, ...]:
        if part in BUSY:
            return bool(kind.hd), -kind.hd, -kind.armor
        if part is Part.HOLDS:
            return (3 * kind.hd + kind.armor + kind.skill,)
        return (max(attack.damage + bool(attack.range) for attack in kind.attacks) + kind.skill,)

    sturdy = [kind for kind in kinds if kind.hd or part is Part.HITS] or kinds
    return roster.stream.choice(sorted(sturdy, key=merit, reverse=True)[:_SHORTLIST])


def _wager(roster: Roster, encounter: Encounter, stake: Stake, signs: Signs, gold: int) -> Wager:
    floor, state, [pos] = roster.floor, roster.state, signs[stake.at]
    bearer = next((monster for monster in floor.monsters if monster.pos == pos), None)
    goal, value = encounter.goal_of(stake), 0
    if stake.item:
        gear = roster.content.items[stake.item]
        value = (
            max(5, gold * roster.stream.between(7, 13) // 50 * 5)
            if gear.kind is ItemKind.TREASURE
            else 0
        )
        item = make.item(state, gear, value) if value else roster.item(gear, known=True)
        subject, mark = item.kind, item.id
        if bearer:
            bearer.inventory.append(item)
        else:
            floor.items.append(FloorItem(pos, item))
    elif bearer:
        subject, mark = bearer.kind, bearer.id
    else:
        subject, mark = stake.flag or "", state.new_id()
    errand = Errand(
        patron=Patron.ENCOUNTER,
        name=encounter.id,
        goal=goal,
        met_by=Occasion.FLAG if stake.flag else TERMS[goal].met_by or Occasion.TAKE,
        subject=subject,
        mark=mark,
        depth=floor.depth,
    )
    return Wager(
        errand=errand,
        pos=pos,
        goes=max(1, stake.goes.roll(roster.stream.die)),
        bearer=bearer.id if bearer else None,
        route=_route(roster, pos, signs[stake.to][0]) if stake.to else [],
        trail=sorted(signs[stake.trail or ""], key=lambda tile: -distance(tile, pos)),
        value=value,
    )


def _route(roster: Roster, start: Pos, end: Pos) -> list[Pos]:
    """Round those who stand in the way, if it can be. The last tile may be a hole or a bell."""
    floor = roster.floor
    kinds = [roster.content.terrains.get(name) for name in floor.legend]
    costs = terrain_mask(kinds, floor.tiles.codes, lambda t: not (t.solid or t.opens)).astype(
        "uint8"
    )
    for monster in floor.monsters:
        costs[monster.pos] *= 9
    costs[start] = costs[end] = 1
    return PathMap(costs, [end]).route(start)
