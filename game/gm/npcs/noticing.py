"""Who notices whom: sightings, sounds, waking, and the start of a hunt."""

from collections import Counter
from itertools import islice

from game.engine import events
from game.engine.context import Context
from game.engine.requests import Noise
from game.gm.npcs import hunting, reaction, sneaking
from game.packs.definitions import BUSY, Tactic
from game.packs.occasions import Occasion
from game.rules.gear import SIGHT_RANGE
from game.rules.npcs import Reaction
from game.world.as_known import EARSHOT
from game.world.floor_map import SOUND
from game.world.grid.geometry import Pos, bearing, distance
from game.world.grid.masks import Mask
from game.world.sight import in_sight, sees, suspects
from game.world.state.creatures import ASLEEP, FLEEING, HUNTING, IDLE, ROAMING, Monster
from game.world.world import World

STIR_RANGE = 4
SPRINGS_AT = 2
"""A disguised monster springs at a hero who comes this near."""
_HEARING = 2


def look_around(context: Context) -> None:
    world = context.world
    hero_notices(context)
    here, places = world.hero.pos, [member.pos for member in world.party]
    views: list[Mask] = []
    for monster in list(world.monsters):
        mind = monster.mind
        if monster.part and (monster.part in BUSY or world.group(monster).staged):
            continue  # A cast notices by its own rules.
        if mind.mood is HUNTING:
            hunting.keep_track(context, monster)
        elif mind.masked:
            if _within_hearing(world, monster, SPRINGS_AT):
                spring(context, monster)
        elif mind.mood is not ASLEEP and mind.mood is not FLEEING:
            if distance(monster.pos, here) > SIGHT_RANGE:
                continue
            views = views or list(map(world.map.view_from, places))
            if _in_any(views, monster.pos):
                if not world.helpless(monster):
                    _monster_notices(context, monster)
            elif mind.aware and not world.helpless(monster):
                mind.aware = False


def _in_any(views: list[Mask], pos: Pos) -> bool:
    for view in views:  # noqa: SIM110  (three times as fast as `any`, in the hottest loop)
        if view[pos]:
            return True
    return False


def hero_notices(context: Context) -> None:
    world, hero = context.world, context.world.hero
    in_line, new, unheard = world.map.view_from(hero.pos), [], []
    earshot = 0 if context.state.hurrying else EARSHOT
    for monster in world.monsters:
        mind = monster.mind
        if not mind.met and in_line[monster.pos] and in_sight(world, monster):
            new.append(monster)
        if mind.masked:
            continue
        # A hunter is always heard coming; anything else only from a few steps away.
        if not mind.heard and (mind.mood is HUNTING or distance(monster.pos, hero.pos) <= earshot):
            unheard.append(monster)
    if new:
        _report_sightings(context, new)
    for monster in new:
        monster.mind.met = True
        _mark_heard(context, monster)
        context.occur(Occasion.SIGHT, hero, monster)
    for monster in unheard:
        mind = monster.mind
        if not mind.heard and (mind.mood is HUNTING or _within_earshot(world, monster)):
            _mark_heard(context, monster)
            context.emit(events.Heard(monster.kind, bearing(hero.pos, monster.pos)))


def notice_tells(context: Context) -> None:
    world = context.world
    for monster in suspects(world):
        if not monster.mind.suspected and (tell := world.species(monster).tell):
            monster.mind.suspected = True
            context.emit(events.Suspected(tell, bearing(world.hero.pos, monster.pos)))


def spring(context: Context, monster: Monster) -> None:
    """It drops its disguise, and takes stock of the party."""
    hunting.unmask(context, monster)
    monster.mind.aware = True
    if context.world.group(monster).reaction is None:
        reaction.meet(context, monster)
    if not context.world.peaceful(monster):
        hunting.start_hunt(context, monster, context.world.hero.pos)


def _report_sightings(context: Context, new: list[Monster]) -> None:
    world, rivals = context.world, context.state.rivals
    if rivals and any(monster.group == rivals.group for monster in new):
        if not any(member.mind.met for member in world.members(rivals.group)):
            context.emit(events.RivalsSeen(rivals.company))
        new = [monster for monster in new if monster.group != rivals.group]
    groups_met = {monster.group for monster in world.monsters if monster.mind.met}
    strange = {monster.kind for monster in new if monster.group not in groups_met}
    for (kind, asleep), count in Counter((m.kind, m.mind.mood is ASLEEP) for m in new).items():
        context.emit(events.Sighted(kind, count, asleep, known=kind not in strange))


def _within_earshot(world: World, monster: Monster) -> bool:
    return world.map.paths_to(world.hero.pos, SOUND, hunting.NEARBY).within(
        monster.pos, EARSHOT + 2
    )


def _mark_heard(context: Context, monster: Monster) -> None:
    for member in (monster, *context.world.members(monster.group)):
        member.mind.heard = True


def _monster_notices(context: Context, monster: Monster) -> None:
    """A light is always seen. Without one, the hero rolls to stay unseen and unheard."""
    world, mind = context.world, monster.mind
    visible = (m for m in world.party if sees(world, monster, m.pos) and not world.traits(m).hidden)
    seen = list(islice(visible, 1 if mind.aware else None))
    if not seen and not _within_hearing(world, monster, _HEARING):
        mind.aware = False
        return
    plain = mind.aware or any(sneaking.gives_light(world, member) for member in seen)
    if not (plain or (context.state.fight and seen)) and sneaking.unnoticed(context, monster):
        return
    mind.aware = True
    if world.group(monster).reaction is None:
        reaction.meet(context, monster)
    if world.group(monster).reaction is not Reaction.HOSTILE or mind.mood is FLEEING:
        return
    if prey := hunting.nearest_prey(world, monster):
        if mind.mood is HUNTING or hunting.is_worth_starting(world, monster, prey.pos):
            hunting.start_hunt(context, monster, prey.pos)
    elif not seen and mind.mood is IDLE and not _posted(world, monster):
        mind.mood, mind.goal = ROAMING, world.hero.pos


def _within_hearing(world: World, monster: Monster, reach: int) -> bool:
    hero = world.hero
    near = distance(monster.pos, hero.pos) <= reach and not world.traits(hero).hidden
    return near and not world.in_sanctuary(hero.pos) and world.map.in_line(hero.pos, monster.pos)


def round_passes(context: Context) -> None:
    """Sleepers near the hero may wake, and the unfriendly lose patience."""
    world = context.world
    stirring = {
        monster.group: monster
        for monster in world.monsters
        if monster.mind.mood is ASLEEP
        and not monster.mind.masked
        and _within_hearing(world, monster, STIR_RANGE)
        and not world.traits(monster).lulls
    }
    for monster in stirring.values():
        if not sneaking.unnoticed(context, monster):
            hunting.wake(context, monster)
            monster.mind.aware = True
    reaction.lose_patience(context)


def carry_noise(context: Context, noise: Noise) -> None:
    world = context.world
    walk = world.map.paths_to(noise.pos, SOUND, noise.radius)
    for monster in world.monsters:
        if walk.within(monster.pos, noise.radius):
            hunting.wake(context, monster)
            if noise.alarm and monster.mind.mood is IDLE and not _posted(world, monster):
                monster.mind.mood, monster.mind.goal = ROAMING, noise.pos


def _posted(world: World, monster: Monster) -> bool:
    return (
        bool(monster.part)
        or monster.captive
        or monster.mind.masked
        or world.species(monster).tactic is Tactic.GUARD
    )
