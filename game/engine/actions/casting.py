"""Casting spells, by the hero and by NPCs (MAGIC-1 to MAGIC-5)."""

from game.engine import events, harm, weapons
from game.engine.context import Context
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.rolling import edge, roll
from game.packs.definitions import Spell
from game.packs.occasions import Occasion
from game.packs.powers import Target
from game.rules import magic
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge
from game.world.grid.geometry import Pos, distance
from game.world.state.creatures import Creature, Npc
from game.world.world import World

_STRAY_RANGE = 6


def spell_x(world: World, caster: Creature) -> int:
    return magic.spell_x(world.score(caster, Attribute.WIL))


def casting_edge(world: World) -> Edge:
    return edge(world, (Check.CAST,), breaks={"hampered": world.traits(world.hero).hampered})


def attempt(context: Context, spell: Spell, at: Pos, pushes: int, option: str = "") -> None:
    """A WIL roll. Success costs 1 Stress and failure none; a natural 1 is a Blunder too."""
    world, hero = context.world, context.world.hero
    _free_a_hand(world, hero)
    result = roll(
        context, hero, "cast", world.score(hero, Attribute.WIL), casting_edge(world).pushed(pushes)
    )
    context.emit(events.SpellCast(context.who(hero), spell.id, result.succeeds, result))
    if result.succeeds:
        hero.stress += 1
        _take_effect(context, hero, spell, at, option)
    if magic.blunders(result.natural) and not hero.dead:
        _blunder(context, at)


def release(context: Context, caster: Creature, spell: Spell, at: Pos, option: str = "") -> None:
    """With no roll: after a whole turn's casting, or from a scroll."""
    _free_a_hand(context.world, caster)
    context.emit(events.SpellCast(context.who(caster), spell.id, worked=True))
    _take_effect(context, caster, spell, at, option)


def npc_attempt(context: Context, caster: Npc, spell: Spell, at: Pos) -> None:
    """With Skill, and with no Stress or Blunder. Once it has worked, it is gone for the day."""
    result = roll(context, caster, "cast", context.world.score(caster, Attribute.WIL), NO_EDGE)
    context.emit(events.SpellCast(context.who(caster), spell.id, result.succeeds, result))
    if result.succeeds:
        caster.used[spell.id] = 1
        _take_effect(context, caster, spell, at)


def _free_a_hand(world: World, caster: Creature) -> None:
    caster.held, caster.just_shot = weapons.casting_grip(world, caster), True


def _take_effect(
    context: Context, caster: Creature, spell: Spell, at: Pos, option: str = ""
) -> None:
    if powers.harmful(context.world.content, spell):
        harm.end_fragile_conditions(context, caster)
    cause = harm.cause_of(caster) or spell.id
    x = spell_x(context.world, caster)
    powers.invoke(EffectContext(context, caster, cause, at, x, option=option), spell)
    context.occur(Occasion.CAST, caster, context.world.creature_at(at))


def _blunder(context: Context, at: Pos) -> None:
    """One that wants a target takes the spell's, or else whoever is nearest."""
    world, hero = context.world, context.world.hero
    number = context.die("blunder", hero)(len(magic.BLUNDERS))
    blunder = world.content.blunders[str(number)]
    context.emit(events.Blundered(number))
    if blunder.target is Target.SELF:
        at = hero.pos
    elif world.creature_at(at) in (None, hero):
        others = [c.pos for c in (*world.monsters, *context.state.followers)]
        near = [pos for pos in others if distance(pos, hero.pos) <= _STRAY_RANGE]
        at = min(near, key=lambda pos: distance(pos, hero.pos), default=hero.pos)
    powers.invoke(EffectContext(context, hero, "", at, spell_x(world, hero)), blunder)
