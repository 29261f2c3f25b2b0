"""The road, the stairs, sanctuaries, and the way a run is won."""

from game.dungeon.build import build_floor
from game.engine import attacks, events, light
from game.engine.scene import Scene
from game.gm import awards, dealings, hunt, inn, reaction, rivals, road, rounds, spawn, winches
from game.world.floor import Floor, Pursuer
from game.world.geometry import Pos
from game.world.level import Gait
from game.world.state import VILLAGE, Ending, Fate
from game.world.things import FLEEING, HUNTING, ROAMING, Duty, Monster
from game.world.world import World


def depart(scene: Scene, to: int = 1, *, quiet: bool = False) -> None:
    """By the road, to the mouth of the mine or to the head of a winch."""
    road.walk(scene, to, quiet=quiet)
    if not scene.state.road:
        end_road(scene, to)


def end_road(scene: Scene, to: int) -> None:
    if to == VILLAGE:
        _reach_village(scene)
    else:
        enter(scene, to, descending=True, by_winch=to > 1)


def surface(scene: Scene) -> None:
    _call_off(_leave_floor(scene))
    _leave_mine(scene)


def take_stairs(scene: Scene, *, descending: bool) -> None:
    state, world = scene.state, scene.world
    depth = state.depth + (1 if descending else -1)
    hunters = [(m, hunt.paths(world, m, world.hero.pos).steps(m.pos)) for m in world.hunters]
    if depth == VILLAGE:
        surface(scene)
    else:
        enter(scene, depth, descending=descending, left=_leave_floor(scene), hunters=hunters)


def drop_down(scene: Scene) -> None:
    """By a shaft, which comes out anywhere. Followers climb after; nothing else does."""
    scene.state.falling = False
    enter(scene, scene.state.depth + 1, descending=True, left=_leave_floor(scene), by_shaft=True)


def _leave_floor(scene: Scene) -> Floor:
    if scene.state.fight:
        rounds.end_fight(scene)
    inn.dismiss_summoned(scene)
    for follower in scene.state.followers:
        follower.duty = Duty.FOLLOW
    return scene.world.floor


def _landing(scene: Scene) -> Pos:
    """The middle of an empty room that has a way to the stairs up."""
    world, floor = scene.world, scene.world.floor
    walk = world.level.paths_to(floor.up, Gait.PARTY)
    places = [
        room.centre
        for room in floor.rooms
        if not (room.sanctuary or room.vault)
        and walk.reaches(room.centre)
        and world.level.open[room.centre] & world.level.passable_safely[room.centre]
        and not any(room.holds(monster.pos) for monster in floor.monsters)
    ] or [floor.up]
    return places[scene.die("landing")(len(places)) - 1]


def enter(
    scene: Scene,
    depth: int,
    *,
    descending: bool,
    left: Floor | None = None,
    hunters: list[tuple[Monster, int]] | None = None,
    by_shaft: bool = False,
    by_winch: bool = False,
) -> None:
    state, world = scene.state, scene.world
    floor = floor_at(world, depth)
    visited = (known for n, known in state.floors.items() if n <= state.tally.deepest)
    first_time = all(known.region != floor.region for known in visited)
    state.depth, state.in_sight = depth, []
    state.tally.deepest = max(state.tally.deepest, depth)
    state.tally.split(f"floor-{depth}")
    stairs = floor.up if descending or floor.down is None else floor.down
    stairs = floor.winch if by_winch and floor.winch else stairs
    place_party(world, _landing(scene) if by_shaft else stairs)
    if left:
        _pursue(world, left, hunters or [], stairs)
    scene.emit(events.Arrived(depth, floor.region, first_time))
    light.keep_lit(scene, world.hero)
    rounds.after_arriving(scene)


def floor_at(world: World, depth: int) -> Floor:
    """It is built when it is first needed."""
    if depth not in world.state.floors:
        world.state.floors[depth] = build_floor(world.state, world.content, depth)
    return world.state.floors[depth]


def place_party(world: World, stairs: Pos) -> None:
    """The hero has the stairs; whoever stood there, and the followers, go beside them."""
    for member in world.party:
        member.pos = stairs
    for monster in world.monsters:
        if monster.pos == stairs:
            monster.pos = world.anywhere_near(stairs, world.gait(monster))
    for follower in world.state.followers:
        follower.pos = world.anywhere_near(stairs, Gait.PARTY)


def _pursue(world: World, left: Floor, hunters: list[tuple[Monster, int]], stairs: Pos) -> None:
    """Hunters follow after their walking time, but never through a sanctuary."""
    # Any who were still on their way to the floor just left never got off this one.
    for pursuer in [p for p in left.pursuers if p.source == world.floor.depth]:
        left.pursuers.remove(pursuer)
        monster = pursuer.monster
        monster.pos = world.anywhere_near(monster.pos, world.gait(monster))
        world.floor.monsters.append(monster)
    through_sanctuary = world.in_sanctuary(stairs) or (
        left.hoist and left.depth < world.floor.depth
    )
    for monster, steps in hunters:
        if steps <= hunt.GROUND and not through_sanctuary and not world.rooted(monster):
            left.monsters.remove(monster)
            arrives = world.state.clock + steps + 1
            world.floor.pursuers.append(Pursuer(monster, arrives, stairs, left.depth))
    _call_off(left)


def _call_off(floor: Floor) -> None:
    floor.monsters = [m for m in floor.monsters if m.mind.mood is not FLEEING]
    for monster in floor.monsters:
        if monster.mind.mood is HUNTING:
            monster.mind.mood, monster.mind.goal = ROAMING, monster.mind.home


def _leave_mine(scene: Scene) -> None:
    state, world = scene.state, scene.world
    attacks.count_ammo(scene)
    state.depth, state.in_sight = VILLAGE, []
    for member in world.party:
        member.conditions = {}
        for item in member.pack:
            item.lit = False
    depart(scene, VILLAGE)


def _reach_village(scene: Scene) -> None:
    scene.emit(events.Arrived(VILLAGE, "", first_time=False))
    if scene.world.has_prize:
        awards.bank(scene)
        scene.state.ending = Ending(Fate.WON)
        scene.state.tally.split("exit")


def take_stock(scene: Scene) -> None:
    """After each command: reaching safety banks the haul, and moving the prize rouses a floor."""
    state, world = scene.state, scene.world
    if state.road:
        return
    if scene.events:
        dealings.review_favours(scene)
    if world.safe:
        arriving = not state.sheltered
        if arriving and world.underground:
            scene.emit(events.Sheltered(world.floor.rests))
        awards.bank(scene)
        if arriving and not state.ending:
            inn.pay_wages(scene)
            inn.turn_over(world)
            rivals.scavenge(scene)
    elif not world.floor.roused and world.has_prize:
        _rouse(scene)
    state.sheltered = world.safe


def _rouse(scene: Scene) -> None:
    world = scene.world
    world.floor.roused = True
    scene.state.tally.split("prize")
    scene.emit(events.Roused())
    winches.snap(scene)
    for monster in list(world.monsters):
        hunt.wake(scene, monster)
        if world.species(monster).bargain and not reaction.amiable(world, monster):
            reaction.provoke(scene, monster, world.hero)
    if world.mode.pursuers:
        spawn.prize_hunters(scene)
    else:
        spawn.wanderers(scene)
    rounds.after_arriving(scene)
