"""Carrying out the effects of ``packs.effects``: one handler for each."""

from functools import singledispatch

from msgspec import Struct

from game.engine import blame, events, flags, harm, shapeshifting, weapons
from game.engine.context import Context, what
from game.engine.places import flinging, moving, revealing, terrain_changes
from game.engine.requests import (
    Frightened,
    Getaway,
    Noise,
    StacksFull,
    StandingChange,
    Summons,
    Swayed,
    Trapped,
)
from game.engine.things import floor_items, inventories, light
from game.packs import effects
from game.packs.definitions import Condition, Move, Nature
from game.packs.occasions import Occasion
from game.rules.combat import MOST_BLOWS
from game.rules.dice import Dice
from game.world import fixtures, make
from game.world.grid.geometry import Direction, Pos, bearing
from game.world.grid.paths import nearest_first
from game.world.state.creatures import ASLEEP, FLEEING, Creature, Hero, Monster, Npc
from game.world.tags import damage_to, is_immune, passes_over, shrugs_off
from game.world.world import World


class EffectContext(Struct):
    """A power that is being worked."""

    context: Context
    source: Creature
    cause: str
    """The id to blame for a death."""
    at: Pos
    """The tile that it is aimed at."""
    x: int = 0
    """A spell's X."""
    halved: bool = False
    """Whether the present target has saved for half."""
    by_hazard: bool = False
    """Whether ``source`` is only whoever set it off."""
    origin: Pos | None = None
    """Where it comes from, if not from its source: a fixture, or where it was wound up."""

    setter: Creature | None = None
    """For a hazard: whoever laid it, lit it or flung somebody into it."""

    came_from: Pos | None = None
    """For a hazard: where ``source`` was before it set it off."""

    about: str = ""
    """The kind of monster that its occasion concerned, if any."""
    move: Move | None = None
    """The move that it is of, if any."""
    option: str = ""
    """The one that the hero chose, if any."""

    @property
    def culprit(self) -> Creature | None:
        return self.setter if self.by_hazard else self.source

    def roll(self, dice: Dice) -> int:
        return dice.roll(self.context.die("effect", self.source), self.x)


def would_affect(effect: effects.BaseEffect, world: World, target: Creature) -> bool:
    """Whether an effect would do anything to its target."""
    if target.dead or passes_over(world, effect, target):
        return False
    if not effect.facts.may_do_nothing:
        return True
    match effect:
        case effects.Heal():
            return target.wounds > 0
        case effects.Inflict(condition=condition):
            return _has_room_for(world, target, condition)
        case effects.Become():
            return isinstance(target, Monster) and target.kind != effect.monster
        case effects.Soothe():
            return isinstance(target, Hero) and target.stress > 0
        case effects.Ready(spell=spell):
            return isinstance(target, Hero) and spell in target.spells and not target.readied
        case effects.Teach(spell=spell):
            return isinstance(target, Hero) and spell not in target.spells
        case effects.Cure():
            return bool(_curable(effect, world, target)) or _drained(effect, target)
    return _would_affect_things(effect, world, target)


def _would_affect_things(effect: effects.BaseEffect, world: World, target: Creature) -> bool:
    match effect:
        case effects.Corrode():
            return world.armor(target) > 0
        case effects.MendGear():
            dented = world.armor(target) < world.full_armor(target)
            return dented or any(item.worn for item in target.inventory)
        case effects.Douse():
            return weapons.burning(target) is not None
        case effects.Renew():
            return any(
                item.used and world.gear(item).counts_by_the_fight for item in target.inventory
            )
        case effects.Uncurse():
            return any(world.gear(item).cursed for item in target.inventory)
        case effects.Identify():
            return any(item.secret for item in target.inventory)
    raise NotImplementedError(type(effect))


def would_affect_place(
    effect: effects.PlaceEffect, world: World, user: Creature, at: Pos, tiles: list[Pos]
) -> bool:
    """Whether an effect that is aimed ``at`` a tile, and reaches these, would do anything."""
    if not effect.facts.may_do_nothing:
        return True
    match effect:
        case effects.Alter():
            return bool(terrain_changes.alterable(world, effect, tiles))
        case effects.Destroy():
            return bool(floor_items.expendable(world, tiles))
        case effects.Fetch():
            return user is world.hero and bool(floor_items.portable(world, tiles))
        case effects.WorkFixture():
            return user is world.hero and any(fixtures.plain_action(world, x) for x in tiles)
        case effects.Blink():
            return moving.can_stand(world, user, at)
    raise NotImplementedError(type(effect))


@singledispatch
def apply(effect: effects.BaseEffect, effect_context: EffectContext, target: Creature) -> None:
    raise NotImplementedError(type(effect))


@singledispatch
def apply_to_place(
    effect: effects.PlaceEffect, effect_context: EffectContext, tiles: list[Pos]
) -> None:
    raise NotImplementedError(type(effect))


@apply.register
def _damage(effect: effects.Damage, effect_context: EffectContext, target: Creature) -> None:
    context, damage_type = effect_context.context, effect.damage_type
    if is_immune(context.world, target, damage_type):
        context.show(target, events.Unaffected(context.who(target)))
        return
    by = (
        None
        if effect_context.by_hazard or target is effect_context.source
        else effect_context.source
    )
    for _ in range(min(MOST_BLOWS, effect_context.roll(effect.times))):
        amount = damage_to(context.world, target, effect_context.roll(effect.amount), damage_type)
        harm.hurt(
            context,
            target,
            amount // 2 if effect_context.halved else amount,
            effect_context.cause,
            direct=effect.direct,
            by=by,
            damage_type=damage_type,
        )


@apply.register
def _heal(effect: effects.Heal, effect_context: EffectContext, target: Creature) -> None:
    amount = min(target.wounds, effect_context.roll(effect.amount))
    target.wounds -= amount
    if amount:
        effect_context.context.show(
            target, events.Healed(effect_context.context.who(target), amount)
        )
        effect_context.context.occur(Occasion.HEALED, target, effect_context.culprit)


def _has_room_for(world: World, target: Creature, name: str) -> bool:
    """A condition is never renewed once it is whole, so that nobody is held helpless for good."""
    layers = (name in target.conditions) + target.stacks.get(name, 0)
    return layers < world.content.conditions[name].stacks


@apply.register
def _inflict(effect: effects.Inflict, effect_context: EffectContext, target: Creature) -> None:
    context, name = effect_context.context, effect.condition
    world, condition = context.world, context.world.content.conditions[name]
    compels = condition.charmed or condition.afraid
    transformed = condition.shape and target is not effect_context.source
    named = isinstance(target, Monster) and world.species(target).is_named
    if shrugs_off(world, target, condition) or (named and (compels or transformed)):
        context.show(target, events.Unaffected(context.who(target)))
        return
    hated = world.creature_at(effect_context.at) if condition.aimed and condition.berserk else None
    if target is hated or not _has_room_for(world, target, name):
        return
    if name in target.conditions:
        target.stacks[name] = target.stacks.get(name, 0) + 1
    rounds = condition.rests or max(1, effect_context.roll(effect.rounds))
    # The go that is under way counts down too, and must not be one of the user's own rounds.
    own_go = target is effect_context.source and not effect_context.by_hazard
    target.conditions[name] = rounds + bool(own_go and context.state.fight and not condition.rests)
    _note_source(effect_context, target, condition)
    context.show(target, events.Afflicted(context.who(target), name, rounds))
    shapeshifting.follow_conditions(world, target)
    if condition.when_full and not _has_room_for(world, target, name):
        context.requests.append(StacksFull(target, name, effect_context.culprit))
    if condition.lulls and isinstance(target, Monster) and target.mind.mood is not FLEEING:
        target.mind.mood, target.mind.aware = ASLEEP, False
    inventories.drop_overflow(context, target)


def _note_source(effect_context: EffectContext, target: Creature, condition: Condition) -> None:
    """Whom or what a condition is about, if its rule needs to know."""
    about: Creature | None = effect_context.source
    if condition.aimed:
        target.aims[condition.id] = effect_context.at
    if condition.aimed and condition.berserk:
        about = effect_context.context.world.creature_at(effect_context.at)
    needed = condition.charmed or condition.afraid or condition.held or condition.aimed
    if needed and about and about is not target:
        target.sources[condition.id] = about.id


def _curable(effect: effects.Cure, world: World, target: Creature) -> list[str]:
    if effect.conditions:
        return [name for name in target.conditions if name in effect.conditions]
    return [name for name in target.conditions if world.content.conditions[name].harmful]


def _drained(effect: effects.Cure, target: Creature) -> bool:
    return not effect.conditions and isinstance(target, Hero | Npc) and bool(target.drained)


@apply.register
def _cure(effect: effects.Cure, effect_context: EffectContext, target: Creature) -> None:
    context = effect_context.context
    for name in _curable(effect, context.world, target):
        harm.end_condition(context, target, name)
    if _drained(effect, target):
        context.show(target, events.Restored(context.who(target)))
        if isinstance(target, Hero):
            target.drained = {}
        elif isinstance(target, Npc):
            target.drained = 0


@apply.register
def _drain(effect: effects.Drain, effect_context: EffectContext, target: Creature) -> None:
    context = effect_context.context
    if isinstance(target, Hero):
        target.drained[effect.attribute] = target.drained.get(effect.attribute, 0) + effect.amount
    elif isinstance(target, Npc):
        target.drained += effect.amount
    context.show(target, events.Drained(context.who(target), effect.attribute, effect.amount))
    inventories.drop_overflow(context, target)
    if target.base_score(effect.attribute) < 0:
        harm.kill(context, target, effect_context.cause)


@apply.register
def _stress(effect: effects.Stress, effect_context: EffectContext, target: Creature) -> None:
    if isinstance(target, Hero):  # ROLL-4
        amount = effect_context.roll(effect.amount)
        target.stress += amount
        effect_context.context.emit(events.Stressed(effect_context.context.who(target), amount))
        inventories.drop_overflow(effect_context.context, target)


@apply.register
def _soothe(effect: effects.Soothe, effect_context: EffectContext, target: Creature) -> None:
    if isinstance(target, Hero) and (
        amount := min(target.stress, effect_context.roll(effect.amount))
    ):
        target.stress -= amount
        effect_context.context.emit(events.Soothed(effect_context.context.who(target), amount))


@apply.register
def _corrode(effect: effects.Corrode, effect_context: EffectContext, target: Creature) -> None:
    context = effect_context.context
    if amount := min(context.world.armor(target), effect_context.roll(effect.amount)):
        harm.use_up_armor(context.world, target, amount)
        context.show(target, events.Corroded(context.who(target), amount))


@apply.register
def _mend(effect: effects.MendGear, effect_context: EffectContext, target: Creature) -> None:
    context, world = effect_context.context, effect_context.context.world
    if would_affect(effect, world, target):
        harm.restore_armor(target, effect_context.roll(effect.amount))
        for item in target.inventory:
            item.worn = False
        context.show(target, events.Mended(context.who(target)))


@apply.register
def _douse(effect: effects.Douse, effect_context: EffectContext, target: Creature) -> None:
    if flame := weapons.burning(target):
        light.burn_out(effect_context.context, target, flame)


@apply.register
def _steal(effect: effects.Steal, effect_context: EffectContext, target: Creature) -> None:
    context, thief, world = (
        effect_context.context,
        effect_context.source,
        effect_context.context.world,
    )
    loose = [x for x in inventories.loose_items(world, target) if not world.is_ransom(x)]
    if loose and not thief.dead and thief is not target:
        item = max(loose, key=world.worth)
        target.remove(item)
        thief.inventory.append(item)
        context.emit(events.Robbed(context.who(thief), context.who(target), what(item)))
        context.occur(Occasion.TAKE, thief, target, item=item)
        if isinstance(thief, Monster):
            context.requests.append(Getaway(thief))
        else:
            context.occur(Occasion.THEFT, context.world.hero, target, item=item)
            inventories.drop_overflow(context, thief)


@apply.register
def _fumble(effect: effects.Fumble, effect_context: EffectContext, target: Creature) -> None:
    context = effect_context.context
    arm = weapons.ranged_weapon(context.world, target) if isinstance(target, Monster) else None
    arm = arm or weapons.melee_weapon(context.world, target)
    if (weapon := target.item(arm.item)) and not context.world.gear(weapon).cursed:
        weapon.personal = False
        inventories.drop(context, target, weapon)
    elif arm.made and isinstance(target, Npc) and arm.attack not in target.worn:
        target.worn.append(arm.attack)
        context.show(target, events.WeaponWorn(context.who(target), arm.name))


def _stands_fast(effect_context: EffectContext, target: Creature) -> bool:
    """What cannot be moved can still leave by its own magic."""
    context = effect_context.context
    own_doing = target is effect_context.source and not effect_context.by_hazard
    if own_doing or context.world.can_be_moved(target):
        return False
    context.show(target, events.Unmoved(context.who(target)))
    return True


@apply.register
def _swap(effect: effects.Swap, effect_context: EffectContext, target: Creature) -> None:
    context, user = effect_context.context, effect_context.source
    if target is not user and not user.dead and not _stands_fast(effect_context, target):
        context.show(target, events.Displaced(context.who(target), shoved=False))
        moving.step(context, user, target.pos)


@apply.register
def _scatter(effect: effects.Scatter, effect_context: EffectContext, target: Creature) -> None:
    context, world = effect_context.context, effect_context.context.world
    if _stands_fast(effect_context, target):
        return
    passable = world.map.passable[world.gait(target)]
    around = nearest_first(
        target.pos, lambda pos: bool(passable[pos]), effect_context.roll(effect.steps)
    )
    tiles = [
        p for p, _ in around if moving.can_stand(world, target, p) and not world.map.hazards[p]
    ]
    if farthest := tiles[-8:]:
        context.show(target, events.Displaced(context.who(target), shoved=False))
        moving.put(
            context,
            target,
            farthest[context.die("effect", effect_context.source)(len(farthest)) - 1],
        )


@apply.register
def _shove(effect: effects.Knockback, effect_context: EffectContext, target: Creature) -> None:
    context, start = effect_context.context, target.pos
    origin = _thrust_from(effect_context, target)
    if origin != start and not _stands_fast(effect_context, target):
        direction = bearing(start, origin) if effect.pull else bearing(origin, start)
        tiles, by = effect_context.roll(effect.tiles), effect_context.culprit
        flinging.fling(context, target, direction, tiles, by, gently=effect.pull)


def _thrust_from(effect_context: EffectContext, target: Creature) -> Pos:
    """A hazard underfoot throws a creature back the way that it came, or else any way."""
    context, start = effect_context.context, target.pos
    origin = effect_context.origin or effect_context.source.pos
    origin = effect_context.at if origin == start else origin
    if origin != start or not effect_context.by_hazard or (target.id, start) in context.thrown:
        return origin
    context.thrown.add((target.id, start))
    if effect_context.came_from:
        return bearing(effect_context.came_from, start).of(start)
    return list(Direction)[context.die("effect", target)(len(Direction)) - 1].of(start)


@apply.register
def _sway(effect: effects.Sway, effect_context: EffectContext, target: Creature) -> None:
    context = effect_context.context
    if not isinstance(target, Monster):
        return
    species = context.world.species(target)
    if species.nature is Nature.MINDLESS or species.is_named:
        context.show(target, events.Unaffected(context.who(target)))
    else:
        context.requests.append(Swayed(target, effect.reaction))


@apply.register
def _fear(effect: effects.Fear, effect_context: EffectContext, target: Creature) -> None:
    context = effect_context.context
    steadied = isinstance(target, Monster) and context.world.named_foe(target.group)
    if isinstance(target, Npc) and context.world.morale(target) and not steadied:
        context.requests.append(Frightened(target, effect_context.roll(effect.amount)))
    elif isinstance(target, Npc):
        context.show(target, events.Unaffected(context.who(target)))


@apply.register
def _fall(effect: effects.Fall, effect_context: EffectContext, target: Creature) -> None:
    context, world = effect_context.context, effect_context.context.world
    named = isinstance(target, Monster) and world.species(target).is_named
    if world.floor.down is None or world.traits(target).floating or named:
        return
    if isinstance(target, Hero | Monster):
        context.show(target, events.Plunged(context.who(target)))
    if isinstance(target, Hero):
        context.state.falling = True
    elif isinstance(target, Monster):
        world.floor.monsters.remove(target)
        context.beat(target)
        target.dead = True
        context.requests.append(Trapped(target))


@apply.register
def _become(effect: effects.Become, effect_context: EffectContext, target: Creature) -> None:
    context, world = effect_context.context, effect_context.context.world
    if not isinstance(target, Monster) or target.kind == effect.monster:
        return
    if world.species(target).is_named and target is not effect_context.source:
        context.show(target, events.Unaffected(context.who(target)))
        return
    context.show(target, events.Transformed(context.who(target), effect.monster))
    shapeshifting.turn_into(world, target, effect.monster)
    target.true_kind = target.true_kind and effect.monster


@apply.register
def _teach(effect: effects.Teach, effect_context: EffectContext, target: Creature) -> None:
    inventories.teach(effect_context.context, target, (effect.spell,))


@apply.register
def _uncurse(effect: effects.Uncurse, effect_context: EffectContext, target: Creature) -> None:
    context = effect_context.context
    for item in [item for item in target.inventory if context.world.gear(item).cursed]:
        target.remove(item)
        context.show(target, events.Uncursed(context.who(target), what(item)))


@apply.register
def _identify(effect: effects.Identify, effect_context: EffectContext, target: Creature) -> None:
    for item in target.inventory:
        inventories.identify(effect_context.context, item)


@apply.register
def _renew(effect: effects.Renew, effect_context: EffectContext, target: Creature) -> None:
    context = effect_context.context
    for item in target.inventory:
        if item.used and context.world.gear(item).counts_by_the_fight:
            item.used -= 1
            context.show(target, events.Renewed(what(item)))


@apply.register
def _ready(effect: effects.Ready, effect_context: EffectContext, target: Creature) -> None:
    if isinstance(target, Hero) and would_affect(effect, effect_context.context.world, target):
        target.readied = effect.spell
        effect_context.context.emit(events.SpellReadied(effect.spell))


@apply.register
def _give(effect: effects.GiveItem, effect_context: EffectContext, target: Creature) -> None:
    context, content = effect_context.context, effect_context.context.world.content
    gear = content.items[effect.item]
    item = make.find(context.state, content, gear, context.die("effect", effect_context.source))
    target.inventory.append(item)
    context.show(target, events.Gained(context.who(target), what(item)))
    inventories.take_effect(context, target, item)
    if gear.cursed:
        inventories.drop_overflow(context, target)
    elif context.world.free_slots(target) < 0:
        inventories.drop(context, target, item, forced=True)


@apply.register
def _gold(effect: effects.Gold, effect_context: EffectContext, target: Creature) -> None:
    if isinstance(target, Hero):
        gold = effect_context.roll(effect.amount)
        gold = min(gold, target.gold) if effect.lose else gold
        target.pay(gold if effect.lose else -gold)
        effect_context.context.emit(events.GoldChanged(gold, effect.lose))


@apply.register
def _standing(effect: effects.Standing, effect_context: EffectContext, target: Creature) -> None:
    if isinstance(target, Hero):
        effect_context.context.requests.append(StandingChange(effect.faction, effect.amount))


@apply_to_place.register
def _alarm(effect: effects.Alarm, effect_context: EffectContext, tiles: list[Pos]) -> None:
    effect_context.context.emit(events.Alarmed())
    effect_context.context.requests.append(Noise(tiles[0], effect.radius, alarm=True))


@apply_to_place.register
def _summon(effect: effects.Summon, effect_context: EffectContext, tiles: list[Pos]) -> None:
    if isinstance(effect_context.source, Monster) and effect_context.source.summoned:
        return  # Or copies would call copies without end.
    hostile = (
        effect.hostile or effect_context.by_hazard or isinstance(effect_context.source, Monster)
    )
    count, rounds = effect_context.roll(effect.count), effect_context.roll(effect.rounds)
    summons = Summons(effect_context.source, effect.monster, count, tiles[0], rounds, hostile)
    effect_context.context.requests.append(summons)


@apply_to_place.register
def _alter(effect: effects.Alter, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context, world = effect_context.context, effect_context.context.world
    terrain = effect.terrain or world.region.floor
    if changed := terrain_changes.alterable(world, effect, tiles):
        if terrain_changes.any_in_sight(world, changed):
            context.emit(events.Reshaped(terrain))
        by = effect_context.culprit
        for monster in world.monsters if world.content.terrains[terrain].enter else ():
            if monster.pos in changed:
                blame.hold(context, monster, by)
        terrain_changes.lay(context, changed, terrain, effect_context.roll(effect.rounds), by)


@apply_to_place.register
def _blink(effect: effects.Blink, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context, user = effect_context.context, effect_context.source
    if not user.dead and moving.can_stand(context.world, user, effect_context.at):
        context.show(user, events.Displaced(context.who(user), shoved=False))
        moving.put(context, user, effect_context.at)


@apply_to_place.register
def _destroy(effect: effects.Destroy, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context = effect_context.context
    for lying in floor_items.expendable(context.world, tiles)[-1:]:
        context.world.floor.forget([lying])
        context.emit(events.Destroyed(what(lying.item)))


@apply_to_place.register
def _reveal(effect: effects.Reveal, effect_context: EffectContext, tiles: list[Pos]) -> None:
    if not isinstance(effect_context.source, Monster):
        count = revealing.reveal(
            effect_context.context, effect.what, tiles[0], effect_context.roll(effect.radius)
        )
        effect_context.context.emit(events.Revealed(effect.what, count))


@apply_to_place.register
def _tell(effect: effects.Narrate, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context, source = effect_context.context, effect_context.source
    context.show(source, events.Told(context.who(source), effect.text))


@apply_to_place.register
def _set_flag(effect: effects.SetFlag, effect_context: EffectContext, tiles: list[Pos]) -> None:
    flags.set_flag(effect_context.context, effect)
