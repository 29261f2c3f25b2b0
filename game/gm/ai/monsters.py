"""What a monster does with its go."""

from collections.abc import Callable

from msgspec import Struct

from game.engine import attacks, casting, events, inventories, moving, powers, weapons
from game.engine.attack_setup import abilities
from game.engine.context import Context, what
from game.gm import awards
from game.gm.ai import feuds, npc_casting, walking
from game.gm.encounters import hunting, morale, reaction
from game.gm.requests import resolve_requests
from game.packs.definitions import Tactic
from game.packs.powers import Target, Trigger
from game.rules import pacing
from game.rules.npcs import Ruse
from game.rules.time import ROUND
from game.world.creatures import ASLEEP, FLEEING, HUNTING, IDLE, ROAMING, Creature, Monster
from game.world.geometry import distance, neighbours
from game.world.sight import hero_sees, pinned, sees
from game.world.world import World

_WATCHED = 14
"""Idle monsters farther than this from the hero stand still, since nobody could tell."""
_LURE_RANGE = 3
_TOO_NEAR = 2


def in_order(world: World) -> list[Monster]:
    """The nearest go first, so that those behind can close up."""
    return sorted(world.monsters, key=lambda monster: distance(monster.pos, world.hero.pos))


def move_outside_fights(context: Context) -> None:
    """One step's worth of whatever the monsters do when they are not hunting."""
    world, state = context.world, context.state
    new_round = state.clock % ROUND == 0
    for monster in list(world.monsters):
        mood = monster.mind.mood
        if monster.dead or mood is HUNTING:
            continue
        if monster.id in state.in_sight and (foe := feuds.enemy(world, monster)):
            if new_round:
                feuds.brawl(context, monster, foe)
            continue
        resting = mood is ASLEEP or (mood is IDLE and not new_round)
        if not resting or state.groups[monster.group].pursuing:
            _move_at_ease(context, monster)


def _move_at_ease(context: Context, monster: Monster) -> None:
    world, mind = context.world, monster.mind
    if mind.mood is FLEEING:
        _run_away(context, monster)
    elif mind.mood is ROAMING or _after_the_prize(world, monster):
        _roam(context, monster)
    elif (
        mind.mood is IDLE
        and context.state.clock % ROUND == 0
        and distance(monster.pos, world.hero.pos) <= _WATCHED
    ):
        _wander_near_home(context, monster)


def take_go(context: Context, monster: Monster) -> None:
    """One round's worth, in a fight."""
    world = context.world
    monster.just_shot = False
    if foe := feuds.enemy(world, monster):
        feuds.brawl(context, monster, foe)
    elif monster.mind.mood is not HUNTING:
        for _ in range(ROUND):
            if not monster.dead:
                _move_at_ease(context, monster)
    elif world.helpless(monster) or _take_bait(context, monster):
        return
    elif lurch := None if pinned(world, monster) else moving.stagger(context, monster):
        moving.step(context, monster, lurch)
    else:
        _hunt(context, monster)


class _Hunter(Struct):
    context: Context
    monster: Monster

    def act(self) -> bool:
        return _act(self.context, self.monster)

    def act_again(self) -> None:
        resolve_requests(self.context)
        if self.monster in self.context.world.hunters and not self.context.state.ending:
            self.act()

    def step(self) -> bool:
        return _close_in(self.context, self.monster)


def _hunt(context: Context, monster: Monster) -> None:
    world = context.world
    speed, actions = world.speed(monster), world.species(monster).actions
    backed_off = speed.steps_before_acting > 0 and _give_ground(context, monster)
    acted = pacing.take_go(_Hunter(context, monster), speed, actions, steps_taken=int(backed_off))
    if not (acted or monster.dead) and hunting.nearest_prey(world, monster) is None:
        monster.mind.patience -= 1


def _give_ground(context: Context, monster: Monster) -> bool:
    """A skirmisher steps back from a foe who is too near, if it has a shot to follow with."""
    world = context.world
    if world.species(monster).tactic is not Tactic.SKIRMISH:
        return False
    near = [m for m in hunting.prey(world, monster) if distance(m.pos, monster.pos) <= _TOO_NEAR]
    tricks = abilities(world, monster, Trigger.ACTION, [])
    armed = weapons.ranged_weapon(world, monster) or any(
        trick.range > _TOO_NEAR for trick in tricks
    )
    return bool(armed) and walking.retreat(context, monster, near)


def _close_in(context: Context, monster: Monster) -> bool:
    world, mind = context.world, monster.mind
    if target := hunting.nearest_prey(world, monster):
        mind.goal = target.pos
    if mind.goal is None:
        return False
    return walking.approach(context, monster, hunting.paths(world, monster, mind.goal))


def _act(context: Context, monster: Monster) -> bool:
    """Use an ability, strike, reload or shoot. False if nothing can be done from here."""
    world = context.world
    targets = hunting.prey(world, monster)
    if not targets or world.helpless(monster) or monster not in world.hunters:
        return False
    away = distance(targets[0].pos, monster.pos)
    nearest = [target for target in targets if distance(target.pos, monster.pos) == away]
    action = _choose_action(context, monster, nearest, away)
    if action:
        action(nearest[context.die("target", monster)(len(nearest)) - 1])
    return action is not None


def _choose_action(
    context: Context, monster: Monster, nearest: list[Creature], away: int
) -> Callable[[Creature], None] | None:
    world = context.world
    # Nothing strikes from afar out of a tile that its target cannot see.
    fair = all(sees(world, t, monster.pos) or world.traits(t).blind for t in nearest)
    for ability in abilities(world, monster, Trigger.ACTION, []):
        at = monster.pos if ability.target is Target.SELF else nearest[0].pos
        if fair and away <= ability.range and powers.would_work(world, ability, monster, at):
            return lambda _: powers.use_ability(context, monster, ability, nearest[0])
    if fair and (cast := npc_casting.choose(world, monster, nearest)):
        return lambda _: casting.npc_attempt(context, monster, *cast)
    if away == 1:
        return lambda target: attacks.attack(
            context, monster, target, weapons.melee_weapon(world, monster)
        )
    arm = weapons.ranged_weapon(world, monster, away)
    if arm is None or not fair:
        return None
    if monster.unloaded:
        return lambda _: _reload(context, monster)
    return lambda target: attacks.attack(context, monster, target, arm)


def _reload(context: Context, monster: Monster) -> None:
    monster.unloaded = False
    context.show(monster, events.Reloaded(context.who(monster)))


def _take_bait(context: Context, monster: Monster) -> bool:
    """A pursuer makes off with dropped food or treasure that it wants (FIGHT-1)."""
    world = context.world
    wants = world.species(monster).wants
    if not wants or any(distance(member.pos, monster.pos) == 1 for member in world.party):
        return False
    for lying in world.floor.items:
        wanted = any(tag in wants for tag in world.gear(lying.item).tags)
        near = distance(lying.pos, monster.pos) <= _LURE_RANGE
        if wanted and near and lying.dropped and not world.is_prize(lying.item):
            paths = hunting.paths(world, monster, lying.pos)
            if paths.steps(monster.pos) > _LURE_RANGE or world.in_sanctuary(lying.pos):
                continue
            for _ in range(ROUND):
                if distance(lying.pos, monster.pos) > 1:
                    walking.approach(context, monster, paths)
            if (
                distance(lying.pos, monster.pos) > 1
                or monster.dead
                or lying not in world.floor.items
            ):
                return True
            context.show(monster, events.Lured(context.who(monster), what(lying.item)))
            world.floor.items.remove(lying)
            inventories.stow(monster, lying.item)
            members = world.members(monster.group)
            drawn = [m for m in members if distance(m.pos, lying.pos) <= _LURE_RANGE]
            awards.outwit(context, drawn, Ruse.BRIBED)
            for member in drawn:
                morale.flee(member)
            return True
    return False


def _after_the_prize(world: World, monster: Monster) -> bool:
    pursuing = world.state.groups[monster.group].pursuing
    return pursuing and world.has_prize and not world.peaceful(monster)


def _roam(context: Context, monster: Monster) -> None:
    world, mind = context.world, monster.mind
    if _after_the_prize(world, monster):
        mind.goal = mind.home = world.hero.pos
    arrived = mind.goal is None or distance(monster.pos, mind.goal) <= 1
    met = mind.aware and distance(monster.pos, world.hero.pos) <= 4 and world.peaceful(monster)
    if mind.goal and not arrived and not met:
        paths = hunting.paths(world, monster, mind.goal)
        if walking.approach(context, monster, paths) or paths.steps(monster.pos) in range(4, 200):
            return
    mind.mood, mind.goal, mind.home = IDLE, None, monster.pos


def _wander_near_home(context: Context, monster: Monster) -> None:
    world = context.world
    if pinned(world, monster):
        return
    tiles = neighbours(monster.pos)
    if (roll := context.die("potter", monster)(4 * len(tiles))) <= len(tiles):
        leash = 0 if world.species(monster).tactic is Tactic.GUARD else 2
        to = tiles[roll - 1]
        stays_home = distance(to, monster.mind.home) <= leash and world.floor.room_at(to)
        aloof = not monster.mind.aware or distance(to, world.hero.pos) > reaction.ELBOW_ROOM
        if stays_home and aloof and walking.is_free(world, monster, to):
            moving.step(context, monster, to)


def _run_away(context: Context, monster: Monster) -> None:
    """The routed leave for good once they are out of sight: nobody has to chase them."""
    world, mind = context.world, monster.mind
    seen = hero_sees(world, monster.pos)
    if not seen or mind.patience <= 0:
        if seen or monster.id in context.state.in_sight:
            context.emit(events.Escaped(events.Who(monster.id, monster.kind, monster.name)))
        world.floor.monsters.remove(monster)
        monster.dead = True
        return
    walking.retreat(context, monster, world.party)
    mind.patience -= 1
