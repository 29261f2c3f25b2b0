"""What a monster does with its go."""

from msgspec import Struct

from game.engine import weapons
from game.engine.attack_setup import abilities
from game.engine.context import Context
from game.engine.places import moving
from game.gm.ai import closing_in, compelled, feuds, fleeing, monster_actions, rival_march, walking
from game.gm.npcs import bait, hunting, reaction
from game.gm.requests import resolve_requests
from game.packs.definitions import BUSY, Tactic
from game.packs.occasions import Occasion
from game.rules import pacing
from game.rules.time import ROUND
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.sight import pinned
from game.world.state.creatures import ASLEEP, FLEEING, HUNTING, IDLE, ROAMING, Monster
from game.world.world import World

_WORTH_A_WAIT = range(4, 200)
"""The steps from its goal at which a roamer that is blocked keeps trying."""
_WATCHED = 14
"""Idle monsters farther than this from the hero stand still, since nobody could tell."""
_TOO_NEAR = 2


def in_order(world: World) -> list[Monster]:
    """The nearest go first, so that those behind can close up."""
    return sorted(world.monsters, key=lambda monster: distance(monster.pos, world.hero.pos))


def is_posed(world: World, monster: Monster) -> bool:
    """Whether its encounter moves it, or keeps it still."""
    if monster.part is None or monster.mind.mood is FLEEING:
        return False
    return monster.part in BUSY or world.group(monster).staged


def move_outside_fights(context: Context) -> None:
    """One step's worth of whatever the monsters do when they are not hunting."""
    world, state = context.world, context.state
    new_round = state.clock % ROUND == 0
    for monster in list(world.monsters):
        mood = monster.mind.mood
        if monster.dead or mood is HUNTING or is_posed(world, monster):
            continue
        if monster.id in state.in_sight and (foe := feuds.enemy(world, monster)):
            if new_round:
                feuds.brawl(context, monster, foe)
            continue
        resting = mood is ASLEEP or (mood is IDLE and not new_round)
        group = state.groups[monster.group]
        if not resting or group.pursuing or (group.rival and mood is not ASLEEP):
            _move_at_ease(context, monster)


def _move_at_ease(context: Context, monster: Monster) -> None:
    world, mind = context.world, monster.mind
    if mind.mood is FLEEING:
        fleeing.run_away(context, monster)
    elif world.floor.passing and walking.flee_fire(context, monster):
        return
    elif _after_the_prize(world, monster):
        _roam(context, monster)
    elif world.group(monster).rival:
        rival_march.step(context, monster)
    elif mind.mood is ROAMING:
        _roam(context, monster)
    elif (
        mind.mood is IDLE
        and context.state.clock % ROUND == 0
        and distance(monster.pos, world.hero.pos) <= _WATCHED
    ):
        _wander_near_home(context, monster)


def take_go(context: Context, monster: Monster) -> None:
    """One round's worth, in a fight."""
    world, mind = context.world, monster.mind
    monster.just_shot = False
    if is_posed(world, monster):
        return
    if intent := world.floor.intent_of(monster):
        intent.held = True
        return
    if mind.mood is HUNTING and not (mind.delay or world.helpless(monster)):
        bait.tempt(context, monster)
    if mind.delay:
        mind.delay -= 1
        mind.delayed = mind.delayed if mind.delay else None
    elif foe := feuds.enemy(world, monster):
        feuds.brawl(context, monster, foe)
    elif mind.mood is not HUNTING:
        for _ in range(ROUND):
            if not monster.dead:
                _move_at_ease(context, monster)
    elif world.helpless(monster) or compelled.take_go(context, monster):
        return
    elif not pinned(world, monster) and (lurch := moving.stagger(context, monster)):
        moving.step(context, monster, lurch)
    else:
        _hunt(context, monster)


class _Hunter(Struct):
    context: Context
    monster: Monster
    start: Pos

    def act(self) -> bool:
        return monster_actions.act(
            self.context, self.monster, has_moved=self.monster.pos != self.start
        )

    def act_again(self) -> None:
        resolve_requests(self.context)
        if self.monster in self.context.world.hunters and not self.context.state.cut_short:
            self.act()

    def step(self) -> bool:
        return closing_in.step(self.context, self.monster)


def _hunt(context: Context, monster: Monster) -> None:
    world = context.world
    speed, actions = world.speed(monster), world.species(monster).actions
    if monster.keeper and world.homeward_bound and not hunting.nearest_prey(world, monster):
        closing_in.step(context, monster)  # It knows its own mine.
    hunter = _Hunter(context, monster, monster.pos)
    backed_off = speed.steps_before_acting > 0 and _give_ground(context, monster)
    acted = pacing.take_go(hunter, speed, actions, steps_taken=int(backed_off))
    monster.mind.circling &= not acted
    if (
        not (acted or monster.dead or monster.mind.circling)
        and hunting.nearest_prey(world, monster) is None
    ):
        monster.mind.patience -= 1


def _give_ground(context: Context, monster: Monster) -> bool:
    """A skirmisher steps back from a foe who is too near, if it has a shot to follow with."""
    world = context.world
    if world.species(monster).tactic is not Tactic.SKIRMISH:
        return False
    near = [m for m in hunting.prey(world, monster) if distance(m.pos, monster.pos) <= _TOO_NEAR]
    tricks = abilities(world, monster, Occasion.ACTION, [])
    armed = weapons.ranged_weapon(world, monster) or any(
        trick.range > _TOO_NEAR for trick in tricks
    )
    return bool(armed) and walking.retreat(context, monster, near)


def _after_the_prize(world: World, monster: Monster) -> bool:
    pursuing = world.state.groups[monster.group].pursuing
    return pursuing and world.homeward_bound and not world.peaceful(monster)


def _roam(context: Context, monster: Monster) -> None:
    world, mind = context.world, monster.mind
    if _after_the_prize(world, monster):
        mind.goal = mind.home = world.hero.pos
    arrived = mind.goal is None or distance(monster.pos, mind.goal) <= 1
    met = mind.aware and distance(monster.pos, world.hero.pos) <= 4 and world.peaceful(monster)
    if mind.goal and not arrived and not met:
        paths = hunting.paths(world, monster, mind.goal)
        if walking.approach(context, monster, paths) or paths.steps(monster.pos) in _WORTH_A_WAIT:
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
