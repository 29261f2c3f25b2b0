"""How a stake is won or lost, and what becomes of the cast (STAKE-2, STAKE-3, STAKE-7)."""

from msgspec.structs import replace

from game.engine import events
from game.engine.context import Context, what
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.happenings import Happening
from game.engine.things import inventories
from game.gm import errands, experience
from game.gm.npcs import hunting, morale
from game.packs.definitions import BUSY, Part, RuleTag, Stake
from game.packs.effects import PlaceEffect
from game.packs.goals import Goal
from game.packs.occasions import Occasion
from game.packs.powers import Power, Target
from game.rules.npcs import Ruse
from game.rules.time import ROUND
from game.world.grid.geometry import Pos, distance
from game.world.state.creatures import FLEEING, Delay, Monster
from game.world.state.encounters import Phase, Staging, Wager
from game.world.state.errands import Errand
from game.world.state.floor import FloorItem
from game.world.world import World


def stake_of(world: World, staging: Staging, wager: Wager) -> Stake:
    return world.content.encounters[staging.encounter].stakes[staging.wagers.index(wager)]


def of_the_cast(context: Context, staging: Staging, monster: Monster, happening: Happening) -> None:
    world = context.world
    if happening.occasion is Occasion.WOUNDED and monster.part in BUSY:
        monster.mind.lose_goes(1, Delay.REELING)
    if happening.occasion is Occasion.DEATH:
        staging.grudges = [grudge for grudge in staging.grudges if grudge.id != monster.id]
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


def snatch(context: Context, staging: Staging) -> None:
    """The routed take the best that is within their reach, unless the hero is the nearer to it."""
    world = context.world
    routed = [m for m in world.monsters if m.group == staging.group and m.mind.mood is FLEEING]
    chances = [
        (wager, thief)
        for wager in staging.wagers
        for thief in routed
        if wager.burning and wager.value and wager.bearer is None
        if distance(thief.pos, wager.pos) < min(ROUND + 1, distance(world.hero.pos, wager.pos))
        if world.map.in_line(thief.pos, wager.pos)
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


def settle(context: Context, errand: Errand, happening: Happening) -> None:
    world, won = context.world, happening.occasion is Occasion.DONE
    staging, wager = next(
        (x, wager) for x in world.floor.stagings for wager in x.wagers if wager.errand is errand
    )
    stake, bearer = stake_of(world, staging, wager), world.bearer(wager)
    at, wager.goes = bearer.pos if bearer else wager.pos, 0
    if won:
        wager.share = happening.item.value / wager.value if happening.item and wager.value else 1.0
        if bearer and errand.goal is Goal.RESCUE:
            morale.flee(context, bearer)
    else:
        _take_away(context, wager, bearer)
    number, tally = staging.wagers.index(wager), context.state.tally
    if not stake.prize:
        tally.stakes, tally.stakes_won = tally.stakes + 1, tally.stakes_won + won
        tally.staked += wager.value
    if not (happening.detail or stake.prize):
        context.emit(events.StakeSettled(staging.encounter, number, won, errand.subject))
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
    finish(context, staging)


def finish(context: Context, staging: Staging) -> None:
    """With nothing left to play for, the cast goes. A keeper and its guards stay."""
    world, group = context.world, context.state.groups[staging.group]
    staging.phase, staging.unseen, group.staged = Phase.OVER, False, False
    context.occur(Occasion.OUTCOME, world.hero, about=world.content.encounters[staging.encounter])
    cast = world.members(staging.group)
    keepers = [monster for monster in cast if monster.keeper or monster.part is Part.KEEPS]
    if keepers and not world.peaceful(cast[0]):
        for monster in cast:
            monster.part = Part.KEEPS if monster in keepers else None
            hunting.start_hunt(context, monster, world.hero.pos)
        return
    staging.wants = None
    if cast and staging.lost < len(staging.wagers):
        experience.outwit(context, cast, Ruse.TALKED if world.peaceful(cast[0]) else Ruse.ROBBED)
    send_away(context, staging)
    staging.grudges = [] if group.nerve.surrendered else staging.grudges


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
