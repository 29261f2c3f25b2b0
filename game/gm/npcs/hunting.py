"""Taking up a hunt, keeping track of the party, and giving up (FIGHT-1)."""

from collections.abc import Iterator

from game.engine import events, weapons
from game.engine.context import Context
from game.gm import experience
from game.packs.definitions import BUSY, Tactic
from game.packs.occasions import Occasion
from game.rules.npcs import Ruse, Speed
from game.rules.time import ROUND
from game.world.grid.geometry import Pos, distance
from game.world.grid.lazy_paths import LazyPaths
from game.world.grid.paths import FAR
from game.world.npc_footing import paths_it_dares
from game.world.sight import pinned, sees
from game.world.state.creatures import ASLEEP, HUNTING, IDLE, ROAMING, Creature, Monster, Npc
from game.world.state.encounters import Phase
from game.world.world import World

CHASE_RANGE = 20
"""How far from home a monster will chase."""
SLOW_CHASE = 6
"""The slow set out from no farther than this, or the hero would only stand and wait."""
_POST = 5
NEARBY = 12
PATIENCE = 5
"""The rounds that a hunter searches for a party that it no longer sees."""
_RALLY = 10
_PEN = 200


def chase_range(world: World, monster: Monster) -> int:
    """A guard keeps to its post until it is hurt, so that it cannot be shot at leisure."""
    if monster.keeper:
        return FAR
    guarding = world.species(monster).tactic is Tactic.GUARD and not world.group(monster).bloodied
    return _POST if guarding else CHASE_RANGE


def prey(world: World, monster: Monster) -> list[Creature]:
    """The party members that it sees and can get at, nearest first; or only any decoys."""
    return list(_prey(world, monster))


def nearest_prey(world: World, monster: Monster) -> Creature | None:
    return next(_prey(world, monster), None)


def _prey(world: World, monster: Monster) -> Iterator[Creature]:
    limit, here = chase_range(world, monster), monster.pos
    party = sorted(world.party, key=lambda member: distance(member.pos, here))
    if world.gives_chase(monster):  # It does not stop for stragglers.
        party = [x for x in party if distance(x.pos, world.hero.pos) <= ROUND]

    def is_prey(member: Creature) -> bool:
        return (
            not world.in_sanctuary(member.pos)
            and not world.traits(member).hidden
            and (distance(member.pos, monster.mind.home) <= limit or _beside(monster, member))
            and sees(world, monster, member.pos)
            and _can_get_at(world, monster, member.pos)
        )

    decoys = [member for member in party if world.traits(member).taunts and is_prey(member)]
    return iter(decoys) if decoys else filter(is_prey, party)


def paths(world: World, npc: Npc, goal: Pos) -> LazyPaths:
    """A small map serves most chases, and costs a third as much."""
    gait = world.gait(npc)
    near = world.map.paths_to(goal, gait, NEARBY)
    return near if near.reaches(npc.pos) else world.map.paths_to(goal, gait)


def _can_walk_to(world: World, monster: Monster, goal: Pos) -> bool:
    return world.map.can_walk(monster.pos, goal, world.gait(monster))


def _beside(monster: Monster, member: Creature) -> bool:
    return distance(monster.pos, member.pos) == 1


def _in_reach(world: World, monster: Monster, pos: Pos) -> bool:
    away = distance(monster.pos, pos)
    return away == 1 or bool(weapons.ranged_weapon(world, monster, away))


def _can_get_at(world: World, monster: Monster, pos: Pos) -> bool:
    return _in_reach(world, monster, pos) or _can_walk_to(world, monster, pos)


def is_worth_starting(world: World, monster: Monster, pos: Pos) -> bool:
    """Not if it would give up half way round, as from across a lake."""
    if _in_reach(world, monster, pos):
        return True
    slow = world.speed(monster) is Speed.SLOW
    return paths(world, monster, pos).within(monster.pos, SLOW_CHASE if slow else CHASE_RANGE)


def is_cut_off(world: World, monster: Monster) -> bool:
    """Whether it has no means of harming the hero for now, even with no one in its way."""
    here, species = world.hero.pos, world.species(monster)
    away = distance(monster.pos, here)
    far_reaching = monster.spells or any(
        a.range >= away for a in species.abilities if a.on is Occasion.ACTION
    )
    if far_reaching or _in_reach(world, monster, here):
        return False
    if pinned(world, monster):
        return True
    return world.map.has_deterrents and not paths_it_dares(world, monster, here).reaches(
        monster.pos
    )


def wake(context: Context, monster: Monster) -> None:
    if monster.mind.mood is ASLEEP and not context.world.traits(monster).lulls:
        monster.mind.mood = IDLE
        context.show(monster, events.Woke(context.who(monster)))


def unmask(context: Context, monster: Monster) -> None:
    if monster.mind.masked:
        monster.mind.masked = False
        monster.mind.met = context.perceives(monster)
        if disguise := context.world.species(monster).disguise:
            context.show(monster, events.Unmasked(monster.kind, disguise.name))
        wake(context, monster)


def start_hunt(context: Context, monster: Monster, goal: Pos) -> None:
    """It hunts, and so do those of its group who are near."""
    for member in context.world.members(monster.group):
        if distance(member.pos, monster.pos) <= _RALLY and member.mind.mood is not HUNTING:
            wake(context, member)
            able = member is monster or _can_walk_to(context.world, member, goal)
            if able and member.part not in BUSY and member.mind.mood is not ASLEEP:
                unmask(context, member)
                context.occur(Occasion.SIGHT, member)
                mind = member.mind
                mind.mood, mind.goal, mind.patience, mind.aware = HUNTING, goal, PATIENCE, True


def keep_track(context: Context, monster: Monster) -> None:
    world, mind = context.world, monster.mind
    if seen := nearest_prey(world, monster):
        mind.goal, mind.patience = seen.pos, PATIENCE
        return
    staging = world.staging_of(monster)
    dogged = staging and staging.phase is not Phase.BARRED
    if monster.keeper or (dogged and not world.in_sanctuary(world.hero.pos)):
        mind.goal = world.hero.pos
        return
    lost = mind.goal is None or not _can_walk_to(world, monster, mind.goal)
    out_of_reach = all(
        world.in_sanctuary(member.pos)
        or distance(member.pos, mind.home) > chase_range(world, monster)
        for member in world.party
    )
    if lost or out_of_reach or mind.patience <= 0:
        give_up(context, monster)
    if lost and _penned(world, monster):
        experience.outwit(context, [monster], Ruse.SHUT_IN)


def _penned(world: World, monster: Monster) -> bool:
    """Whether all that it can still reach is a room or so."""
    costs = world.map.paths_to(monster.pos, world.gait(monster)).whole.costs
    return int((costs < FAR).sum()) <= _PEN


def give_up(context: Context, monster: Monster) -> None:
    mind = monster.mind
    mind.mood, mind.goal, mind.aware, mind.circling = ROAMING, mind.home, False, False
    context.show(monster, events.GaveUp(context.who(monster)))
