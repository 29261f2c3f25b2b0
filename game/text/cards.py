"""What a monster, an item or an effect does, told from its definition."""

from collections.abc import Iterator
from functools import singledispatch

from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import (
    Condition,
    Gear,
    ItemKind,
    MonsterAttack,
    RuleTag,
    Species,
    Tactic,
    Terrain,
)
from game.packs.effects import Recipient
from game.packs.powers import Ability, Power, Shape, Target
from game.rules.combat import UNARMED_DAMAGE, WORN_DAMAGE
from game.rules.dice import Dice
from game.rules.magic import spell_x
from game.rules.npcs import Speed
from game.rules.time import SECONDS_PER_STEP, TURN
from game.text.templates import capitalised, listed, messages, say, sentence
from game.text.words import some, terrain_name
from game.world.items import Item

_EVERYWHERE = 70
_FEW_WORDS = 20


def monster_stats(species: Species) -> str:
    morale = species.morale or say("card.fearless")
    return say("card.stats", skill=species.skill, hd=species.hd, armor=species.armor, morale=morale)


def monster_card(content: Content, species: Species) -> list[str]:
    """Everything about a monster but its name, figures and description."""
    lines = []
    if species.bargain:
        lines.append(sentence("trait.bargain", ransom=content.items[species.bargain.wants].name))
    lines += [_attack(attack) for attack in species.attacks]
    if species.attacks and all(attack.range for attack in species.attacks):
        lines.append(say("card.no_melee", damage=UNARMED_DAMAGE))
    lines += [ability_text(content, ability) for ability in species.abilities]
    lines += [
        sentence(
            "card.spell",
            name=content.spells[name].name,
            does=aimed_text(content, content.spells[name]),
        )
        for name in species.spells
    ]
    lines += [say("card.x", x=spell_x(species.skill))] if species.spells else []
    lines += [
        capitalised(condition_text(content, content.conditions[name])) + "."
        for name in species.traits
    ]
    traits = {
        species.nature.value: True,
        "slow": species.speed is Speed.SLOW,
        "fast": species.speed is Speed.FAST,
        "actions": species.actions > 1,
        "doors": species.opens_doors,
        "no_doors": not species.opens_doors,
        "dark_vision": species.dark_vision,
        "wants": species.wants,
        species.tactic.value: species.tactic is not Tactic.CHARGE,
    }
    told = [
        sentence(f"trait.{trait}", actions=species.actions, wants=listed(list(species.wants)))
        for trait, holds in traits.items()
        if holds
    ]
    return [*lines, " ".join([*told, *_allegiance(content, species)])]


def _allegiance(content: Content, species: Species) -> Iterator[str]:
    if own := species.faction:
        yield sentence("trait.faction", faction=content.factions[own].name)
        if feuds := [f.name for f in content.factions.values() if content.at_feud(own, f.id)]:
            yield sentence("trait.feuds", feuds=listed(feuds))


def _attack(attack: MonsterAttack) -> str:
    key = "ranged" if attack.range else "melee"
    if attack.reload:
        key = "reloading"
    return sentence(f"card.{key}", name=attack.name, damage=attack.damage, range=attack.range)


def ability_text(content: Content, ability: Ability) -> str:
    when = [say(f"trigger.{ability.on}", range=ability.range)]
    when += [say("card.uses", uses=ability.uses)] if ability.uses else []
    when += [say("card.recharge", rounds=ability.recharge)] if ability.recharge else []
    does = power_text(content, ability)
    return sentence("card.ability", name=ability.name, when=", ".join(when), does=does)


def power_text(content: Content, power: Power) -> str:
    parts = []
    for effect in power.effects:
        text = effect_text(effect, content)
        inward = effect.who is Recipient.SELF and not isinstance(effect, effects.PlaceEffect)
        parts.append(say("effect.self", effect=text) if inward else text)
    does = listed(parts)
    if power.save:
        does = say("card.half" if power.half else "card.save", save=power.save.name, does=does)
    if power.shape is not Shape.BURST:
        return say("card.line", does=does)
    if power.area != Dice():
        return say(
            "card.sparing" if power.spares else "card.burst", area=str(power.area), does=does
        )
    return does


def aimed_text(content: Content, power: Power) -> str:
    """A spell's or an item's power, with how it is aimed."""
    personal = power.area == Dice() and not all(
        isinstance(e, effects.PlaceEffect) for e in power.effects
    )
    target = "yourself" if power.target is Target.SELF and personal else power.target
    return say(f"target.{target}", range=power.range, does=power_text(content, power))


@singledispatch
def effect_text(effect: effects.BaseEffect, content: Content) -> str:
    """Most effects need only the template that is named after them."""
    values = {name: str(getattr(effect, name)) for name in effect.__struct_fields__}
    return say(f"effect.{effect.__struct_config__.tag}", **values)


@effect_text.register
def _damage(effect: effects.Damage, content: Content) -> str:
    amount = str(effect.amount)
    if effect.fire:
        key = "fire"
    elif effect.direct:
        key = "wound" if amount == "1" else "wounds"
    else:
        key = "damage"
    text = say(f"effect.{key}", amount=amount)
    return (
        text
        if effect.times == effects.ONE
        else say("effect.times", times=str(effect.times), does=text)
    )


@effect_text.register
def _inflict(effect: effects.Inflict, content: Content) -> str:
    condition = content.conditions[effect.condition]
    text = say("effect.condition", name=condition.name, rounds=str(effect.rounds))
    means = condition_text(content, condition)
    return f"{text} ({means})" if means else text


def condition_text(content: Content, condition: Condition) -> str:
    parts = []
    for key in messages()["condition"]:
        if value := getattr(condition, key):
            if key in ("buffs", "breaks"):
                value = listed([say(f"check.{check}") for check in value])
            elif key == "each_round":
                value = listed(
                    [
                        effect_text(effect, content)
                        for effect in value
                        if not isinstance(effect, effects.Inflict)
                    ]
                )
            parts.append(say(f"condition.{key}", value=value))
    return "; ".join(parts)


@effect_text.register
def _cure(effect: effects.Cure, content: Content) -> str:
    names = listed([content.conditions[name].name for name in effect.conditions])
    return say("effect.cure_some", names=names) if names else say("effect.cure")


@effect_text.register
def _drain(effect: effects.Drain, content: Content) -> str:
    return say("effect.drain", amount=effect.amount, attribute=effect.attribute.name)


@effect_text.register
def _shove(effect: effects.Shove, content: Content) -> str:
    return say("effect.pull" if effect.pull else "effect.shove", tiles=str(effect.tiles))


@effect_text.register
def _fear(effect: effects.Fear, content: Content) -> str:
    return say(
        "effect.fear" if effect.amount == Dice() else "effect.dread", amount=str(effect.amount)
    )


@effect_text.register
def _give(effect: effects.GiveItem, content: Content) -> str:
    return say("effect.give", name=some(content.items[effect.item].name))


@effect_text.register
def _gold(effect: effects.Gold, content: Content) -> str:
    return say("effect.lose_gold" if effect.lose else "effect.gold", amount=str(effect.amount))


@effect_text.register
def _standing(effect: effects.Standing, content: Content) -> str:
    faction = content.factions[effect.faction].name
    return say("effect.standing", amount=effect.amount, faction=faction)


@effect_text.register
def _summon(effect: effects.Summon, content: Content) -> str:
    return say("effect.summon", count=str(effect.count), name=content.monsters[effect.monster].name)


@effect_text.register
def _alter(effect: effects.Alter, content: Content) -> str:
    name = terrain_name(content.terrains[effect.terrain]) if effect.terrain else say("effect.bare")
    on = " or ".join(messages()["tag"].get(tag, tag) for tag in effect.on)
    text = say("effect.terrain", on=on or say("effect.flammable"), name=name)
    return (
        text if effect.rounds == Dice() else say("effect.for", does=text, rounds=str(effect.rounds))
    )


@effect_text.register
def _reveal(effect: effects.Reveal, content: Content) -> str:
    text = say("effect.reveal", what=say(f"secret.{effect.what}"))
    return (
        text
        if effect.radius.bonus >= _EVERYWHERE
        else say("effect.within", does=text, radius=str(effect.radius))
    )


def terrain_card(content: Content, terrain: Terrain) -> str:
    facts = []
    if terrain.enter:
        key = "card.flame" if terrain.by_flame else "card.enter"
        facts.append(sentence(key, does=power_text(content, terrain.enter)))
    if fixture := terrain.use:
        key = "card.fixture_does" if fixture.effects else "card.fixture"
        facts.append(sentence(key, does=power_text(content, fixture)))
    facts += [say("card.burns")] if terrain.burns else []
    return " ".join([terrain.description, *facts]).strip()


def gear_summary(content: Content, gear: Gear) -> str:
    """A few words, for a list."""
    parts = []
    if gear.kind is ItemKind.WEAPON:
        parts.append(say("gear.damage", damage=gear.damage))
        parts += [say("gear.range", range=gear.range)] if gear.range else []
        parts += [say("gear.two_hands")] if gear.hands > 1 else []
        parts += [content.items[gear.ammo].name] if gear.ammo else []
    elif gear.use:
        parts.append(power_text(content, gear.use))
    elif gear.grants and not gear.armor:
        parts.append(condition_text(content, content.conditions[gear.grants]))
    elif gear.kind in (ItemKind.ARMOR, ItemKind.SHIELD, ItemKind.LIGHT, ItemKind.SUPPLY):
        parts.append(
            say(
                f"gear.{gear.kind}",
                armor=gear.armor,
                light=gear.light,
                minutes=gear.burns * TURN * SECONDS_PER_STEP // 60,
            )
        )
    return ", ".join(parts)


def item_summary(content: Content, item: Item) -> str:
    """A few words on the state that it is in."""
    gear = content.items[item.kind]
    if item.value:
        return say("gear.uncanny" if gear.uncanny else "words.gold", gold=item.value)
    if item.spell:
        return ""
    if gear.mysterious:
        return say("gear.unknown")
    if gear.use and gear.uses and (gear.uses > 1 or gear.daily):
        return say("gear.uses", left=gear.uses - item.used)
    if gear.use and not gear.damage and len(gear_summary(content, gear)) > _FEW_WORDS:
        return say("gear.uses", left=1) if gear.uses else ""
    if item.worn:
        return say("gear.worn", damage=WORN_DAMAGE)
    if item.dents:
        return say("gear.dented", left=gear.armor - item.dents, armor=gear.armor)
    if gear.kind is ItemKind.LIGHT:
        return say("gear.fuel", minutes=-(-item.fuel * SECONDS_PER_STEP // 60))
    return say("gear.last_shot") if item.last_shot else gear_summary(content, gear)


def gear_card(content: Content, gear: Gear) -> list[str]:
    summary = "" if gear.use and not gear.damage else gear_summary(content, gear)
    facts = [capitalised(summary) + "."] if summary else []
    if gear.use:
        often = "daily" if gear.daily else "charges"
        if gear.uses is None:
            often = "endless"
        facts.append(
            sentence(f"card.{often}", does=aimed_text(content, gear.use), uses=gear.uses or 0)
        )
    if gear.grants and (gear.use or gear.armor or gear.damage):
        facts.append(capitalised(condition_text(content, content.conditions[gear.grants])) + ".")
    facts += [say("card.slots", slots=gear.slots)] if gear.slots else []
    facts += [say("card.key")] if gear.is_key else []
    facts += [say("card.thrown")] if gear.thrown else []
    facts += [say("card.uncanny")] if gear.uncanny else []
    if RuleTag.NOISY in gear.tags:
        facts.append(say("card.din" if gear.kind is ItemKind.TREASURE else "card.noisy"))
    facts += [say("card.fragile")] if RuleTag.FRAGILE in gear.tags else []
    if gear.wanted_by:
        facts.append(say("card.wanted", faction=content.factions[gear.wanted_by].name))
    return [" ".join(facts), *(ability_text(content, ability) for ability in gear.abilities)]
