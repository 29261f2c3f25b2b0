"""Abilities that answer something other than a blow: a round, a sight, a Wound, light and so on."""

from game.engine.attack_setup import abilities, ready_abilities, works_against
from game.engine.context import Context
from game.engine.effects import powers, sides
from game.engine.happenings import Happening
from game.packs.effects import PlaceEffect
from game.packs.occasions import BY_A_BLOW, PERSONAL, Occasion
from game.packs.powers import Ability, Target
from game.rules.gear import SIGHT_RANGE
from game.world.grid.geometry import distance
from game.world.sight import is_lit, sees
from game.world.state.creatures import HUNTING, Creature, Monster
from game.world.world import World


def hear(context: Context, happening: Happening) -> None:
    """The hero's acts are answered by hunters too, and a flag by everyone on the floor."""
    world, who, other = context.world, happening.who, happening.other
    if who is None or not world.underground or happening.depth != context.state.depth:
        return
    if happening.occasion in (Occasion.DEATH, Occasion.DEFEAT) and who.dead:
        for ability in abilities(world, who, happening.occasion, []):
            powers.use_ability(context, who, ability, who)
        return
    for on in happening.words:
        if on is Occasion.ACTION or on in BY_A_BLOW:
            continue
        _fire(context, who, on, other, happening)
        if who is world.hero and on not in PERSONAL:
            for witness in _witnesses(world, happening):
                _fire(context, witness, on, None, happening)


def _witnesses(world: World, happening: Happening) -> list[Creature]:
    if happening.occasion is Occasion.FLAG:
        return [*world.state.followers, *world.monsters]
    return [m for m in world.monsters if m.mind.mood is HUNTING or m is happening.other]


def _fire(
    context: Context, owner: Creature, on: Occasion, other: Creature | None, happening: Happening
) -> None:
    """``other`` is whom the occasion concerns, if anyone."""
    world, detail = context.world, happening.detail
    for ability in ready_abilities(world, owner, owner.held, on, happening.flags):
        if owner.dead or (ability.by and detail not in ability.by):
            continue
        if ability.flag not in (None, detail):
            continue
        if not works_against(world, ability, other):
            continue
        if ability.target is not Target.SELF and world.helpless(owner):
            continue
        if ability.windup and sides.is_turned(world, owner):
            continue
        if target := _target(world, owner, ability, other):
            powers.use_ability(context, owner, ability, target)


def _target(
    world: World, owner: Creature, ability: Ability, other: Creature | None
) -> Creature | None:
    """One that is worked on its owner needs no foe, unless it is harmful to those around."""
    inward = ability.target is Target.SELF
    if inward and not (ability.area.highest and powers.harmful(world.content, ability)):
        return owner
    if ability.on is Occasion.KILL and other and not inward and _on_a_place(ability):
        return other
    foes = sorted(sides.foes_of(world, owner), key=lambda foe: distance(foe.pos, owner.pos))
    if ability.on is Occasion.PUSH and isinstance(owner, Monster):
        foes = [foe for foe in foes if foe is world.hero]
    reach = SIGHT_RANGE if ability.on is Occasion.SIGHT else ability.range
    reach = max(ability.range, ability.area.highest) if inward else reach
    for foe in filter(None, (other, *foes)):
        near = distance(foe.pos, owner.pos) <= reach and sees(world, owner, foe.pos)
        if near and not foe.dead and _is_fair_game(world, owner, ability, foe):
            return owner if inward else foe
    return None


def _is_fair_game(world: World, owner: Creature, ability: Ability, other: Creature) -> bool:
    """Nobody chose this target, so what is harmful must not fall on a friend."""
    if powers.harmful(world.content, ability) or sides.is_turned(world, owner):
        return not sides.is_friend(world, owner, other)
    return not world.allied(owner, other)


def _on_a_place(ability: Ability) -> bool:
    return ability.area.highest > 0 or any(isinstance(e, PlaceEffect) for e in ability.effects)


def feel_the_light(context: Context) -> None:
    """Once a round, for whoever has passed from light to darkness or back."""
    world, sensitive = context.world, context.world.content.light_sensitive
    for creature in (*world.party, *world.monsters) if sensitive else ():
        if isinstance(creature, Monster):
            near = distance(creature.pos, world.hero.pos) <= SIGHT_RANGE
            cares = near and (creature.kind in sensitive or _lent(world, creature))
        else:
            cares = _lent(world, creature) or getattr(creature, "kind", "") in sensitive
        if cares and (lit := is_lit(world, creature.pos)) != creature.lit:
            creature.lit = lit
            context.occur(Occasion.LIGHT if lit else Occasion.DARK, creature)


def _lent(world: World, creature: Creature) -> bool:
    """Whether a thing or a condition gives it such a trick."""
    names = [item.kind for item in creature.inventory]
    if (traits := world.traits(creature)).abilities:
        names += [condition.id for condition in traits.conditions]
    return not world.content.light_sensitive.isdisjoint(names)
