"""Working a power: the tiles that it reaches, the saves against it, and then its effects."""

from collections.abc import Iterable
from itertools import takewhile

from game.engine import blame, events, harm, weapons
from game.engine.attack_setup import body
from game.engine.context import Context
from game.engine.counted_effects import rider, save_edge
from game.engine.effects import handlers
from game.engine.effects.footprints import caught, footprint, marked
from game.engine.effects.handlers import EffectContext
from game.engine.places import flinging, terrain_changes
from game.engine.requests import Impact, StacksFull, Trapped
from game.engine.rolling import roll
from game.packs import effects as kinds
from game.packs.content import Content
from game.packs.definitions import RuleTag
from game.packs.effects import PlaceEffect, Recipient
from game.packs.fields import FIRE
from game.packs.occasions import Occasion
from game.packs.powers import Ability, Power, Shape, Target
from game.rules.odds import save_pushes
from game.world import flags
from game.world.grid.geometry import Pos
from game.world.state.creatures import Creature, Follower, Monster, Npc
from game.world.state.floor import Intent
from game.world.tags import is_immune, passes_over
from game.world.world import World


def harmful(content: Content, power: Power) -> bool:
    """Whether those on whom it falls would take it as an attack."""
    return any(
        effect.is_hostile(content.conditions)
        for effect in power.effects
        if effect.who is Recipient.TARGET
    )


def reaches_out(power: Power) -> bool:
    """Whether it does anything to whoever stands on its tiles, or to the ground under them."""
    return any(
        effect.who is Recipient.TARGET
        and (not isinstance(effect, PlaceEffect) or isinstance(effect, kinds.Alter))
        for effect in power.effects
    )


def would_work(world: World, power: Power, user: Creature, at: Pos, x: int = 0) -> bool:
    """Whether any of its effects has something to act on, as far as can be seen."""
    tiles = footprint(world, power, user.pos, at, x)
    targets = caught(world, power, user, tiles, at)
    for effect in power.effects:
        inward = effect.who is Recipient.SELF
        if inward and power.target in (Target.ITEM, Target.FIXTURE):
            continue
        if isinstance(effect, PlaceEffect):
            works = flags.hold(world, effect.given) and handlers.would_affect_place(
                effect, world, user, at, [user.pos] if inward else tiles
            )
        else:
            # An area may hold something unseen, and refusing would give that away.
            blind = len(tiles) > 1 and not inward
            works = blind or any(
                handlers.would_affect(effect, world, t) for t in ([user] if inward else targets)
            )
        if works:
            return True
    return False


def comes_off(context: Context, user: Creature, ability: Ability) -> bool:
    return ability.chance == 100 or context.die("chance", user)(100) <= ability.chance


def use_ability(context: Context, user: Creature, ability: Ability, target: Creature) -> None:
    at = user.pos if ability.target is Target.SELF else target.pos
    if context.state.ending or not would_work(context.world, ability, user, at):
        return
    action = ability.on is Occasion.ACTION
    if not (action or comes_off(context, user, ability)):
        return
    if isinstance(user, Npc):
        if ability.uses:
            user.used[ability.id] = user.used.get(ability.id, 0) + 1
        if ability.recharge:
            # One more, because the go in which it is used counts down too.
            user.recharging[ability.id] = ability.recharge + 1
    if not ability.windup and (context.perceives(user) or context.perceives(target)):
        context.emit(
            events.AbilityUsed(context.who(user), ability.name, context.who(target), action)
        )
    about = harm.cause_of(target)
    invoke(EffectContext(context, user, harm.cause_of(user), at, about=about), ability)


def trigger_tile(context: Context, creature: Creature, came_from: Pos | None) -> None:
    """Whatever the tile underfoot does. Those who float are above all but fire."""
    world, pos = context.world, creature.pos
    terrain = world.map.terrain(pos)
    if creature.dead or not terrain.enter or (world.traits(creature).floating and not terrain.hot):
        return
    unlit = terrain.by_flame and not weapons.burning(creature)
    harms = [effect for effect in terrain.enter.effects if not isinstance(effect, PlaceEffect)]
    proof = [
        isinstance(x, kinds.Damage) and is_immune(world, creature, x.damage_type) for x in harms
    ]
    native = isinstance(creature, Monster) and bool(proof) and all(proof)
    immune = native or (terrain.hot and is_immune(world, creature, FIRE))
    if unlit or immune or not would_work(world, terrain.enter, creature, pos):
        return
    context.show(creature, events.Trod(context.who(creature), terrain.id))
    setter = creature if terrain.by_flame else blame.for_ground(world, pos)
    if terrain.once:
        terrain_changes.lay(context, [pos], world.region.floor, terrain.resets)
    sprung = EffectContext(
        context, creature, terrain.id, pos, by_hazard=True, setter=setter, came_from=came_from
    )
    for victim in invoke(sprung, terrain.enter):
        if isinstance(victim, Monster) and RuleTag.TRAP in terrain.tags and not victim.dead:
            context.requests.append(Trapped(victim))


def run_into(context: Context, impact: Impact) -> None:
    """Whatever the tile does to one who is flung or charges into it. It is then spent, if solid."""
    world, creature, pos = context.world, impact.creature, impact.pos
    terrain = world.map.terrain(pos)
    above_it = world.traits(creature).floating and not terrain.solid
    if creature.dead or not terrain.impact or above_it:
        return
    if not terrain.solid and not terrain.enter:
        context.show(creature, events.Trod(context.who(creature), terrain.id))
    if (
        terrain.solid
        and terrain.becomes
        and not (terrain.fixtures or terrain.trips or terrain.opens_on)
    ):
        world.map.set_terrain(pos, terrain.becomes)
    struck = EffectContext(context, creature, terrain.id, creature.pos, by_hazard=True)
    struck.setter, struck.came_from = impact.by, impact.came_from
    invoke(struck, terrain.impact)


def invoke(effect_context: EffectContext, power: Power) -> list[Creature]:
    """Returns those on whom it took hold: nobody yet, if it winds up."""
    world, user = effect_context.context.world, effect_context.source
    if power.windup:
        _wind_up(effect_context, power)
        return []
    tiles = footprint(world, power, user.pos, effect_context.at, effect_context.x)
    return land(effect_context, power, tiles)


def work_without_a_map(
    effect_context: EffectContext, parts: Iterable[kinds.Effect], message: str = ""
) -> None:
    """Those of the effects that need no map, on their source."""
    context, hero = effect_context.context, effect_context.source
    if message:
        context.emit(events.Told(context.who(hero), message))
    power = Power(effects=tuple(parts))
    for effect in _one_way(effect_context, power).effects:
        if not effect.facts.on_the_road:
            continue
        if context.state.ending or not flags.hold(context.world, effect.given):
            continue
        if isinstance(effect, PlaceEffect):
            handlers.apply_to_place(effect, effect_context, [])
        else:
            handlers.apply(effect, effect_context, hero)


def overflow(context: Context, full: StacksFull) -> None:
    """A condition that has all its stacks ends, and its ``when_full`` comes."""
    creature, condition = full.creature, context.world.content.conditions[full.condition]
    if condition.id in creature.conditions and not creature.dead:
        harm.end_condition(context, creature, condition.id)
        burst = EffectContext(context, creature, condition.id, creature.pos, by_hazard=True)
        burst.setter = full.by
        invoke(burst, Power(effects=condition.when_full, target=Target.SELF))


def _wind_up(effect_context: EffectContext, power: Power) -> None:
    context, user = effect_context.context, effect_context.source
    world = context.world
    key, name = next((k, n) for k, (n, known) in world.content.windups.items() if known is power)
    intent = Intent(
        power=key,
        owner=user.id,
        kind=user.kind if isinstance(user, Monster) else "",
        cause=effect_context.cause,
        origin=user.pos,
        at=effect_context.at,
        x=effect_context.x,
        by_hazard=effect_context.by_hazard,
        bound=isinstance(power, Ability) and power.on is Occasion.ACTION,
    )
    world.floor.intents.append(intent)
    spared = power.spares and world.allied(user, world.hero)
    at_hero = reaches_out(power) and not spared and world.hero.pos in marked(world, intent)
    if at_hero or context.perceives(user):
        who = context.who(user)
        context.emit(events.Foretold(who, name, power.warning, at_hero, intent.bound))


def land(effect_context: EffectContext, power: Power, tiles: list[Pos]) -> list[Creature]:
    """Returns those on whom it took hold. If it took hold on none, its user gains nothing."""
    context, user = effect_context.context, effect_context.source
    world = context.world
    power = _one_way(effect_context, power)
    if power.message and (context.perceives(user) or world.hero.pos in tiles):
        context.emit(events.Told(context.who(user), power.message))
    if power.shape is Shape.CHARGE:
        in_place = effect_context.origin in (None, user.pos)
        tiles = flinging.charge(context, user, tiles if in_place else [])
        effect_context.origin = None
    needs_own_area = any(
        isinstance(e, PlaceEffect) and e.who is Recipient.SELF for e in power.effects
    )
    around_user = (
        footprint(world, power, user.pos, user.pos, effect_context.x) if needs_own_area else []
    )
    leading = list(takewhile(lambda effect: isinstance(effect, kinds.SetFlag), power.effects))
    work_without_a_map(effect_context, leading)  # So that all which follows can test them.
    personal = [effect for effect in power.effects if not isinstance(effect, PlaceEffect)]
    outward = any(effect.who is Recipient.TARGET for effect in personal)
    targets = caught(world, power, user, tiles, effect_context.at) if outward else []
    victims = [target for target in targets if _reach(effect_context, power, target)]
    effect_context.halved = False
    for effect in power.effects[len(leading) :]:
        inward = effect.who is Recipient.SELF
        if effect_context.context.state.ending:
            break
        if isinstance(effect, PlaceEffect):
            place = around_user if inward else tiles
            if place and flags.hold(world, effect.given):
                handlers.apply_to_place(effect, effect_context, place)
        elif inward and (victims or not targets):
            _apply(effect, effect_context, user)
    return victims


def _one_way(effect_context: EffectContext, power: Power) -> Power:
    """With only the option that was chosen, or else with one that is drawn."""
    if not (options := power.options):
        return power
    die = effect_context.context.die("option", effect_context.source)
    return power.with_option(effect_context.option or options[die(len(options)) - 1])


def _reach(effect_context: EffectContext, power: Power, target: Creature) -> bool:
    context, world, user = (
        effect_context.context,
        effect_context.context.world,
        effect_context.source,
    )
    outward = [
        e for e in power.effects if e.who is Recipient.TARGET and not isinstance(e, PlaceEffect)
    ]
    if target.dead or all(passes_over(world, effect, target) for effect in outward):
        return False
    if harmful(world.content, power):
        blame.hold(context, target, effect_context.culprit)
    if power.magic and world.traits(target).reflects and target is not user:
        context.show(target, events.Reflected(context.who(target)))
        if not (effect_context.by_hazard or world.traits(user).reflects):
            _reach(effect_context, power, user)
        return False
    if power.magic and world.traits(target).spellproof:
        context.show(target, events.Unaffected(context.who(target)))
        return False
    effect_context.halved = saved = _saves(effect_context, power, target)
    for effect in outward:
        if not saved or (power.half and isinstance(effect, kinds.Damage)):
            _apply(effect, effect_context, target)
    return not saved


def _apply(effect: kinds.BaseEffect, effect_context: EffectContext, target: Creature) -> None:
    if not (target.dead or passes_over(effect_context.context.world, effect, target)):
        handlers.apply(effect, effect_context, target)


def _saves(effect_context: EffectContext, power: Power, target: Creature) -> bool:
    """A save is an ordinary roll (ROLL-1), pushed by the standing order (ROLL-5)."""
    if power.save is None:
        return False
    context, world = effect_context.context, effect_context.context.world
    edge = save_edge(world, target, power)
    if danger := rider(world, power, target, effect_context.x):
        shield = weapons.has_shield(world, target, target.held)
        edge = edge.pushed(save_pushes(body(world, target), danger, shield))
    elif target is world.hero:
        edge = edge.pushed(world.hero.order.harmless_pushes(world.free_slots(target)))
    result = roll(context, target, "save", world.score(target, power.save), edge)
    context.show(
        target, events.SaveRolled(context.who(target), power.save, result, result.succeeds)
    )
    return result.succeeds


def end_go(context: Context, creature: Creature) -> None:
    """Conditions act, and they and recharges count down, at the end of a creature's own go."""
    if creature.sources:
        harm.end_lapsed_holds(context, creature)
    traits = context.world.traits(creature)
    for condition in traits.conditions if creature.conditions or traits.each_round else ():
        name = condition.id
        for effect in condition.each_round * (1 + creature.stacks.get(name, 0)):
            _apply(effect, EffectContext(context, creature, name, creature.pos), creature)
        if name in creature.conditions and not (creature.dead or condition.rests):
            creature.conditions[name] -= 1
            if not creature.conditions[name]:
                harm.end_condition(context, creature, name)
    if (type(creature) is Monster or type(creature) is Follower) and creature.recharging:
        creature.recharging = {name: n - 1 for name, n in creature.recharging.items() if n > 1}
