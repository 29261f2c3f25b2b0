"""How the company gets on: a treasure every few turns, then the next floor, and last the prize.

On the hero's floor it walks to each, by ``gm.ai.rival_march``. Elsewhere it is there at once.
"""

from game.dungeon.build import floor_at
from game.engine import events
from game.engine.context import Context, what
from game.gm.npcs import voices
from game.gm.rivals import loot, members, partners
from game.packs.definitions import Company
from game.packs.occasions import Occasion
from game.world.grid.geometry import Pos, bearing, distance
from game.world.npc_footing import paths_it_dares
from game.world.sight import in_sight, sense
from game.world.state.creatures import ASLEEP, HUNTING, Monster
from game.world.state.floor import VILLAGE, Floor, FloorItem
from game.world.state.rivals import Rivals, RivalStage
from game.world.world import World

HEAD_START = 4
"""The turns for which the hero has the mine alone."""
CLIMBING_TURNS = 2
"""For each floor on the way up."""
_MOST_DELAY = 2
"""A company that has not got where it is going after this many turns slips off unseen."""


def advance(context: Context) -> None:
    """After each command."""
    state, world = context.state, context.world
    if (rivals := state.rivals) is None:
        return
    if rivals.stage is RivalStage.PARTNERS:
        partners.review(context, rivals)
        return
    if rivals.pos and rivals.depth != state.depth:
        if (absence := state.absences.get(rivals.depth)) and absence.since == state.clock:
            return  # A hero who comes straight back finds them as they were (TIME-5).
        members.withdraw(world, rivals)
    if not rivals.pos:
        _elsewhere(context, rivals)
        if world.underground and rivals.depth == state.depth and rivals.away:
            members.place(context, rivals)
    if rivals.pos:
        band = world.members(rivals.group)
        if band and not world.group(band[0]).nerve.surrendered:
            _on_the_map(context, rivals, world.speaker(band[0]))
        else:
            members.break_up(context, rivals)
    elif not rivals.away:
        state.rivals = None


def _company(world: World, rivals: Rivals) -> Company:
    return world.content.companies[rivals.company]


def _prize_is_moved(world: World) -> bool:
    return any(floor.roused for floor in world.state.floors.values())


def _move_to(context: Context, rivals: Rivals, depth: int, stage: RivalStage) -> None:
    world = context.world
    if rivals.pos:
        members.withdraw(world, rivals)
    stage = RivalStage.CAMPED if stage is RivalStage.CLIMBING and depth == 1 else stage
    context.emit(events.RivalsMoved(rivals.company, depth, stage, rivals.depth == VILLAGE))
    context.stirred = True
    rivals.depth, rivals.stage, rivals.turns, rivals.errands = depth, stage, 0, 0
    group = world.state.groups[rivals.group]
    group.dealings.heard, group.nerve.shocks = [], []


def _elsewhere(context: Context, rivals: Rivals) -> None:
    """RIVAL-2."""
    world, state = context.world, context.state
    if rivals.stage is RivalStage.CAMPED:
        return
    if rivals.stage is RivalStage.CLIMBING:
        if rivals.turns >= CLIMBING_TURNS or not world.rivals_have_prize:
            _move_to(context, rivals, max(1, rivals.depth - 1), RivalStage.CLIMBING)
    elif _prize_is_moved(world):
        _move_to(context, rivals, 1, RivalStage.CAMPED)
    elif rivals.depth == VILLAGE:
        if rivals.turns >= HEAD_START and world.underground:
            _move_to(context, rivals, state.depth, RivalStage.DELVING)
    elif _is_done_here(world, rivals):
        _move_to(context, rivals, rivals.depth + 1, RivalStage.DELVING)
    elif _is_due(world, rivals):
        floor = (
            floor_at(world, rivals.depth) if _dares(world, rivals) else _seen_floor(world, rivals)
        )
        if floor and (choices := _choices(world, rivals, floor)):
            _take(context, rivals, floor, choices[0])
        rivals.errands += 1


def _seen_floor(world: World, rivals: Rivals) -> Floor | None:
    """They change no floor before the hero has seen it, so that a seed fixes how each is found."""
    seen = f"floor-{rivals.depth}" in world.state.tally.splits
    return world.state.floors[rivals.depth] if seen else None


def _is_done_here(world: World, rivals: Rivals) -> bool:
    """They are never more than one floor below the hero's deepest."""
    finished = rivals.stage is RivalStage.LEAVING or rivals.turns >= world.mode.rival_turns
    return (
        finished and rivals.depth < world.mode.floors and rivals.depth <= world.state.tally.deepest
    )


def _dares(world: World, rivals: Rivals) -> bool:
    return rivals.depth == world.mode.floors and rivals.turns >= world.mode.prize_turns


def turns_to_the_prize(world: World, rivals: Rivals) -> int | None:
    """None unless they are on the last floor, and have yet to go for it."""
    if rivals.depth < world.mode.floors or rivals.stage is not RivalStage.DELVING:
        return None
    pace = _company(world, rivals).turns
    return max(0, -(-world.mode.prize_turns // pace) * pace - rivals.turns)


def _is_due(world: World, rivals: Rivals) -> bool:
    return rivals.turns // _company(world, rivals).turns > rivals.errands


def _choices(world: World, rivals: Rivals, floor: Floor) -> list[FloorItem]:
    prize = [x for x in floor.items if world.is_prize(x.item) and _dares(world, rivals)]
    return prize or loot.loose_treasure(
        world, floor, even_held=_company(world, rivals).jumps_claims
    )


def _take(context: Context, rivals: Rivals, floor: Floor, lying: FloorItem) -> None:
    prize = context.world.is_prize(lying.item)
    floor.forget([lying])
    rivals.sack.append(lying.item)
    rivals.wants = None
    context.emit(events.RivalsTook(rivals.company, what(lying.item), floor.depth, prize))
    company = _company(context.world, rivals)
    context.occur(Occasion.TAKE, None, about=company, detail="prize" if prize else "treasure")
    if prize:
        rivals.stage, rivals.turns = RivalStage.CLIMBING, 0


def _on_the_map(context: Context, rivals: Rivals, leader: Monster) -> None:
    world, floor = context.world, context.world.floor
    rivals.pos, company = leader.pos, _company(world, rivals)
    if world.rivals_have_prize:
        sense(world, [leader])
    if world.homeward_bound and in_sight(world, leader) and not rivals.placated:
        _see_the_prize(context, rivals, leader)
    if leader.mind.mood in (HUNTING, ASLEEP) or rivals.stage is RivalStage.CAMPED:
        return
    if _prize_is_moved(world) and rivals.stage is not RivalStage.CLIMBING:
        rivals.stage, rivals.turns, rivals.wants = RivalStage.CLIMBING, 0, None
    if rivals.stage is RivalStage.CLIMBING:
        _leave_by(context, rivals, leader, floor.up, max(1, floor.depth - 1), RivalStage.CLIMBING)
    elif lying := next((x for x in floor.items if x.item.id == rivals.wants), None):
        leader.mind.errand = lying.pos
        if distance(leader.pos, lying.pos) <= 1:
            _take(context, rivals, floor, lying)
            voices.speak(
                context, leader, company.gloat if world.rivals_have_prize else company.boast
            )
        elif _is_due(world, rivals):
            rivals.wants = None
    elif _is_done_here(world, rivals):
        if rivals.stage is not RivalStage.LEAVING:
            rivals.stage, rivals.turns = RivalStage.LEAVING, 0
        _leave_by(
            context, rivals, leader, members.stairs_down(world), floor.depth + 1, RivalStage.DELVING
        )
    elif _is_due(world, rivals):
        _set_out(context, rivals, leader)
    else:
        leader.mind.errand = None


def _set_out(context: Context, rivals: Rivals, leader: Monster) -> None:
    world = context.world
    rivals.errands = rivals.turns // _company(world, rivals).turns
    walk = paths_it_dares(world, leader, leader.pos)
    for lying in _choices(world, rivals, world.floor):
        if walk.reaches(lying.pos):
            rivals.wants, leader.mind.errand = lying.item.id, lying.pos
            world.floor.hear_of(lying)
            sense(world, [leader])
            way = bearing(world.hero.pos, lying.pos)
            context.emit(events.RivalsSetOut(rivals.company, what(lying.item), way))
            return


def _leave_by(
    context: Context, rivals: Rivals, leader: Monster, stairs: Pos, depth: int, stage: RivalStage
) -> None:
    leader.mind.errand = stairs
    band = context.world.members(rivals.group)
    late = rivals.turns >= _MOST_DELAY and not any(in_sight(context.world, m) for m in band)
    if distance(leader.pos, stairs) <= 2 or late:
        _move_to(context, rivals, depth, stage)


def _see_the_prize(context: Context, rivals: Rivals, leader: Monster) -> None:
    world, group = context.world, context.world.group(leader)
    if group.pursuing or not leader.mind.aware:
        return
    company = _company(world, rivals)
    voices.speak(context, leader, company.sees_the_prize)
    if company.ruthless:
        members.turn_on_the_hero(context, rivals, leader)
    else:
        rivals.placated = True
