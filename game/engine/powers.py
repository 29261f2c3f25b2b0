"""Working a power: the tiles that it reaches, the saves against it, and then its effects."""

from game.engine import effects, events, harm, terrain_changes, weapons
from game.engine.attack_setup import body
from game.engine.context import Context
from game.engine.effects import EffectContext
from game.engine.requests import Provoked, Trapped
from game.engine.riders import rider, save_edge
from game.engine.rolling import roll
from game.packs import effects as kinds
from game.packs.content import Content
from game.packs.definitions import RuleTag
from game.packs.effects import PlaceEffect, Recipient
from game.packs.powers import Ability, Power, Shape, Target, Trigger
from game.rules.odds import save_pushes
from game.world.creatures import Creature, Follower, Monster, Npc
from game.world.geometry import Pos, distance
from game.world.masks import tiles_of
from game.world.paths import straight_line
from game.world.world import World

_WIDEST = 10


def footprint(world: World, power: Power, origin: Pos, at: Pos, x: int = 0) -> list[Pos]:
    """The tiles that a power reaches when it is worked from ``origin`` and aimed ``at`` a tile."""
    floor_map = world.map
    if power.shape is Shape.BURST or origin == at:
        radius = min(_WIDEST, power.area.highest + power.area.x * x)
        if radius <= 0:
            return [at]
        return sorted(tiles_of(floor_map.view_from(at, radius)), key=lambda pos: distance(pos, at))
    stretch = -(-power.range // distance(origin, at))
    far = (origin[0] + (at[0] - origin[0]) * stretch, origin[1] + (at[1] - origin[1]) * stretch)
    tiles = []
    for column, row in straight_line(origin, far, floor_map.transparent)[: power.range]:
        if not floor_map.inside((column, row)):
            break
        tiles.append((column, row))
        if power.shape is Shape.LINE and not floor_map.transparent[column, row]:
            break
    # Sight is more generous than a drawn line, and what is aimed at is always reached.
    return tiles if at in tiles else [*tiles, at]


def caught(world: World, power: Power, user: Creature, tiles: list[Pos]) -> list[Creature]:
    """Nothing reaches into a sanctuary from outside."""
    return [
        creature
        for pos in tiles
        if (creature := world.creature_at(pos))
        and not (power.spares and world.allied(user, creature))
        and (not world.in_sanctuary(pos) or world.in_sanctuary(user.pos))
    ]


def harmful(content: Content, power: Power) -> bool:
    """Whether those on whom it falls would take it as an attack."""
    return any(
        effect.is_hostile(content.conditions)
        for effect in power.effects
        if effect.who is Recipient.TARGET
    )


def would_work(world: World, power: Power, user: Creature, at: Pos, x: int = 0) -> bool:
    """Whether any of its effects has something to act on, as far as can be seen."""
    tiles = footprint(world, power, user.pos, at, x)
    targets = caught(world, power, user, tiles)
    for effect in power.effects:
        inward = effect.who is Recipient.SELF
        if isinstance(effect, PlaceEffect):
            works = effects.would_affect_place(
                effect, world, user, at, [user.pos] if inward else tiles
            )
        else:
            # An area may hold something unseen, and refusing would give that away.
            blind = len(tiles) > 1 and not inward
            works = blind or any(
                effects.would_affect(effect, world, t) for t in ([user] if inward else targets)
            )
        if works:
            return True
    return False


def use_ability(context: Context, user: Creature, ability: Ability, target: Creature) -> None:
    at = user.pos if ability.target is Target.SELF else target.pos
    if context.state.ending or not would_work(context.world, ability, user, at):
        return
    if isinstance(user, Npc):
        if ability.uses:
            user.used[ability.id] = user.used.get(ability.id, 0) + 1
        if ability.recharge:
            # One more, because the go in which it is used counts down too.
            user.recharging[ability.id] = ability.recharge + 1
    action = ability.on is Trigger.ACTION
    if context.perceives(user) or context.perceives(target):
        context.emit(
            events.AbilityUsed(context.who(user), ability.name, context.who(target), action)
        )
    invoke(EffectContext(context, user, harm.cause_of(user), at), ability)


def trigger_tile(context: Context, creature: Creature) -> None:
    """Whatever the tile underfoot does. Those who float are above all but fire."""
    world, pos = context.world, creature.pos
    terrain = world.map.terrain(pos)
    if creature.dead or not terrain.enter or (world.traits(creature).floating and not terrain.hot):
        return
    unlit = terrain.by_flame and not weapons.burning(creature)
    immune = terrain.hot and world.traits(creature).fireproof
    if unlit or immune or not would_work(world, terrain.enter, creature, pos):
        return
    context.show(creature, events.Trod(context.who(creature), terrain.id))
    if terrain.hot and isinstance(creature, Monster):
        context.requests.append(Provoked(creature, world.hero))  # There is only one suspect.
    if terrain.once:
        terrain_changes.lay(context, [pos], world.region.floor)
    for victim in invoke(
        EffectContext(context, creature, terrain.id, pos, by_hazard=True), terrain.enter
    ):
        if isinstance(victim, Monster) and RuleTag.TRAP in terrain.tags and not victim.dead:
            context.requests.append(Trapped(victim))


def invoke(effect_context: EffectContext, power: Power) -> list[Creature]:
    """Returns those on whom it took hold. If it took hold on none, its user gains nothing."""
    world, user = effect_context.context.world, effect_context.source
    tiles = footprint(world, power, user.pos, effect_context.at, effect_context.x)
    needs_own_area = any(
        isinstance(e, PlaceEffect) and e.who is Recipient.SELF for e in power.effects
    )
    around_user = (
        footprint(world, power, user.pos, user.pos, effect_context.x) if needs_own_area else []
    )
    personal = [effect for effect in power.effects if not isinstance(effect, PlaceEffect)]
    outward = any(effect.who is Recipient.TARGET for effect in personal)
    targets = caught(world, power, user, tiles) if outward else []
    victims = [target for target in targets if _reach(effect_context, power, target)]
    effect_context.halved = False
    for effect in power.effects:
        inward = effect.who is Recipient.SELF
        if effect_context.context.state.ending:
            break
        if isinstance(effect, PlaceEffect):
            effects.apply_to_place(effect, effect_context, around_user if inward else tiles)
        elif inward and not user.dead and (victims or not targets):
            effects.apply(effect, effect_context, user)
    return victims


def _reach(effect_context: EffectContext, power: Power, target: Creature) -> bool:
    context, world, user = (
        effect_context.context,
        effect_context.context.world,
        effect_context.source,
    )
    if target.dead:
        return False
    by_the_party = not isinstance(user, Monster) and not effect_context.by_hazard
    if by_the_party and isinstance(target, Monster) and harmful(world.content, power):
        context.requests.append(Provoked(target, user))
    if power.magic and world.traits(target).spellproof:
        context.show(target, events.Unaffected(context.who(target)))
        return False
    effect_context.halved = saved = _saves(effect_context, power, target)
    for effect in power.effects:
        warded = saved and not (power.half and isinstance(effect, kinds.Damage))
        outward = effect.who is Recipient.TARGET and not isinstance(effect, PlaceEffect)
        if outward and not warded and not target.dead:
            effects.apply(effect, effect_context, target)
    return not saved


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
    result = roll(context, target, "save", target.score(power.save), edge)
    context.show(
        target, events.SaveRolled(context.who(target), power.save, result, result.succeeds)
    )
    return result.succeeds


def end_go(context: Context, creature: Creature) -> None:
    """Conditions act, and they and recharges count down, at the end of a creature's own go."""
    traits = context.world.traits(creature)
    for condition in traits.conditions if creature.conditions or traits.each_round else ():
        name = condition.id
        for effect in condition.each_round:
            if not creature.dead:
                effects.apply(
                    effect, EffectContext(context, creature, name, creature.pos), creature
                )
        if name in creature.conditions and not creature.dead:
            creature.conditions[name] -= 1
            if not creature.conditions[name]:
                harm.end_condition(context, creature, name)
    if (type(creature) is Monster or type(creature) is Follower) and creature.recharging:
        creature.recharging = {name: n - 1 for name, n in creature.recharging.items() if n > 1}
