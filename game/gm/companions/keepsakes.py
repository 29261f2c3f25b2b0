"""The thing in the mine that each companion came for (NPC-9)."""

from msgspec.structs import replace

from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.gm.companions import loyalty
from game.packs.definitions import Place
from game.packs.goals import Goal
from game.packs.occasions import Occasion
from game.rules.chance import Stream
from game.rules.npcs import MOST_LOYALTY
from game.world import make
from game.world.floor_map import Gait
from game.world.grid.geometry import Pos, bearing
from game.world.state.creatures import Follower
from game.world.state.errands import Errand, Patron
from game.world.state.floor import FloorItem
from game.world.world import World


def hear(context: Context, happening: Happening) -> None:
    """A seeker who was away when theirs was picked up has it from the party on coming back."""
    if happening.occasion is Occasion.DEEPER:
        _miss(context)
        _turn_up(context)
    elif happening.occasion in (Occasion.DONE, Occasion.HIRED, Occasion.REJOINED):
        for follower, errand in _seekers(context.world):
            _hand_over(context, follower, errand)


def _seekers(world: World) -> list[tuple[Follower, Errand]]:
    sought = {x.name: x for x in world.state.errands if x.patron is Patron.COMPANION}
    waiting = (follower for follower in loyalty.companions(world) if not follower.fulfilled)
    return [(f, sought[f.persona]) for f in waiting if f.persona in sought]


def _miss(context: Context) -> None:
    """Whoever's was left on the floor above takes it hard."""
    world = context.world
    for follower, errand in _seekers(world):
        keepsake = world.content.personas[follower.persona].seeks
        if keepsake and errand.depth == context.state.depth - 1:
            if keepsake.missed:
                context.emit(events.Spoke(context.who(follower), keepsake.missed))
            loyalty.move(context, [follower], Occasion.FAILED, -2)


def _turn_up(context: Context) -> None:
    """One on each floor, and each once in a run."""
    world, state = context.world, context.state
    for follower in loyalty.companions(world):
        keepsake = world.content.personas[follower.persona].seeks
        told = f"{follower.persona}/seeks"
        if keepsake and told not in state.companions.said and world.floor.stagings:
            state.companions.said += [told] * _put_at_stake(context, follower)
            return
        if keepsake and told not in state.companions.said and (pos := _place(world)):
            state.companions.said.append(told)
            state.companions.last_said = state.clock
            item = make.item(state, world.content.items[keepsake.item])
            state.errands.append(
                Errand(
                    patron=Patron.COMPANION,
                    name=follower.persona,
                    goal=Goal.FETCH,
                    met_by=Occasion.TAKE,
                    subject=item.kind,
                    mark=item.id,
                    depth=state.depth,
                )
            )
            world.floor.items.append(lying := FloorItem(pos, item))
            world.floor.hear_of(lying)
            way = bearing(world.hero.pos, pos)
            context.emit(events.KeepsakeNear(context.who(follower), follower.persona, way))
            return


def _put_at_stake(context: Context, follower: Follower) -> bool:
    """It goes with the least of the floor's stakes, and is had by winning that."""
    world = context.world
    stakes = [
        (stake.worth, wager.errand)
        for staging in world.floor.stagings
        for stake, wager in zip(
            world.content.encounters[staging.encounter].stakes, staging.wagers, strict=True
        )
        if wager.burning and wager.errand.met_by is not Occasion.FLAG
    ]
    if stakes:
        _, errand = min(stakes, key=lambda pair: pair[0])
        context.state.errands.append(
            replace(errand, patron=Patron.COMPANION, name=follower.persona)
        )
    return bool(stakes)


def seeker_of(world: World, mark: int) -> Follower | None:
    return next((follower for follower, errand in _seekers(world) if errand.mark == mark), None)


def _place(world: World) -> Pos | None:
    """On the short way, which is the dangerous one, or else in any room that is lived in."""
    floor = world.floor
    walk = world.map.paths_to(floor.up, Gait.PARTY)
    rooms = [
        r for r in floor.rooms if not (r.vault or r.staged or r.sanctuary or r.holds(floor.up))
    ]
    rooms = Stream(world.state.seed, "keepsake", floor.depth).shuffled(rooms)
    rooms.sort(
        key=lambda room: (
            not any(room.holds(monster.pos) for monster in floor.monsters),
            room.place is not Place.SHORT,
        )
    )
    spots = (next(world.room_around(room.centre, Gait.PARTY), None) for room in rooms)
    return next((pos for pos in spots if pos and walk.reaches(pos)), None)


def _hand_over(context: Context, follower: Follower, errand: Errand) -> None:
    """One that went with a stake is no item."""
    world = context.world
    with_a_stake = errand.subject not in world.content.keepsakes
    holder = next((x for x in world.party if x.item(errand.mark) and not with_a_stake), None)
    if holder and (item := holder.item(errand.mark)):
        holder.remove(item)
    if holder or (with_a_stake and errand.outcome is Occasion.DONE):
        follower.fulfilled, follower.loyalty = True, MOST_LOYALTY
        context.emit(events.KeepsakeFound(context.who(follower), follower.persona))
