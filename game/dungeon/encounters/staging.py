"""One encounter put on a floor: its ground from the pattern, its cast, and its stakes."""

from collections import defaultdict
from functools import partial
from typing import assert_never

from game.dungeon.encounters.ground import VariedPattern, position_of
from game.dungeon.regions import guardian_of
from game.dungeon.roster import Roster
from game.packs.definitions import (
    FIGHTERS,
    WALL,
    WAY_IN,
    WAY_ON,
    Encounter,
    ItemKind,
    Local,
    Nature,
    Part,
    Position,
    Species,
    Stake,
    Want,
)
from game.packs.goals import TERMS
from game.packs.occasions import Occasion
from game.rules.npcs import Reaction
from game.rules.time import ROUND
from game.world import make
from game.world.grid.geometry import Pos, distance
from game.world.runner_routes import runners_route
from game.world.state.creatures import Monster
from game.world.state.encounters import Grudge, Staging, Wager
from game.world.state.errands import Errand, Patron
from game.world.state.floor import FloorItem, Room

Signs = dict[str, list[Pos]]
_MOST_STEPS_SHORT = 3

_GIVEN = (Part.CAPTIVE, Part.KEEPS)
"""The village and the mode say who plays these."""


def players(encounter: Encounter, kinds: list[Species]) -> list[Species]:
    """Those of a floor's monsters that could be in its cast."""
    return [kind for kind in kinds if kind.nature in encounter.natures and not kind.is_named]


def stage(roster: Roster, encounter: Encounter, ground: VariedPattern, gold: int) -> None:
    """``gold`` is what its treasure comes to, if that is half of what is at stake."""
    floor, stream, drawn = roster.floor, roster.stream, ground.signs
    signs = _lay_ground(roster, encounter, drawn)
    (left, top), (right, bottom) = min(drawn), max(drawn)
    floor.rooms.append(
        Room(x=left + 1, y=top + 1, width=right - left - 1, height=bottom - top - 1, lit=True)
    )
    floor.rooms[-1].staged = floor.rooms[-1].entered = floor.rooms[-1].looked_over = True
    cast = _cast(roster, encounter, signs)
    worth = sum(stake.worth for stake in encounter.stakes)
    staging = Staging(
        encounter=encounter.id,
        room=len(floor.rooms) - 1,
        door=signs[WAY_IN][0],
        exit=(signs[WAY_ON] or signs[WAY_IN])[0],
        group=cast[0].group,
        wagers=[
            _wager(roster, encounter, stake, signs, 2 * gold * stake.worth // worth)
            for stake in encounter.stakes
        ],
        watch=stream.choice(encounter.watch),
        grudges=[
            Grudge(x.id, x.kind, x.pos, holds=x.part is Part.HOLDS)
            for x in cast
            if x.part in FIGHTERS and not encounter.is_lair
        ],
    )
    for stake, wager in zip(encounter.stakes, staging.wagers, strict=True):
        wager.goes = wager.goes and _fuse(roster, stake, wager, ground)
    _set_terms(roster, encounter, staging, roster.content.monsters[cast[0].kind])
    floor.stagings.append(staging)


def _fuse(roster: Roster, stake: Stake, wager: Wager, ground: VariedPattern) -> int:
    """A ransom can be reached in time, and any other stake by rushing a little."""
    onto = not (stake.flag or wager.bearer)
    rushed = 0 if wager.errand.subject in roster.content.ransoms else _MOST_STEPS_SHORT
    steps = ground.steps.get(stake.at, 0) + onto + 1 - rushed  # The last is the action.
    return max(1, wager.goes + ground.further.get(stake.at, 0), -(-steps // ROUND))


def _set_terms(roster: Roster, encounter: Encounter, staging: Staging, lead: Species) -> None:
    """Beasts want food, and the mindless nothing. A keeper wants its ransom, which nobody sells."""
    deal, stream = encounter.deal, roster.stream
    if not (deal and stream.percent(deal.chance)):
        return
    if encounter.is_lair:
        staging.wants = Want.RANSOM if lead.is_named else None
    elif lead.nature is not Nature.MINDLESS:
        staging.wants = stream.choice(deal.wants) if lead.nature is Nature.FOLK else Want.FOOD
    for_sale = [
        number
        for number, (stake, wager) in enumerate(zip(encounter.stakes, staging.wagers, strict=True))
        if stake.at in deal.sells and wager.errand.subject not in roster.content.ransoms
    ]
    staging.sells = stream.choice(for_sale) if for_sale else None


def _lay_ground(roster: Roster, encounter: Encounter, drawn: dict[Pos, str]) -> Signs:
    """Returns the tiles of each glyph that chance has kept."""
    floor, stream = roster.floor, roster.stream
    region, signs = roster.content.regions[floor.region], defaultdict[str, list[Pos]](list)
    for pos, sign in drawn.items():
        signs[sign].append(pos)
    (left, top), (right, bottom) = min(drawn), max(drawn)
    own = {WALL: region.wall, WAY_IN: region.door, WAY_ON: region.door}
    for sign, tiles in sorted(signs.items()):
        position = position_of(encounter, sign)
        single = any(sign in (stake.at, stake.to) for stake in encounter.stakes)
        most = 1 if single or position.part is Part.KEEPS else position.pick
        picked = stream.shuffled(tiles)[:most] if floor.depth >= position.from_floor else []
        signs[sign] = sorted(pos for pos in picked if stream.percent(position.chance))
        for pos in tiles:
            terrain = _terrain(roster, position) if pos in signs[sign] else None
            on_the_rim = pos[0] in (left, right) or pos[1] in (top, bottom)
            plain = own.get(sign, region.wall if on_the_rim else region.floor)
            floor.tiles.codes[pos] = floor.code_for(terrain or plain)
    return signs


def _terrain(roster: Roster, position: Position) -> str | None:
    region, terrains = roster.content.regions[roster.floor.region], roster.content.terrains
    if position.feature is Local.PROP:
        props = [name for name in region.props if terrains[name].solid]
        return roster.stream.choice(props or [region.pillar])
    return str(getattr(region, position.feature)) if position.feature else position.terrain


def _cast(roster: Roster, encounter: Encounter, signs: Signs) -> list[Monster]:
    """One band, with any keeper first. Each captive is a group apart."""
    content, mode = roster.content, roster.content.modes[roster.state.mode]
    places = [
        (x, pos) for sign, x in sorted(encounter.legend.items()) for pos in signs[sign] if x.part
    ]
    places.sort(key=lambda place: place[0].part is not Part.KEEPS)
    chosen = _fill_parts(roster, encounter, {x.part for x, _ in places if x.part and not x.monster})
    members = [
        (x, content.monsters[x.monster] if x.monster else chosen[x.part or Part.HITS], pos)
        for x, pos in places
    ]
    bands = [[member for member in members if member[0].part is not Part.CAPTIVE]]
    bands += [[member] for member in members if member[0].part is Part.CAPTIVE]
    settled = [roster.settle([(kind, pos) for _, kind, pos in band], False) for band in bands]
    gentle = mode.trait_on(roster.floor.depth)
    for band, monsters in zip(bands, settled, strict=True):
        group = roster.state.groups[monsters[0].group]
        for (position, _, _), monster in zip(band, monsters, strict=True):
            monster.part = position.part
            monster.keeper = position.part is Part.KEEPS and encounter.is_last
            monster.trait = position.trait or (gentle if band is bands[0] else "")
            monster.captive = position.part is Part.CAPTIVE
            monster.mind.heard, monster.mind.masked = True, False
        group.staged = True
        group.leader = monsters[0].id if monsters[0].part is Part.KEEPS else None
        group.reaction = Reaction.FRIENDLY if monsters[0].captive else Reaction.HOSTILE
    return settled[0]


def _fill_parts(roster: Roster, encounter: Encounter, parts: set[Part]) -> dict[Part, Species]:
    """One kind is drawn as any monster is. It takes a part that suits it, and kin the rest."""
    content, mode = roster.content, roster.content.modes[roster.state.mode]
    chosen = {Part.CAPTIVE: content.monsters[content.villages[mode.village].hireling]}
    if keeper := guardian_of(roster.state.seed, mode, content):
        chosen[Part.KEEPS] = keeper
    if not (wanted := [part for part in Part if part in parts and part not in _GIVEN]):
        return chosen
    kinds = players(encounter, roster.monsters)
    lead = roster.draw(kinds)
    alike = [kind for kind in kinds if kind.nature is lead.nature]
    kin = [kind for kind in alike if kind.faction == lead.faction and _merit(kind, Part.HOLDS)]
    for part in wanted:
        able = [kind for kind in kin or alike if _merit(kind, part)]
        chosen[part] = roster.stream.weighted(able, partial(_merit, part=part)) if able else lead
    if lead not in chosen.values():
        suited = [part for part in wanted if _merit(lead, part)]  # The kind drawn must appear.
        chosen[suited[0] if suited else wanted[-1]] = lead
    return chosen


def _merit(kind: Species, part: Part) -> int:
    """A holder should be tough and a hitter hard, and a bearer must outlive a Wound."""
    blow = max((attack.damage for attack in kind.attacks), default=0)
    match part:
        case Part.HOLDS:
            return (3 * kind.hd + kind.armor + kind.skill) ** 2 if kind.hd and blow > 1 else 0
        case Part.HITS:
            return blow * (blow + kind.skill) * (2 if kind.hd else 1)
        case Part.RUNS | Part.WORKS:
            return 1 if kind.hd else 0
        case Part.CAPTIVE | Part.KEEPS:
            return 0  # These are not drawn from the region.
        case _:
            assert_never(part)


def _wager(roster: Roster, encounter: Encounter, stake: Stake, signs: Signs, gold: int) -> Wager:
    floor, state, [pos] = roster.floor, roster.state, signs[stake.at]
    bearer = next((monster for monster in floor.monsters if monster.pos == pos), None)
    goal, value = encounter.goal_of(stake), 0
    if kind := _thing(roster, stake):
        gear = roster.content.items[kind]
        if gear.kind is ItemKind.TREASURE and not stake.prize:
            value = max(5, gold * roster.stream.between(7, 13) // 50 * 5)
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
        goes=max(1, stake.goes.roll(roster.stream.die)) if stake.goes else 0,
        bearer=bearer.id if bearer else None,
        route=runners_route(roster.content, roster.floor, pos, signs[stake.to][0])
        if stake.to
        else [],
        trail=sorted(signs[stake.trail or ""], key=lambda tile: -distance(tile, pos)),
        value=value,
    )


def _thing(roster: Roster, stake: Stake) -> str | None:
    """On the last floor, what the keeper wants takes the place of one item that allows it."""
    staked = (wager.errand.subject for scene in roster.floor.stagings for wager in scene.wagers)
    if stake.ransom and (ransom := _ransom(roster)) and ransom not in staked:
        return ransom
    return roster.state.prize if stake.prize else stake.item


def _ransom(roster: Roster) -> str | None:
    """What this floor's keeper would trade the prize for, unless an encounter names that."""
    content = roster.content
    keeper = guardian_of(roster.state.seed, content.modes[roster.state.mode], content)
    wants = keeper.bargain.wants if keeper and keeper.bargain and not roster.floor.down else None
    named = (stake.item for encounter in content.encounters.values() for stake in encounter.stakes)
    return None if wants in named else wants
