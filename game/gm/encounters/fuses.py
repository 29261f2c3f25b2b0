"""An encounter from its threshold to its end: its fuses, and when its cast acts (STAKE-1 to 3)."""

from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.engine.places import moving, terrain_changes
from game.gm import errands
from game.gm.encounters import outcomes
from game.gm.npcs import hunting
from game.packs.definitions import BUSY, FIGHTERS, Part
from game.packs.occasions import Occasion
from game.world.grid.geometry import distance
from game.world.runner_routes import runners_route
from game.world.sight import pinned
from game.world.state.creatures import Delay, Monster
from game.world.state.encounters import UNMET, WAITING, Phase, Staging, Wager, stride
from game.world.state.errands import Errand, Patron
from game.world.world import World

GENTLE_TO = 1
"""Down to this floor, only one of a cast acts in each round."""
NOTICE_LOSES = 1
_LONGEST = 20
_GIVES_AWAY = (Occasion.HIT, Occasion.SHOVE, Occasion.MAGIC, Occasion.DONE)


def look_in(context: Context) -> None:
    """After each of the hero's steps. The threshold shows all, and a step past it starts it."""
    world, here = context.world, context.world.hero.pos
    for staging in world.floor.stagings:
        room = world.floor.rooms[staging.room]
        if staging.phase is UNMET and room.holds_with_walls(here):
            staging.phase = WAITING
            _show(context, staging)
        if staging.phase is WAITING and room.holds(here):
            begin(context, staging)


def _show(context: Context, staging: Staging) -> None:
    world, floor = context.world, context.world.floor
    room = floor.rooms[staging.room]
    floor.learn(room.with_walls().tiles())
    for lying in (lying for lying in floor.items if room.holds(lying.pos)):
        floor.hear_of(lying)
    for monster in (monster for monster in world.monsters if room.holds(monster.pos)):
        monster.mind.met = True
        context.occur(Occasion.SIGHT, world.hero, monster)
    lengthen(staging, context.state.head_start)
    context.state.head_start = 0
    context.emit(events.EncounterMet(staging.encounter))
    for keeper in (x for x in world.members(staging.group) if x.part is Part.KEEPS):
        if staging.wants:
            context.emit(events.Greeted(events.Who(keeper.id, keeper.kind), keeper.kind))


def at_hand(world: World) -> Staging | None:
    """The one that is burning, or else one whose room the hero is in or beside."""
    if (burning := world.burning) or not world.underground:
        return burning
    here, floor = world.hero.pos, world.floor
    for staging in floor.stagings:
        if staging.phase is not UNMET and (
            floor.rooms[staging.room].holds(here)
            or distance(here, staging.door) <= 2
            or distance(here, staging.exit) <= 2
        ):
            return staging
    return None


def begin(
    context: Context, staging: Staging, *, unseen: bool = False, quietly: bool = False
) -> None:
    if staging.phase is Phase.UNMET:
        _show(context, staging)
    if earlier := context.world.burning:
        outcomes.abandon(context, earlier)
    staging.phase, staging.unseen = Phase.BURNING, True  # Until the cast is roused, below.
    if not quietly:
        context.emit(events.FusesLit(staging.encounter))
    encounter = context.world.content.encounters[staging.encounter]
    context.occur(Occasion.ENCOUNTER, context.world.hero, about=encounter)
    if not unseen:
        _rouse(context, staging)


def notice(context: Context, staging: Staging) -> None:
    if staging.unseen and staging.phase is Phase.BURNING:
        context.emit(events.Noticed())
        lengthen(staging, -NOTICE_LOSES)
        _rouse(context, staging)


def disturb(context: Context, monster: Monster) -> None:
    """One of a cast has been attacked or spoken to. From the threshold, that uses the first go."""
    staging = context.world.staging_of(monster)
    if staging and staging.phase in (Phase.UNMET, Phase.WAITING):
        begin(context, staging)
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
    """On the gentle floors only one of a cast acts: one that is readying, or else the nearest."""
    if world.state.depth > GENTLE_TO:
        return
    readying = {intent.owner for intent in world.floor.intents}
    fighters = [m for m in world.members(staging.group) if m.part in FIGHTERS]
    able = [m for m in fighters if m.mind.delayed in (None, Delay.WAITING)]
    able.sort(key=lambda m: (distance(m.pos, world.hero.pos) > 1, m.part is Part.HOLDS))
    able.sort(key=lambda m: m.id not in readying)
    for monster in able:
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
    if staging.paused:
        staging.paused = False
        context.emit(events.FusesHeld())
        return
    for wager in (wager for wager in staging.wagers if wager.burning):
        bearer = world.bearer(wager)
        if bearer and bearer.part in BUSY and _loses_its_go(world, bearer):
            continue
        _advance(context, staging, wager, bearer)
        wager.goes -= 1
        if not wager.goes:
            errands.settle(context, wager.errand, Occasion.FAILED)


def begin_round(world: World) -> None:
    if (staging := world.burning) and not staging.unseen:
        _take_turns(world, staging)


def _loses_its_go(world: World, bearer: Monster) -> bool:
    """A Wound or a shove costs it one go, and whatever holds or sways it costs every go."""
    delayed = bool(bearer.mind.delay)
    bearer.mind.delay, bearer.mind.delayed = 0, None
    distracted = (traits := world.traits(bearer)).charmed or traits.afraid or traits.helpless
    return delayed or distracted or (bearer.part is Part.RUNS and pinned(world, bearer))


def _advance(context: Context, staging: Staging, wager: Wager, bearer: Monster | None) -> None:
    """So that the fuse can be counted on the map."""
    world = context.world
    if bearer and wager.route and distance(bearer.pos, wager.route[0]) > 1:
        wager.route = runners_route(world.content, world.floor, bearer.pos, wager.route[-1])
    run, burnt = stride(len(wager.route), wager.goes), stride(len(wager.trail), wager.goes)
    passed, wager.route = wager.route[:run], wager.route[run:]
    if bearer and (
        to := next((p for p in reversed(passed) if moving.can_stand(world, bearer, p)), None)
    ):
        moving.put(context, bearer, to)
    if burnt and (terrain := outcomes.stake_of(world, staging, wager).trail_terrain):
        terrain_changes.lay(context, wager.trail[:burnt], terrain)
        world.floor.learn(wager.trail[:burnt])
        del wager.trail[:burnt]


def hear(context: Context, happening: Happening) -> None:
    world = context.world
    if not world.underground or happening.depth != world.state.depth or not world.floor.stagings:
        return
    if isinstance(errand := happening.about, Errand) and errand.patron is Patron.ENCOUNTER:
        outcomes.settle(context, errand, happening)
    if (staging := at_hand(world)) is None:
        return
    who = happening.who
    if isinstance(who, Monster) and who.group == staging.group:
        outcomes.of_the_cast(context, staging, who, happening)
    elif who is world.hero and any(word in _GIVES_AWAY for word in happening.words):
        notice(context, staging)
    if staging.phase in (Phase.WAITING, Phase.BURNING) and _holds_the_fuses(
        world, staging, happening
    ):
        if staging.phase is Phase.WAITING:
            begin(context, staging)
        staging.paused = True
    if (
        happening.occasion is Occasion.ROUT
        and getattr(happening.other, "group", 0) == staging.group
    ):
        outcomes.snatch(context, staging)
    if staging.phase is Phase.BURNING and not any(wager.burning for wager in staging.wagers):
        outcomes.finish(context, staging)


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
