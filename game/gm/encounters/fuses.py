"""An encounter from its threshold to its end: its fuses, its stakes and its cast (STAKE-1 to 3)."""

from msgspec.structs import replace

from game.engine import events, inventories, moving, powers, terrain_changes
from game.engine.context import Context, what
from game.engine.effects import EffectContext
from game.engine.happenings import Happening
from game.gm import awards, errands
from game.gm.encounters import hunting, morale
from game.packs.definitions import BUSY, Part, RuleTag, Stake
from game.packs.effects import PlaceEffect
from game.packs.occasions import Occasion
from game.packs.powers import Power, Target
from game.rules.npcs import Ruse
from game.rules.time import ROUND
from game.world.creatures import FLEEING, Delay, Monster
from game.world.errands import Errand, Patron
from game.world.floor import FloorItem
from game.world.geometry import Pos, distance
from game.world.sight import pinned
from game.world.stakes import Phase, Staging, Wager, stride
from game.world.world import World

GENTLE_TO = 1
"""Down to this floor, only one of a cast acts in each round."""
_LONGEST = 20
_GIVES_AWAY = (Occasion.HIT, Occasion.SHOVE, Occasion.MAGIC, Occasion.DONE)


def look_in(context: Context) -> None:
    """After each of the hero's steps. The threshold shows all, and a step past it starts it."""
    world, here = context.world, context.world.hero.pos
    for staging in world.floor.stagings:
        room = world.floor.rooms[staging.room]
        if staging.phase is Phase.UNMET and room.with_walls().holds(here):
            staging.phase = Phase.WAITING
            _show(context, staging)
        if staging.phase is Phase.WAITING and room.holds(here):
            light(context, staging)


def _show(context: Context, staging: Staging) -> None:
    world, floor = context.world, context.world.floor
    room = floor.rooms[staging.room]
    floor.learn(room.with_walls().tiles())
    for lying in (lying for lying in floor.items if room.holds(lying.pos)):
        floor.hear_of(lying)
    for monster in (monster for monster in world.monsters if room.holds(monster.pos)):
        monster.mind.met = True
    lengthen(staging, context.state.head_start)
    context.state.head_start = 0
    context.emit(events.EncounterMet(staging.encounter))


def at_hand(world: World) -> Staging | None:
    """The one that is burning, or else one whose room the hero is in or beside."""
    for staging in world.floor.stagings if world.underground and not world.burning else ():
        doors = (distance(world.hero.pos, door) for door in (staging.door, staging.exit))
        near = world.floor.rooms[staging.room].holds(world.hero.pos) or min(doors) <= 2
        if near and staging.phase is not Phase.UNMET:
            return staging
    return world.burning


def light(
    context: Context, staging: Staging, *, unseen: bool = False, quietly: bool = False
) -> None:
    if staging.phase is Phase.UNMET:
        _show(context, staging)
    if earlier := context.world.burning:
        abandon(context, earlier)
    staging.phase, staging.unseen = Phase.BURNING, True
    if not quietly:
        context.emit(events.FusesLit(staging.encounter))
    encounter = context.world.content.encounters[staging.encounter]
    context.occur(Occasion.ENCOUNTER, context.world.hero, about=encounter)
    if not unseen:
        _rouse(context, staging)


def notice(context: Context, staging: Staging) -> None:
    if staging.unseen and staging.phase is Phase.BURNING:
        context.emit(events.Noticed())
        _rouse(context, staging)


def disturb(context: Context, monster: Monster) -> None:
    """One of a cast has been attacked or spoken to. From the threshold, that uses the first go."""
    staging = context.world.staging_of(monster)
    if staging and staging.phase in (Phase.UNMET, Phase.WAITING):
        light(context, staging)
    elif staging:
        notice(context, staging)


def _rouse(context: Context, staging: Staging) -> None:
    world = context.world
    staging.unseen = context.state.groups[staging.group].staged = False
    for monster in world.members(staging.group):
        monster.mind.aware = True
        if monster.part not in BUSY:
            hunting.start_hunt(context, monster, world.hero.pos)
    _take_turns(world, staging)


def _take_turns(world: World, staging: Staging) -> None:
    """One that is readying something acts, or else the nearest, and the rest wait."""
    readying = {intent.owner for intent in world.floor.intents}
    fighters = [m for m in world.members(staging.group) if m.part in (Part.HOLDS, Part.HITS)]
    able = [m for m in fighters if m.mind.delayed in (None, Delay.WAITING)]
    able.sort(key=lambda m: (distance(m.pos, world.hero.pos) > 1, m.part is Part.HOLDS))
    able.sort(key=lambda m: m.id not in readying)
    for monster in able if world.state.depth <= GENTLE_TO else ():
        waits = monster is not able[0]
        monster.mind.delay, monster.mind.delayed = int(waits), Delay.WAITING if waits else None


def lengthen(staging: Staging, goes: int) -> None:
    """A fuse keeps its last go."""
    for wager in staging.wagers:
        if wager.burning:
            wager.goes = min(_LONGEST, max(1, wager.goes + goes))


def burn(context: Context) -> None:
    """The hero's go has ended."""
    world = context.world
    if (staging := world.burning) is None:
        return
    if staging.checked:
        staging.checked = False
        context.emit(events.FusesHeld())
        return
    for wager in (wager for wager in staging.wagers if wager.burning):
        bearer = world.bearer(wager)
        if bearer and bearer.part in BUSY and _is_held_up(world, bearer):
            continue
        _advance(context, staging, wager, bearer)
        wager.goes -= 1
        if not wager.goes:
            errands.settle(context, wager.errand, Occasion.FAILED)


def begin_round(world: World) -> None:
    if (staging := world.burning) and not staging.unseen:
        _take_turns(world, staging)


def _is_held_up(world: World, bearer: Monster) -> bool:
    """A Wound or a shove costs it one go, and whatever holds it fast costs every go."""
    delayed = bool(bearer.mind.delay)
    bearer.mind.delay, bearer.mind.delayed = 0, None
    return delayed or world.helpless(bearer) or (bearer.part is Part.RUNS and pinned(world, bearer))


def _advance(context: Context, staging: Staging, wager: Wager, bearer: Monster | None) -> None:
    """So that the fuse can be counted on the map."""
    world = context.world
    run, burnt = stride(len(wager.route), wager.goes), stride(len(wager.trail), wager.goes)
    passed, wager.route = wager.route[:run], wager.route[run:]
    if bearer and (
        to := next((p for p in reversed(passed) if moving.can_stand(world, bearer, p)), None)
    ):
        moving.put(context, bearer, to)
    if burnt and (terrain := _stake(world, staging, wager).trail_terrain):
        terrain_changes.lay(context, wager.trail[:burnt], terrain)
        world.floor.learn(wager.trail[:burnt])
        del wager.trail[:burnt]


def _stake(world: World, staging: Staging, wager: Wager) -> Stake:
    return world.content.encounters[staging.encounter].stakes[staging.wagers.index(wager)]


def hear(context: Context, happening: Happening) -> None:
    world = context.world
    if not world.underground or happening.depth != world.state.depth or not world.floor.stagings:
        return
    if isinstance(errand := happening.about, Errand) and errand.patron is Patron.ENCOUNTER:
        _settle(context, errand, happening)
    if (staging := at_hand(world)) is None:
        return
    who = happening.who
    if isinstance(who, Monster) and who.group == staging.group:
        _of_the_cast(context, staging, who, happening)
    elif who is world.hero and any(word in _GIVES_AWAY for word in happening.words):
        notice(context, staging)
    if staging.phase is not Phase.OVER and _holds_the_fuses(world, staging, happening):
        if staging.phase is Phase.WAITING:
            light(context, staging)
        staging.checked = True
    if (
        happening.occasion is Occasion.ROUT
        and getattr(happening.other, "group", 0) == staging.group
    ):
        _snatch(context, staging)
    if staging.phase is Phase.BURNING and not any(wager.burning for wager in staging.wagers):
        _finish(context, staging)


def _holds_the_fuses(world: World, staging: Staging, happening: Happening) -> bool:
    """The hero has felled one of the cast, cast a spell, or worked an heirloom."""
    if happening.who is not world.hero:
        return False
    if happening.occasion is Occasion.KILL:
        return isinstance(happening.other, Monster) and happening.other.group == staging.group
    heirloom = happening.item and world.is_heirloom(happening.item)
    return happening.occasion is Occasion.CAST or bool(
        happening.occasion is Occasion.USE and heirloom
    )


def _of_the_cast(
    context: Context, staging: Staging, monster: Monster, happening: Happening
) -> None:
    world = context.world
    if happening.occasion is Occasion.WOUNDED and monster.part in BUSY:
        monster.mind.lose_goes(1, Delay.REELING)
    if happening.occasion is not Occasion.DEFEAT:
        return
    for wager in staging.wagers:
        if wager.bearer != monster.id or wager.errand.outcome or wager.errand.mark == monster.id:
            continue
        # It dropped what it bore, and the fuse is out.
        wager.bearer, wager.goes, wager.pos = None, 0, monster.pos
        if item := monster.item(wager.errand.mark):
            inventories.drop(context, monster, item)
        for lying in (x for x in world.floor.items if x.item.id == wager.errand.mark):
            if monster.dead and RuleTag.FRAGILE in world.gear(lying.item).tags:
                lost = lying.item.value // 2
                context.emit(events.Cracked(context.who(monster), what(lying.item), lost, 0))
                lying.item.value -= lost
            world.floor.hear_of(lying)


def _snatch(context: Context, staging: Staging) -> None:
    """The routed take the best that is within their reach, unless the hero is the nearer to it."""
    world = context.world
    routed = [m for m in world.monsters if m.group == staging.group and m.mind.mood is FLEEING]
    chances = [
        (wager, thief)
        for wager in staging.wagers
        for thief in routed
        if wager.burning and wager.value and wager.bearer is None
        if distance(thief.pos, wager.pos) < min(ROUND + 1, distance(world.hero.pos, wager.pos))
    ]
    if chances:
        wager, thief = max(chances, key=lambda pair: pair[0].value)
        lying = next(x for x in world.floor.items if x.item.id == wager.errand.mark)
        world.floor.forget([lying])
        thief.inventory.append(lying.item)
        context.emit(events.Snatched(context.who(thief), what(lying.item)))
        errands.settle(context, wager.errand, Occasion.FAILED, quietly=True)


def catch(context: Context, staging: Staging, bearer: Monster) -> None:
    """It gives up its work and runs. What it bore is the hero's, or lies at their feet."""
    for wager in (wager for wager in staging.wagers if wager.bearer == bearer.id):
        hand_over(context, wager)
    morale.flee(context, bearer)


def hand_over(context: Context, wager: Wager, cut: int = 0) -> None:
    """Less ``cut`` percent of its worth."""
    world, hero = context.world, context.world.hero
    bearer = world.bearer(wager)
    lying = next((x for x in world.floor.items if x.item.id == wager.errand.mark), None)
    if item := lying.item if lying else bearer.item(wager.errand.mark) if bearer else None:
        world.floor.forget([lying] if lying else [])
        if bearer:
            bearer.remove(item)
        item.value -= item.value * cut // 100
        wager.bearer, wager.goes, wager.pos = None, 0, hero.pos
        world.floor.items.append(lying := FloorItem(hero.pos, item))
        if world.free_slots(hero) >= world.gear(item).slots:
            inventories.pick_up(context, hero, lying)
        else:
            context.emit(events.Dropped(context.who(hero), what(item), forced=True))


def _settle(context: Context, errand: Errand, happening: Happening) -> None:
    world, won = context.world, happening.occasion is Occasion.DONE
    staging, wager = next(
        (x, wager) for x in world.floor.stagings for wager in x.wagers if wager.errand is errand
    )
    stake, bearer = _stake(world, staging, wager), world.bearer(wager)
    at, wager.goes = bearer.pos if bearer else wager.pos, 0
    if won:
        wager.share = happening.item.value / wager.value if happening.item and wager.value else 1
    else:
        _take_away(context, wager, bearer)
    if not happening.detail:
        context.emit(events.StakeSettled(staging.encounter, staging.wagers.index(wager), won))
    if effects := stake.if_won if won else stake.if_lost:
        _work(context, staging, Power(effects=effects, target=Target.SELF), at)


def _work(context: Context, staging: Staging, power: Power, at: Pos) -> None:
    """On the hero, and on the place of the stake."""
    hero = context.world.hero
    worked = EffectContext(context, hero, staging.encounter, hero.pos, by_hazard=True)
    for effect in power.effects:
        powers.land(
            worked,
            replace(power, effects=(effect,)),
            [at if isinstance(effect, PlaceEffect) else hero.pos],
        )


def _take_away(context: Context, wager: Wager, bearer: Monster | None) -> None:
    world = context.world
    world.floor.forget([x for x in world.floor.items if x.item.id == wager.errand.mark])
    if bearer and bearer.part is not Part.WORKS:
        world.floor.monsters.remove(bearer)
        bearer.dead = bearer.beaten = True
    elif bearer and (item := bearer.item(wager.errand.mark)):
        bearer.remove(item)
    fixture = world.map.terrain(wager.pos)
    if wager.errand.met_by is Occasion.FLAG and fixture.use and fixture.becomes:
        world.map.set_terrain(wager.pos, fixture.becomes)


def abandon(context: Context, staging: Staging) -> None:
    """Whatever still burns is lost."""
    for wager in (wager for wager in staging.wagers if wager.burning):
        errands.settle(context, wager.errand, Occasion.FAILED)
    _finish(context, staging)


def _finish(context: Context, staging: Staging) -> None:
    """With nothing left to play for, the cast goes."""
    world = context.world
    staging.phase, staging.unseen, staging.wants = Phase.OVER, False, None
    cast = world.members(staging.group)
    if cast and any(wager.errand.outcome is not Occasion.FAILED for wager in staging.wagers):
        awards.outwit(context, cast, Ruse.TALKED if world.peaceful(cast[0]) else Ruse.ROBBED)
    send_away(context, staging)


def send_away(context: Context, staging: Staging) -> None:
    """They go at once, by ways of their own. Those with a stake to see to stay for that."""
    world = context.world
    busy = {wager.bearer for wager in staging.wagers if wager.burning}
    leaving = [m for m in world.monsters if m.group == staging.group and m.id not in busy]
    if leaving:
        context.emit(events.CastLeft())
    for monster in leaving:
        world.floor.monsters.remove(monster)
        monster.dead = monster.beaten = True
    gone = {monster.id for monster in leaving}
    world.floor.intents = [x for x in world.floor.intents if x.owner not in gone]
