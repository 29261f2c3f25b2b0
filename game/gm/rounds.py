"""Who goes when: steps in turn out of a fight, and rounds with initiative in one (FIGHT-1).

Each function returns when the hero can act again, or is dead.
"""

from game.engine import attacks, carrying, events, light, mechanisms, moving, powers
from game.engine.scene import Scene
from game.gm import clock, followers, monsters, notice, scenery
from game.gm.settle import settle
from game.rules.combat import hero_side_first
from game.rules.time import ROUND, STEP, TURN
from game.world.sight import monsters_in_sight, remember, visible_tiles
from game.world.state import Fight
from game.world.things import Duty

_MOST_ROUNDS_HELPLESS = 100
"""Far above real use. A pack that keeps the hero helpless for good must not hang the game."""


def after_step(scene: Scene) -> None:
    """The hero has moved one tile. In a fight that leaves them an action or a second move."""
    fight = scene.state.fight
    settle(scene)
    if scene.state.falling or scene.state.ending:
        return
    if fight and scene.world.traits(scene.world.hero).swift and not fight.hastened:
        fight.hastened = True
    elif fight and not fight.stepped and not scene.world.traits(scene.world.hero).sluggish:
        fight.stepped = True
    else:
        _carry_on(scene, STEP)
        return
    after_arriving(scene)


def after_action(scene: Scene) -> None:
    """The hero has acted, which ends their go."""
    _carry_on(scene, ROUND)


def take_a_turn(scene: Scene) -> bool:
    """Ten minutes of work. False if a fight or a warning broke it off."""
    until = scene.state.clock + TURN
    _carry_on(scene, TURN, hand_back=False)
    undisturbed = scene.state.clock >= until and not scene.world.hunters
    if not undisturbed:
        scene.emit(events.Interrupted())
    _hand_back(scene)
    return undisturbed and not scene.state.ending


def after_arriving(scene: Scene) -> None:
    notice.look_around(scene)
    settle(scene)
    _hand_back(scene)


def take_in(scene: Scene) -> None:
    """Whatever the command was, the party readies itself and the hero sees how things stand."""
    world = scene.world
    for member in world.party:
        carrying.shed(scene, member)
        moving.settle_hands(world, member)
    if world.underground:
        mechanisms.trip(scene)
        visible = visible_tiles(world)
        scenery.describe(scene, visible)
        notice.hero_notices(scene)
        remember(world, visible)
    scene.state.in_sight = [monster.id for monster in monsters_in_sight(world)]


def end_fight(scene: Scene) -> None:
    scene.state.fight = None
    for follower in scene.state.followers:
        if follower.duty is Duty.FALL_BACK:
            follower.duty = Duty.FOLLOW
    scene.emit(events.FightEnded())


def _carry_on(scene: Scene, steps: int, *, hand_back: bool = True) -> None:
    state, world = scene.state, scene.world
    settle(scene)
    if state.ending or state.falling:
        return
    notice.look_around(scene)
    state.in_sight = [monster.id for monster in monsters_in_sight(world)]
    if state.fight:
        _finish_round(scene, state.fight)
        if not state.ending and world.hunters:
            _begin_round(scene, state.fight)
    else:
        for _ in range(steps):
            _quiet_step(scene)
            if world.hunters or scene.has(events.Warned) or state.ending or state.falling:
                break
    if hand_back:
        _hand_back(scene)


def _hand_back(scene: Scene) -> None:
    """Start or end the fight as things stand, and play on while the hero is helpless."""
    state, world = scene.state, scene.world
    for _ in range(_MOST_ROUNDS_HELPLESS):
        if state.ending or state.falling:
            break
        hunted = bool(world.hunters)
        if hunted and not state.fight:
            state.fight = Fight()
            _begin_round(scene, state.fight)
        elif state.fight and not hunted:
            end_fight(scene)
        elif not world.helpless(world.hero):
            break
        else:
            _carry_on(scene, ROUND, hand_back=False)
    if state.ending:
        return
    if not state.fight:
        attacks.count_ammo(scene)
        light.keep_lit(scene, world.hero)
    for member in [world.hero] if state.fight else world.party:
        member.just_shot = False


def _quiet_step(scene: Scene) -> None:
    world = scene.world
    clock.tick(scene)
    for follower in list(scene.state.followers):
        if world.present(follower):
            followers.keep_up(scene, follower)
            settle(scene)
    monsters.amble(scene)
    if scene.state.clock % ROUND == 0:
        for creature in (*world.party, *world.monsters):
            powers.end_go(scene, creature)
        notice.round_passes(scene)
    notice.look_around(scene)
    settle(scene)


def _begin_round(scene: Scene, fight: Fight) -> None:
    ours, theirs = scene.die("initiative", scene.world.hero)(6), scene.die("initiative")(6)
    fight.round += 1
    fight.hero_first, fight.stepped, fight.hastened = hero_side_first(ours, theirs), False, False
    scene.emit(events.Initiative(fight.round, ours, theirs, fight.hero_first))
    if not fight.hero_first:
        _monsters_go(scene)


def _finish_round(scene: Scene, fight: Fight) -> None:
    powers.end_go(scene, scene.world.hero)
    for follower in list(scene.state.followers):
        if follower in scene.state.followers and not scene.state.ending:
            followers.take_go(scene, follower)
            powers.end_go(scene, follower)
            settle(scene)
    if fight.hero_first:
        _monsters_go(scene)
    if not scene.state.ending:
        for _ in range(ROUND):
            clock.tick(scene)
        notice.round_passes(scene)
        notice.look_around(scene)
        settle(scene)


def _monsters_go(scene: Scene) -> None:
    for monster in monsters.in_order(scene.world):
        if not monster.dead and not scene.state.ending:
            monsters.take_go(scene, monster)
            powers.end_go(scene, monster)
            settle(scene)
    if not scene.state.ending:
        notice.look_around(scene)
        settle(scene)
