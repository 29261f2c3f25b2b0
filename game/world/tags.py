"""What a creature's tags, immunities and resistances make of an effect."""

from collections.abc import Iterator

from game.packs.definitions import Condition, Nature, RuleTag, Species
from game.packs.effects import BaseEffect
from game.packs.fields import FIRE
from game.packs.reading.spelling import unqualified
from game.rules.combat import scaled
from game.rules.hero import STRESSED_AT
from game.world import flags
from game.world.sight import is_lit
from game.world.state.creatures import HUNTING, Creature, Hero, Monster
from game.world.world import World


def tags_of(world: World, creature: Creature) -> set[str]:
    tags = {*world.traits(creature).tags, *_circumstances(world, creature)}
    if isinstance(creature, Hero):
        tags.add(RuleTag.HERO)
    if (species := world.form(creature)) is None:
        return tags | {Nature.FOLK}
    return {*tags, *species.tags, species.nature, *([RuleTag.NAMED] if species.is_named else [])}


def _circumstances(world: World, creature: Creature) -> Iterator[str]:
    if world.underground:
        yield RuleTag.LIT if is_lit(world, creature.pos) else RuleTag.UNLIT
    if isinstance(creature, Hero) and creature.stress >= STRESSED_AT:
        yield RuleTag.STRESSED
    if isinstance(creature, Monster):
        alert = creature.mind.aware or creature.mind.mood is HUNTING
        if not alert or world.traits(world.hero).hidden:
            yield RuleTag.UNAWARE


def has_any(world: World, creature: Creature, tags: tuple[str, ...]) -> bool:
    return bool(tags) and not tags_of(world, creature).isdisjoint(tags)


def preys_on(world: World, hunter: Creature, foe: Creature) -> bool:
    """HEIR-2."""
    return has_any(world, foe, world.traits(hunter).preys_on)


def passes_over(world: World, effect: BaseEffect, creature: Creature) -> bool:
    """Whether its ``only``, ``unless`` or ``given`` leaves this creature out."""
    if effect.given and not flags.hold(world, effect.given):
        return True
    if not (effect.only or effect.unless):
        return False
    tags = tags_of(world, creature)
    return not tags.isdisjoint(effect.unless) or (
        bool(effect.only) and tags.isdisjoint(effect.only)
    )


def is_immune(world: World, creature: Creature, word: str | None) -> bool:
    if word == FIRE and world.traits(creature).fireproof:
        return True
    return word is not None and any(word in part.immune for part in _make_up(world, creature))


def shrugs_off(world: World, creature: Creature, condition: Condition) -> bool:
    words = (unqualified(condition.id), condition.type)
    return any(is_immune(world, creature, word) for word in words)


def damage_to(world: World, creature: Creature, amount: int, damage_type: str | None) -> int:
    """What so much damage of a type comes to against this creature (FIGHT-11)."""
    if damage_type is None:
        return amount
    if is_immune(world, creature, damage_type):
        return 0
    parts = _make_up(world, creature)
    resists = any(damage_type in part.resists for part in parts)
    return scaled(amount, resists=resists, weak=any(damage_type in part.weak_to for part in parts))


def _make_up(world: World, creature: Creature) -> tuple[Condition | Species, ...]:
    traits = world.traits(creature)
    return (traits, species) if (species := world.form(creature)) else (traits,)
