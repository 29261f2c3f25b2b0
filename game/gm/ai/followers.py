"""What hirelings and pets do with their go."""

from game.engine import events, weapons
from game.engine.actions import attacks, casting
from game.engine.context import Context, what
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.places import moving
from game.engine.things import inventories, who_carries
from game.gm.ai import compelled, npc_casting, walking
from game.gm.companions.hanging_back import stands_back
from game.gm.companions.loyalty import shrinks_from
from game.gm.npcs import hunting
from game.rules.time import ROUND
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.lazy_paths import LazyPaths
from game.world.grid.paths import straight_line
from game.world.sight import concealed, sees
from game.world.state.creatures import FLEEING, Delay, Duty, Follower, Monster, Role
from game.world.world import World

LEASH = 4
"""A follower leaves a fight to catch up with a hero who is farther off than this."""


_FOLLOW = Duty.FOLLOW


def keep_up(context: Context, follower: Follower) -> None:
    """One step out of a fight, or two for a straggler."""
    world, hero = context.world, context.world.hero
    if world.traits(follower).helpless or (follower.wounds and _drink(context, follower)):
        return
    if (world.floor.intents or world.floor.passing) and walking.dodge(context, follower, ROUND):
        return
    if follower.duty is not _FOLLOW:
        if follower.duty is Duty.HOLD:
            return
        if mark := _mark(world, follower):
            paths = hunting.paths(world, follower, mark.pos)
            if not _attack(context, follower, [mark]) and not walking.approach(
                context, follower, paths
            ):
                _slip_by(context, follower, paths)
            return
    if world.map.terrain(follower.pos).closes:
        spot = out_of_the_doorway(world, follower)
        if spot and distance(spot, follower.pos) == 1:
            moving.step(context, follower, spot)
            return
    for slack in (1, 3):
        away = distance(follower.pos, hero.pos)
        if away > slack or (away != 1 and not world.map.view_from(hero.pos)[follower.pos]):
            walking.approach(context, follower, hunting.paths(world, follower, hero.pos))


def out_of_the_doorway(world: World, follower: Follower) -> Pos | None:
    """The nearest free tile beside the hero, for one who stands in a doorway beside them."""
    hero = world.hero
    if distance(follower.pos, hero.pos) > 1 or world.rooted(follower):
        return None
    if world.map.terrain(hero.pos).closes:
        return None
    spots = [
        pos
        for pos in neighbours(hero.pos)
        if walking.is_free(world, follower, pos) and not world.map.terrain(pos).closes
    ]
    return min(spots, key=lambda pos: distance(pos, follower.pos), default=None)


def _drink(context: Context, follower: Follower) -> bool:
    """A fighter who was given a tonic takes it unasked, once their Wounds are twice their HD."""
    world = context.world
    if follower.role is not Role.FIGHTER or follower.wounds < 2 * max(1, follower.hd):
        return False
    for item in follower.inventory:
        gear = world.gear(item)
        if gear.use and who_carries.is_healing_draught(gear):
            inventories.use_up(world, follower, item)
            context.emit(events.Used(context.who(follower), what(item)))
            powers.invoke(EffectContext(context, follower, item.kind, follower.pos), gear.use)
            return True
    return False


def _slip_by(context: Context, follower: Follower, paths: LazyPaths) -> None:
    """Past those of the party who fill a passage, to the first free tile beyond."""
    world = context.world
    party = [member.pos for member in world.party]
    beyond = next((pos for pos in paths.whole.route(follower.pos) if pos not in party), None)
    able = world.present(follower) and not world.rooted(follower)
    if able and beyond and walking.is_free(world, follower, beyond):
        moving.step(context, follower, beyond)


def _mark(world: World, follower: Follower) -> Monster | None:
    """The foe that it was told to attack, while that one stands its ground and is not shut away."""
    if follower.duty is not Duty.ATTACK:
        return None
    for monster in world.monsters:
        standing = monster.mind.mood is not FLEEING and not world.group(monster).nerve.surrendered
        if monster.id == follower.mark and standing and _is_open_to(world, follower, monster):
            return monster
    follower.duty, follower.mark = Duty.FOLLOW, None
    return None


def _is_open_to(world: World, follower: Follower, foe: Monster) -> bool:
    if world.in_sanctuary(world.hero.pos):
        return False
    if sees(world, follower, foe.pos):
        return True
    way = hunting.paths(world, follower, foe.pos).whole.route(follower.pos)
    return bool(way) and all(world.map.open[pos] for pos in way)


def _in_touch(world: World, follower: Follower) -> bool:
    return distance(follower.pos, world.hero.pos) == 1 or world.map.in_line(
        world.hero.pos, follower.pos
    )


def take_go(context: Context, follower: Follower) -> None:
    """One round in a fight."""
    world = context.world
    follower.just_shot = False
    if world.helpless(follower) or _drink(context, follower):
        return
    if compelled.take_go(context, follower):
        return
    for steps_left in range(ROUND, 0, -1):
        if not world.present(follower) or context.state.cut_short:
            return
        if not walking.dodge(context, follower, steps_left) and _act(context, follower):
            return


def _act(context: Context, follower: Follower) -> bool:
    """An action, which ends its go and returns True, or else a step."""
    world = context.world
    mark, foes = _mark(world, follower), _foes(world, follower)
    if foes and world.traits(follower).lured:
        farthest = max(foes, key=lambda foe: distance(foe.pos, world.hero.pos))
        walking.approach(context, follower, hunting.paths(world, follower, farthest.pos))
        return False
    if _is_in_flight(world) and follower.duty is Duty.FOLLOW:
        _rejoin(context, follower)
        return False
    if foes and stands_back(world, follower):
        _hang_back(context, follower, foes)
        return False
    if follower.duty is Duty.HOLD:
        _attack(context, follower, foes)
        return True
    if mark:
        foes = [mark]
    elif distance(follower.pos, world.hero.pos) > LEASH or not foes:
        _rejoin(context, follower)
        return False
    elif follower.keeps_out_of_fights:
        _hang_back(context, follower, foes)
        return False
    # Hold the line rather than run out to a foe that is coming anyway.
    waits = (
        not mark and distance(foes[0].pos, world.hero.pos) >= LEASH and _in_touch(world, follower)
    )
    if _attack(context, follower, foes) or waits or _squeeze_past(context, follower, foes[0]):
        return True
    walking.approach(context, follower, hunting.paths(world, follower, foes[0].pos))
    return False


def _is_in_flight(world: World) -> bool:
    fight = world.state.fight
    return bool(fight and fight.running and world.homeward_bound)


def _squeeze_past(context: Context, follower: Follower, foe: Monster) -> bool:
    """A fighter who is stuck behind the hero spends a whole go getting by, if there is room."""
    world, hero = context.world, context.world.hero
    beside_foe = [
        pos
        for pos in neighbours(foe.pos)
        if walking.is_free(world, follower, pos) and world.map.open[pos]
    ]
    stuck = distance(follower.pos, hero.pos) == 1 and not any(
        distance(pos, follower.pos) == 1 for pos in beside_foe
    )
    to = next((pos for pos in beside_foe if distance(pos, hero.pos) == 1), None)
    if to is None or not stuck or world.rooted(follower):
        return False
    moving.step(context, follower, to)
    return True


def _foes(world: World, follower: Follower) -> list[Monster]:
    """Those worth going for: first any alongside, and of those the one nearest the hero."""
    hero = world.hero
    if world.in_sanctuary(hero.pos):
        return []
    foes = [
        foe
        for foe in world.hunters
        if (sees(world, follower, foe.pos) or distance(foe.pos, hero.pos) == 1)
        and not (world.traits(foe).charmed or foe.mind.delayed is Delay.BAITED)
        and (
            distance(foe.pos, follower.pos) == 1
            or not (concealed(world, foe) or shrinks_from(world, follower, foe))
        )
    ]
    return sorted(
        foes, key=lambda foe: (distance(foe.pos, follower.pos) > 1, distance(foe.pos, hero.pos))
    )


def _attack(context: Context, follower: Follower, foes: list[Monster]) -> bool:
    world = context.world
    if world.in_sanctuary(follower.pos):
        return False
    if foes and (cast := npc_casting.choose(world, follower, foes)):
        casting.npc_attempt(context, follower, *cast)
        return True
    for foe in foes if not world.traits(follower).taunts else ():
        away = distance(foe.pos, follower.pos)
        arm = weapons.melee_weapon(world, follower, foe) if away == 1 else None
        if away > 1 and _clear_shot(world, follower, foe):
            arm = weapons.ranged_weapon(world, follower, away)
        if arm:
            attacks.attack(context, follower, foe, arm)
            return True
    return False


def _clear_shot(world: World, follower: Follower, foe: Monster) -> bool:
    """Hirelings hold their fire while one of the party is in the way."""
    between = straight_line(follower.pos, foe.pos, world.map.transparent)[:-1]
    blocked = any(member.pos in between for member in world.party)
    return not blocked and sees(world, follower, foe.pos)


def _rejoin(context: Context, follower: Follower) -> None:
    hero = context.world.hero
    if distance(follower.pos, hero.pos) > 1:
        walking.approach(context, follower, hunting.paths(context.world, follower, hero.pos))


def _hang_back(context: Context, follower: Follower, foes: list[Monster]) -> None:
    hero = context.world.hero
    danger = min(distance(foe.pos, follower.pos) for foe in foes)
    if danger <= 2 and distance(follower.pos, hero.pos) < 3:
        walking.retreat(context, follower, list(foes))
    elif danger > 3:
        _rejoin(context, follower)
