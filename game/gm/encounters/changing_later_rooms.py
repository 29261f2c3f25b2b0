"""Changing an encounter that is still ahead, or who will wait on the way home."""

from game.dungeon.build import floor_at
from game.engine import events
from game.engine.context import Context, what
from game.packs.definitions import Part
from game.rules.npcs import MOST_SKILL
from game.world import make
from game.world.grid.geometry import Pos, distance
from game.world.state.creatures import IDLE, Monster
from game.world.state.encounters import Grudge, Phase, Staging
from game.world.state.floor import Floor
from game.world.state.rivals import Threat
from game.world.world import World

_LARGEST_COURT = 4


def next_encounter(world: World) -> tuple[Floor, Staging] | None:
    """The first that the hero has yet to look in at, on the way down."""
    for depth in range(max(1, world.state.tally.deepest), world.mode.floors + 1):
        floor = floor_at(world, depth)
        if staging := next((x for x in floor.stagings if x.phase is Phase.UNMET), None):
            return floor, staging
    return None


def _next_lair(world: World) -> tuple[Floor, Staging, Monster] | None:
    for depth in range(max(1, world.state.tally.deepest), world.mode.floors + 1):
        floor = floor_at(world, depth)
        for foe in (monster for monster in floor.monsters if monster.part is Part.KEEPS):
            staging = next(x for x in floor.stagings if x.group == foe.group)
            if staging.phase in (Phase.UNMET, Phase.WAITING):
                return floor, staging, foe
    return None


def next_named_foe(world: World) -> Monster | None:
    """Whoever keeps the first lair that the hero has yet to go into."""
    return ahead[2] if (ahead := _next_lair(world)) else None


def run_ahead(context: Context, beaten: Staging) -> None:
    """One with a grudge joins the next named foe, while its court has room (STAKE-7)."""
    if not (beaten.grudges and (ahead := _next_lair(context.world))):
        return
    floor, staging, foe = ahead
    room = context.state.groups[staging.group].size < _LARGEST_COURT
    if room and (joiner := _join(context.world, floor, staging, beaten.grudges[0].kind)):
        del beaten.grudges[0]
        context.emit(events.RanAhead(events.Who(joiner.id, joiner.kind), foe.kind))


def _join(world: World, floor: Floor, staging: Staging, kind: str) -> Monster | None:
    if (pos := _free_tile(floor, staging)) is None:
        return None
    roller, species = f"{floor.depth}.m{len(floor.monsters)}", world.content.monsters[kind]
    [joiner] = make.group(world.state, world.content, [(species, pos)], IDLE, roller)
    del world.state.groups[joiner.group]
    floor.monsters.append(joiner)
    joiner.group, joiner.part = staging.group, Part.HITS
    joiner.mind.heard, joiner.mind.masked = True, False
    joiner.trait = world.mode.trait_on(floor.depth)
    world.group(joiner).size += 1
    return joiner


def reinforce(context: Context, floor: Floor, staging: Staging, *, scout: bool = False) -> None:
    """By one of the threat, while it has any to spare; or else by one of the floor's wanderers."""
    world, threat = context.world, context.state.threat
    place = _to_spare(world, threat) if threat and not scout else None
    member = world.content.companies[threat.company].members[place] if threat and place else None
    kind = member.monster if member else floor.wanderers.pop(0) if floor.wanderers else None
    if kind is None or (joiner := _join(world, floor, staging, kind)) is None:
        return
    joiner.name = member.name if member else ""
    if threat and place:
        threat.lent[joiner.id] = place
        joiner.skill = min(MOST_SKILL, joiner.skill + seasoning(floor.depth))
    else:
        staging.grudges.append(Grudge(joiner.id, kind, joiner.pos, holds=False))
    context.emit(events.Mustered(events.Who(joiner.id, kind, joiner.name)))


def seasoning(depth: int) -> int:
    """The Skill that one of the threat has gained by that floor."""
    return min(depth - 1, 1 + depth // 2)


def _to_spare(world: World, threat: Threat) -> int | None:
    """The place of one who is neither its leader, nor dead, nor already lent."""
    about = (monster.id for floor in world.state.floors.values() for monster in floor.monsters)
    gone = {*threat.fallen, *map(threat.lent.get, about)}
    places = range(1, len(world.content.companies[threat.company].members))
    return next((place for place in places if place not in gone), None)


def _free_tile(floor: Floor, staging: Staging) -> Pos | None:
    """Bare ground, of the kind that the cast stands on, and as near the middle as may be."""
    room, cast = floor.rooms[staging.room], [m for m in floor.monsters if m.group == staging.group]
    taken = {x.pos for x in floor.monsters} | {x.pos for x in floor.items}
    taken |= {pos for wager in staging.wagers for pos in (*wager.route, *wager.trail)}
    ground = {floor.terrain_at(monster.pos) for monster in cast}
    tiles = (pos for pos in room.tiles() if floor.terrain_at(pos) in ground and pos not in taken)
    return min(tiles, key=lambda pos: distance(pos, room.centre), default=None)


def add_grudges(world: World, staging: Staging, count: int) -> None:
    """More like the last of them, or below 0 fewer."""
    cast = [x for x in world.monsters if x.group == staging.group and not x.keeper]
    kinds = [*(x.kind for x in staging.grudges), *world.floor.wanderers, *(x.kind for x in cast)]
    centre = world.floor.rooms[staging.room].centre
    for kind in kinds[:1] * count:
        staging.grudges.append(Grudge(world.state.new_id(), kind, centre, holds=False))
    del staging.grudges[: max(0, -count)]


def skim(context: Context, floor: Floor, staging: Staging, percent: int) -> None:
    """Off its richest treasure, into the threat's sack."""
    if not (wager := max(staging.wagers, key=lambda x: x.value)).value:
        return
    things = [*(x.item for x in floor.items), *(i for m in floor.monsters for i in m.inventory)]
    for item in (item for item in things if item.id == wager.errand.mark):
        item.value -= (gold := item.value * percent // 100)
        context.emit(events.Skimmed(what(item), gold))
        if threat := context.state.threat:
            threat.sack += gold
