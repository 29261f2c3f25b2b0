"""The thing in the mine that each companion came for (NPC-9)."""

from game.engine import events
from game.engine.context import Context
from game.gm.companions import loyalty
from game.packs.definitions import Place
from game.rules.chance import Stream
from game.rules.npcs import MOST_LOYALTY
from game.world import make
from game.world.creatures import Follower
from game.world.floor import FloorItem
from game.world.floor_map import Gait
from game.world.geometry import Pos, bearing
from game.world.world import World


def on_a_new_floor(context: Context) -> None:
    """Whoever's was left above takes it hard, and the next one's turns up here."""
    world, state = context.world, context.state
    party = loyalty.companions(world)
    for follower in party:
        quest = world.content.personas[follower.persona].seeks
        passed = follower.keepsake and follower.keepsake[1] == state.depth - 1
        if quest and passed and not follower.content:
            if quest.missed:
                context.emit(events.Spoke(context.who(follower), quest.missed))
            loyalty.move(context, [follower], "missed", -2)
    for follower in party:
        quest = world.content.personas[follower.persona].seeks
        told = f"{follower.persona}/seeks"
        if quest and told not in state.said and (pos := _place(world)):
            state.said.append(told)
            item = make.item(state, world.content.items[quest.item])
            follower.keepsake = item.id, state.depth
            world.floor.items.append(lying := FloorItem(pos, item))
            world.floor.hear_of(lying)
            way = bearing(world.hero.pos, pos)
            context.emit(events.KeepsakeNear(context.who(follower), follower.persona, way))
            return


def _place(world: World) -> Pos | None:
    """On the short way, which is the dangerous one, or else in any room that is lived in."""
    floor = world.floor
    walk = world.map.paths_to(floor.up, Gait.PARTY)
    rooms = [r for r in floor.rooms if not (r.vault or r.sanctuary or r.holds(floor.up))]
    rooms = Stream(world.state.seed, "keepsake", floor.depth).shuffled(rooms)
    rooms.sort(
        key=lambda room: (
            not any(room.holds(monster.pos) for monster in floor.monsters),
            room.place is not Place.SHORT,
        )
    )
    spots = (next(world.room_around(room.centre, Gait.PARTY), None) for room in rooms)
    return next((pos for pos in spots if pos and walk.reaches(pos)), None)


def hand_over_keepsakes(context: Context) -> None:
    world = context.world
    seekers = {f.keepsake[0]: f for f in loyalty.companions(world) if f.keepsake and not f.content}
    for member in world.party if seekers else ():
        for item in [item for item in member.inventory if item.id in seekers]:
            member.remove(item)
            _fulfil(context, seekers[item.id])


def _fulfil(context: Context, follower: Follower) -> None:
    follower.content, follower.loyalty = True, MOST_LOYALTY
    context.emit(events.KeepsakeFound(context.who(follower), follower.persona))
