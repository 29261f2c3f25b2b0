"""Casting spells, by the hero and by NPCs (MAGIC-1 to MAGIC-5)."""

from game.engine import events, hands, harm, powers
from game.engine.effects import Working
from game.engine.rolling import edge, roll
from game.engine.scene import Scene
from game.packs.definitions import Spell
from game.packs.powers import Target
from game.rules import magic
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge
from game.world.geometry import Pos, distance
from game.world.things import Creature, Npc
from game.world.world import World

_STRAY_RANGE = 6


def spell_x(caster: Creature) -> int:
    return magic.spell_x(caster.score(Attribute.WIL))


def casting_edge(world: World) -> Edge:
    return edge(world, (Check.CAST,), breaks={"hampered": world.traits(world.hero).hampered})


def attempt(scene: Scene, spell: Spell, at: Pos, pushes: int) -> None:
    """A WIL roll. Success costs 1 Stress and failure none; a natural 1 is a Blunder too."""
    world, hero = scene.world, scene.world.hero
    _free_a_hand(world, hero)
    result = roll(
        scene, hero, "cast", hero.score(Attribute.WIL), casting_edge(world).pushed(pushes)
    )
    scene.emit(events.SpellCast(scene.who(hero), spell.id, result.succeeds, result))
    if result.succeeds:
        hero.stress += 1
        _take_effect(scene, hero, spell, at)
    if magic.blunders(result.natural) and not hero.dead:
        _blunder(scene, at)


def release(scene: Scene, caster: Creature, spell: Spell, at: Pos) -> None:
    """With no roll: after a whole turn's casting, or from a scroll."""
    _free_a_hand(scene.world, caster)
    scene.emit(events.SpellCast(scene.who(caster), spell.id, worked=True))
    _take_effect(scene, caster, spell, at)


def npc_attempt(scene: Scene, caster: Npc, spell: Spell, at: Pos) -> None:
    """With Skill, and with no Stress or Blunder. Once it has worked, it is gone for the day."""
    result = roll(scene, caster, "cast", caster.score(Attribute.WIL), NO_EDGE)
    scene.emit(events.SpellCast(scene.who(caster), spell.id, result.succeeds, result))
    if result.succeeds:
        caster.used[spell.id] = 1
        _take_effect(scene, caster, spell, at)


def _free_a_hand(world: World, caster: Creature) -> None:
    caster.held, caster.just_shot = hands.casting_grip(world, caster), True


def _take_effect(scene: Scene, caster: Creature, spell: Spell, at: Pos) -> None:
    if powers.harmful(scene.world.content, spell):
        harm.jolt(scene, caster)
    cause = harm.blame(caster) or spell.id
    powers.invoke(Working(scene, caster, cause, at, spell_x(caster)), spell)


def _blunder(scene: Scene, at: Pos) -> None:
    """One that wants a target takes the spell's, or else whoever is nearest."""
    world, hero = scene.world, scene.world.hero
    number = scene.die("blunder", hero)(len(magic.BLUNDERS))
    blunder = world.content.blunders[str(number)]
    scene.emit(events.Blundered(number))
    if blunder.target is Target.SELF:
        at = hero.pos
    elif world.creature_at(at) in (None, hero):
        others = [c.pos for c in (*world.monsters, *scene.state.followers)]
        near = [pos for pos in others if distance(pos, hero.pos) <= _STRAY_RANGE]
        at = min(near, key=lambda pos: distance(pos, hero.pos), default=hero.pos)
    powers.invoke(Working(scene, hero, "", at, spell_x(hero)), blunder)
