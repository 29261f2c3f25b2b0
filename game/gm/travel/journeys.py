"""Taking the party between the village and the floors, and from floor to floor."""

from game.dungeon.build import floor_at
from game.engine import events, flags, harm
from game.engine.actions import attacks
from game.engine.context import Context
from game.engine.places import moving
from game.engine.things import light
from game.gm import goals, heirlooms, rounds
from game.gm.encounters import outcomes
from game.gm.requests import resolve_requests
from game.gm.rivals import members
from game.gm.travel import elsewhere, pursuit, road, stragglers
from game.gm.village import going_alone, resting
from game.packs.occasions import Occasion
from game.world.floor_map import Gait
from game.world.grid.geometry import Pos, bearing
from game.world.state.creatures import NOWHERE, Duty, Monster
from game.world.state.floor import VILLAGE, Floor
from game.world.world import World


def depart(context: Context, to: int = 1, *, quiet: bool = False) -> None:
    """By the road, to the mouth of the mine or to the head of a winch."""
    heirlooms.take_the_default(context)
    going_alone.begin(context)
    road.walk(context, to, quiet=quiet)
    if not context.state.road:
        end_road(context, to)


def end_road(context: Context, to: int) -> None:
    if to == VILLAGE:
        _reach_village(context)
    else:
        enter(context, to, descending=True, by_winch=to > 1)


def surface(context: Context) -> None:
    _leave_floor(context)
    _leave_mine(context)


def take_stairs(context: Context, *, descending: bool) -> None:
    state, world = context.state, context.world
    depth = state.depth + (1 if descending else -1)
    hunters, keeper = pursuit.steps_behind(world), pursuit.keeper_behind(world)
    if depth == VILLAGE:
        surface(context)
    else:
        left = _leave_floor(context)
        enter(context, depth, descending=descending, left=left, hunters=hunters, keeper=keeper)


def drop_down(context: Context) -> None:
    """By a shaft, which comes out anywhere. Followers climb after; nothing else does."""
    context.state.falling = False
    enter(
        context, context.state.depth + 1, descending=True, left=_leave_floor(context), by_shaft=True
    )


def _leave_floor(context: Context) -> Floor:
    if staging := context.world.burning:
        outcomes.abandon(context, staging)
        resolve_requests(context)
    elsewhere.leave(context)
    resting.dismiss_summoned(context)
    stragglers.leave(context)
    resolve_requests(context)
    for follower in context.state.followers:
        follower.duty = Duty.FOLLOW
    return context.world.floor


def _landing(context: Context) -> Pos:
    """The middle of an empty room that has a way to the stairs up."""
    world, floor = context.world, context.world.floor
    walk = world.map.paths_to(floor.up, Gait.PARTY)
    places = [
        room.centre
        for room in floor.rooms
        if not (room.sanctuary or room.vault or room.staged)
        and walk.reaches(room.centre)
        and world.map.open[room.centre] & world.map.passable_safely[room.centre]
        and not any(room.holds(monster.pos) for monster in floor.monsters)
    ] or [floor.up]
    return places[context.die("landing")(len(places)) - 1]


def enter(
    context: Context,
    depth: int,
    *,
    descending: bool,
    left: Floor | None = None,
    hunters: list[tuple[Monster, int]] | None = None,
    keeper: int | None = None,
    by_shaft: bool = False,
    by_winch: bool = False,
) -> None:
    """``hunters`` and ``keeper`` are so many steps behind."""
    state, world = context.state, context.world
    if depth > world.mode.floors:
        goals.win(context)
        return
    floor = floor_at(world, depth)
    visited = (known for n, known in state.floors.items() if n <= state.tally.deepest)
    first_time = all(known.region != floor.region for known in visited)
    unseen = f"floor-{depth}" not in state.tally.splits
    state.depth, state.in_sight = depth, []
    state.tally.deepest = max(state.tally.deepest, depth)
    state.tally.split(f"floor-{depth}")
    if world.homeward_bound and not descending:
        state.tally.split(f"back-{depth}")
    stairs = floor.up if descending or floor.down is None else floor.down
    stairs = floor.winch if by_winch and floor.winch else stairs
    for member in world.party:
        member.pos = NOWHERE
    if left:
        pursuit.turn_back(world, left)
    elsewhere.catch_up(context)
    place_party(world, _landing(context) if by_shaft else stairs)
    if left:
        pursuit.follow(world, left, hunters or [], stairs)
    if left and keeper is not None:
        pursuit.bring_the_keeper(world, left, keeper, stairs)
    context.emit(events.Arrived(depth, floor.region, first_time))
    if unseen and (own := world.mode.own_floor(depth)) and own.arrival:
        context.emit(events.FloorTold(state.mode, depth))
    situation = world.content.situations.get(floor.situation) if unseen and not by_shaft else None
    if situation:
        short, long = (bearing(floor.up, fork) for fork in floor.forks)
        context.emit(events.SituationMet(situation.id, short, long))
    context.occur(Occasion.DEEPER if unseen else Occasion.ARRIVAL, world.hero, about=situation)
    flags.run_timers(context)
    elsewhere.resume(context, stragglers.rejoin(context))
    light.keep_lit(context, world.hero)
    rounds.after_arriving(context)


def place_party(world: World, stairs: Pos) -> None:
    """The hero has the stairs; whoever stood there, and the followers, go beside them."""
    for member in world.party:
        member.pos = stairs
    moving.make_room(world, stairs)


def _leave_mine(context: Context) -> None:
    state, world = context.state, context.world
    attacks.count_ammo(context)
    state.depth, state.in_sight = VILLAGE, []
    for member in world.party:
        harm.end_passing_conditions(world, member)
        for item in member.inventory:
            item.lit = False
    depart(context, VILLAGE, quiet=world.homeward_bound)


def _reach_village(context: Context) -> None:
    context.emit(events.Arrived(VILLAGE, "", first_time=False))
    context.occur(Occasion.ARRIVAL, context.world.hero)
    if context.world.homeward_bound:
        goals.win(context)
    else:
        context.occur(Occasion.ABSENCE, context.world.hero)
        members.set_out(context.world)
