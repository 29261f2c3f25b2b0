"""Who goes when: steps in turn out of a fight, and rounds with initiative in one (FIGHT-1).

Each function returns when the hero can act again, or is dead.
"""

from game.engine import events, mechanisms
from game.engine.actions import attacks
from game.engine.context import Context
from game.engine.effects import intents, powers, triggers, wearing_off_elsewhere
from game.engine.events.queries import harms_the_party
from game.engine.places import moving
from game.engine.things import inventories, light
from game.gm import descriptions, gm_clock, passing_time
from game.gm.ai import followers, monsters
from game.gm.companions import hanging_back
from game.gm.encounters import fuses, way_home
from game.gm.npcs import noticing, truces
from game.gm.requests import resolve_requests
from game.packs.occasions import Occasion
from game.rules.combat import hero_side_first
from game.rules.time import ROUND, STEP, TURN
from game.world.sight import monsters_in_sight, remember, visible_tiles
from game.world.state.creatures import HUNTING, Creature, Duty, Monster
from game.world.state.run import Fight
from game.world.world import World

_MOST_ROUNDS_HELPLESS = 100
"""Far above real use. A pack that keeps the hero helpless for good must not hang the game."""


def after_step(context: Context) -> None:
    """The hero has moved one tile. In a fight that leaves them an action or a second move."""
    fight, waiting, context.walked = context.state.fight, not context.world.burning, True
    resolve_requests(context)
    fuses.look_in(context)
    if context.state.cut_short:
        return
    way_home.pass_by(context)
    if waiting and context.world.burning and not fight:
        pass  # The step over a threshold is no part of the first go.
    elif fight and fight.spare_steps:
        fight.spare_steps -= 1
    elif fight and context.world.traits(context.world.hero).swift and not fight.hastened:
        fight.hastened = True
    elif fight and not fight.stepped and not context.world.traits(context.world.hero).sluggish:
        fight.stepped = True
    else:
        _advance(context, STEP)
        return
    after_arriving(context)


def after_action(context: Context) -> None:
    """The hero has acted, which ends their go."""
    _advance(context, ROUND)


def take_ten_minutes(context: Context) -> bool:
    """Ten minutes of work. False if a fight, a warning or any harm broke it off."""
    world, until = context.world, context.state.clock + TURN
    _advance(context, TURN, return_control=False)
    undisturbed = context.state.clock >= until and not (world.hunters or world.burning)
    if not undisturbed:
        context.emit(events.Interrupted())
    _return_control(context)
    return undisturbed and not context.state.ending


def after_arriving(context: Context) -> None:
    fuses.look_in(context)
    noticing.look_around(context)
    resolve_requests(context)
    _return_control(context)


def refresh_sight(context: Context) -> None:
    """Whatever the command was, the party readies itself and the hero sees how things stand."""
    world = context.world
    if context.events or context.state.fight or not context.walked:
        for member in world.party:
            inventories.drop_overflow(context, member)
            moving.choose_grip(world, member)
    if world.underground:
        mechanisms.trip(context)
        visible = visible_tiles(world)
        descriptions.describe(context, visible)
        noticing.hero_notices(context)
        noticing.notice_tells(context)
        remember(world, visible)
        intents.review(context)
        intents.warn_hero(world)
    context.state.in_sight = [monster.id for monster in monsters_in_sight(world)]


def _end_fight(context: Context) -> None:
    context.state.fight = None
    inventories.renew(context.world)
    for monster in context.world.monsters:
        monster.mind.settle()
    for follower in context.state.followers:
        if follower.duty is Duty.FALL_BACK:
            follower.duty = Duty.FOLLOW
    context.emit(events.FightEnded(marks=bool(context.world.floor.intents)))
    context.occur(Occasion.PEACE, context.world.hero)


def _advance(context: Context, steps: int, *, return_control: bool = True) -> None:
    state, world = context.state, context.world
    resolve_requests(context)
    if state.cut_short:
        return
    fuses.look_in(context)
    noticing.look_around(context)
    state.in_sight = [monster.id for monster in monsters_in_sight(world)]
    fuses.burn(context)
    resolve_requests(context)
    if state.fight:
        _finish_round(context, state.fight, moved=steps == STEP)
        if not state.cut_short and (world.hunters or world.burning):
            _begin_round(context, state.fight)
    else:
        for _ in range(steps):
            told = len(context.events)
            _quiet_step(context)
            disturbed = any(map(_disturbs, context.events[told:]))
            if disturbed or world.hunters or world.burning or state.cut_short:
                break
    if return_control:
        _return_control(context)


def _disturbs(event: events.Event) -> bool:
    return isinstance(event, events.Warned | events.Foretold) or harms_the_party(event)


def _return_control(context: Context) -> None:
    """Start or end the fight as things stand, and play on while the hero is helpless."""
    state, world = context.state, context.world
    for _ in range(_MOST_ROUNDS_HELPLESS):
        if state.cut_short:
            break
        hunted = bool(world.hunters or world.burning)
        if hunted and not state.fight:
            state.fight = Fight()
            _begin_round(context, state.fight)
        elif state.fight and not hunted:
            _end_fight(context)
        elif not world.helpless(world.hero):
            break
        else:
            _advance(context, ROUND, return_control=False)
    if state.ending:
        return
    if not state.fight:
        attacks.count_ammo(context)
        light.keep_lit(context, world.hero)
    for member in [world.hero] if state.fight else world.party:
        member.just_shot = False


def _quiet_step(context: Context) -> None:
    world = context.world
    passing_time.tick(context)
    for follower in list(context.state.followers):
        if world.present(follower):
            followers.keep_up(context, follower)
            resolve_requests(context)
    _land_intents(context, STEP)
    if context.state.cut_short:
        return
    monsters.move_outside_fights(context)
    if context.state.clock % ROUND == 0:
        for creature in (*world.party, *world.monsters):
            powers.end_go(context, creature)
        _round_passes(context)
    noticing.look_around(context)
    resolve_requests(context)


def _begin_round(context: Context, fight: Fight) -> None:
    ours, theirs = context.die("initiative", context.world.hero)(6), context.die("initiative")(6)
    fight.round += 1
    fight.hero_first, fight.stepped, fight.hastened = hero_side_first(ours, theirs), False, False
    fight.spare_steps = 0
    fuses.begin_round(context.world)
    context.emit(events.Initiative(fight.round, ours, theirs, fight.hero_first))
    if fight.round >= gm_clock.LOUD_ROUND and not fight.heard and _blood_is_drawn(context.world):
        fight.heard = True
        context.occur(Occasion.NOISE, context.world.hero)
    if not fight.hero_first:
        _monsters_go(context)


def _blood_is_drawn(world: World) -> bool:
    return any(world.group(hunter).bloodied for hunter in world.hunters)


def _finish_round(context: Context, fight: Fight, *, moved: bool) -> None:
    intents.review(context)
    fight.running = moved
    hanging_back.judge_go(context, fight, moved=moved or fight.stepped)
    _end_go(context, context.world.hero)
    for follower in list(context.state.followers):
        creeping = (staging := context.world.burning) and staging.unseen
        if follower in context.state.followers and not (context.state.cut_short or creeping):
            followers.take_go(context, follower)
            _end_go(context, follower)
    _land_intents(context, ROUND)
    if fight.hero_first:
        _monsters_go(context)
    if not context.state.cut_short:
        for _ in range(ROUND):
            passing_time.tick(context)
        _round_passes(context)
        noticing.look_around(context)
        resolve_requests(context)


def _monsters_go(context: Context) -> None:
    for monster in monsters.in_order(context.world):
        if not monster.dead and not context.state.cut_short:
            monsters.take_go(context, monster)
            _end_go(context, monster)
    if not context.state.cut_short:
        noticing.look_around(context)
        resolve_requests(context)


def _end_go(context: Context, creature: Creature) -> None:
    """In a fight."""
    resolve_requests(context)
    if not isinstance(creature, Monster) or creature.mind.mood is HUNTING:
        context.occur(Occasion.ROUND, creature)
        resolve_requests(context)
    powers.end_go(context, creature)
    resolve_requests(context)


def _land_intents(context: Context, steps: int) -> None:
    """The hero has had so many steps in which to answer them."""
    for intent in context.world.floor.intents:
        if intent.steps is not None:
            intent.steps -= steps
    while context.world.floor.intents and intents.land_next(context):
        resolve_requests(context)


def _round_passes(context: Context) -> None:
    noticing.round_passes(context)
    truces.round_passes(context)
    wearing_off_elsewhere.pass_between_floors(context.world, 1)
    triggers.feel_the_light(context)
