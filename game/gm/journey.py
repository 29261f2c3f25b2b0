"""The road, the stairs, sanctuaries, and the way a run is won."""

from game.dungeon.build import build_floor
from game.engine import attacks, events, light
from game.engine.scene import Scene
from game.gm import awards, hunt, inn, road, rounds, spawn
from game.packs.definitions import ItemKind
from game.world.floor import Floor, Lying, Pursuer
from game.world.geometry import Pos
from game.world.level import Gait
from game.world.state import VILLAGE, Ending, Fate
from game.world.things import Duty, Monster, Mood
from game.world.world import World


def depart(scene: Scene, *, quiet: bool = False) -> None:
    road.walk(scene, outbound=True, quiet=quiet)
    if not scene.state.road:
        reach_mine(scene)


def reach_mine(scene: Scene) -> None:
    _enter(scene, 1, descending=True)


def take_stairs(scene: Scene, *, descending: bool) -> None:
    state, world = scene.state, scene.world
    depth = state.depth + (1 if descending else -1)
    hunters = [(m, hunt.paths(world, m, world.hero.pos).steps(m.pos)) for m in world.hunters]
    left = _leave_floor(scene)
    if depth == VILLAGE:
        _call_off(left)
        _leave_mine(scene)
    else:
        _enter(scene, depth, descending=descending, left=left, hunters=hunters)


def drop_down(scene: Scene) -> None:
    """By a shaft, which comes out anywhere. Followers climb after; nothing else does."""
    scene.state.falling = False
    _enter(scene, scene.state.depth + 1, descending=True, left=_leave_floor(scene), by_shaft=True)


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
        if not room.sanctuary
        and walk.reaches(room.centre)
        and world.level.open[room.centre] & world.level.passable_safely[room.centre]
        and not any(room.holds(monster.pos) for monster in floor.monsters)
    ] or [floor.up]
    return places[scene.die("landing")(len(places)) - 1]


def _enter(
    scene: Scene,
    depth: int,
    *,
    descending: bool,
    left: Floor | None = None,
    hunters: list[tuple[Monster, int]] | None = None,
    by_shaft: bool = False,
) -> None:
    state, world = scene.state, scene.world
    first_time = depth not in state.floors
    if first_time:
        state.floors[depth] = build_floor(state, world.content, depth)
    state.depth, state.in_sight = depth, []
    state.tally.deepest = max(state.tally.deepest, depth)
    floor = world.floor
    stairs = floor.up if descending or floor.down is None else floor.down
    _place_party(world, _landing(scene) if by_shaft else stairs)
    if left:
        _pursue(world, left, hunters or [], stairs)
    scene.emit(events.Arrived(depth, floor.region, first_time))
    light.keep_lit(scene, world.hero)
    rounds.after_arriving(scene)


def _place_party(world: World, stairs: Pos) -> None:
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
    floor.monsters = [m for m in floor.monsters if m.mind.mood is not Mood.FLEEING]
    for monster in floor.monsters:
        if monster.mind.mood is Mood.HUNTING:
            monster.mind.mood, monster.mind.goal = Mood.ROAMING, monster.mind.home


def _leave_mine(scene: Scene) -> None:
    state, world = scene.state, scene.world
    attacks.count_ammo(scene)
    state.depth, state.in_sight = VILLAGE, []
    for member in world.party:
        member.conditions = {}
        for item in member.pack:
            item.lit = False
    road.walk(scene, outbound=False)
    if not state.road:
        reach_village(scene)


def reach_village(scene: Scene) -> None:
    world = scene.world
    scene.emit(events.Arrived(VILLAGE, "", first_time=False))
    if any(world.is_prize(item) for item in world.hero.pack):
        awards.bank(scene)
        scene.state.ending = Ending(Fate.WON)


def take_stock(scene: Scene) -> None:
    """After each command: reaching safety banks the haul, and moving the prize rouses a floor."""
    state, world = scene.state, scene.world
    if state.road:
        return
    if world.safe:
        arriving = not state.sheltered
        if arriving and world.underground:
            scene.emit(events.Sheltered(world.floor.rests))
        awards.bank(scene)
        if arriving:
            inn.pay_wages(scene)
            inn.post_candidates(world)
            _scavenge(scene)
    elif not world.floor.roused and any(world.is_prize(item) for item in world.hero.pack):
        world.floor.roused = True
        scene.emit(events.Roused())
        for monster in world.monsters:
            hunt.wake(scene, monster)
        spawn.wanderers(scene)
    state.sheltered = world.safe


def abandoned(world: World, floor: Floor) -> list[Lying]:
    """Treasure that the hero has seen and left unguarded, which rival delvers will take."""
    seen = {note.item.id for note in floor.noted if not note.hearsay}
    return [
        lying
        for lying in floor.items
        if lying.item.id in seen
        and world.gear(lying.item).kind is ItemKind.TREASURE
        and not world.is_prize(lying.item)
        and not any(monster.group == lying.hoard for monster in floor.monsters)
    ]


def _scavenge(scene: Scene) -> None:
    """Rivals come while the hero is safe, so that ferrying loot to and fro does not pay."""
    taken = []
    for floor in scene.state.floors.values():
        gone = abandoned(scene.world, floor)
        ids = {lying.item.id for lying in gone}
        floor.items = [lying for lying in floor.items if lying.item.id not in ids]
        floor.noted = [note for note in floor.noted if note.item.id not in ids]
        taken += gone
    if taken:
        scene.emit(events.Scavenged(len(taken), sum(lying.item.value for lying in taken)))
