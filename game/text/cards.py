"""What a monster, an item or an effect does, told from its definition."""

from functools import singledispatch

from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import Gear, ItemKind, MonsterAttack, Species
from game.packs.effects import Ability, Power, Recipient
from game.rules.combat import UNARMED_DAMAGE, WORN_DAMAGE
from game.rules.npcs import Speed
from game.rules.time import TURN
from game.text.words import capitalised, listed, say, sentence
from game.world.things import Item


def monster_stats(species: Species) -> str:
    morale = species.morale or say("card.fearless")
    return say("card.stats", skill=species.skill, hd=species.hd, armor=species.armor, morale=morale)


def monster_card(content: Content, species: Species) -> list[str]:
    """Everything about a monster but its name, figures and description."""
    lines = [_attack(attack) for attack in species.attacks]
    if species.attacks and all(attack.range for attack in species.attacks):
        lines.append(say("card.no_melee", damage=UNARMED_DAMAGE))
    lines += [ability_text(content, ability) for ability in species.abilities]
    traits = {
        "slow": species.speed is Speed.SLOW,
        "fast": species.speed is Speed.FAST,
        "actions": species.actions > 1,
        "doors": species.opens_doors,
        "no_doors": not species.opens_doors,
        "dark_vision": species.dark_vision,
        "wants": species.wants,
    }
    told = [
        sentence(f"trait.{trait}", actions=species.actions, wants=listed(list(species.wants)))
        for trait, holds in traits.items()
        if holds
    ]
    return [*lines, " ".join(told)]


def _attack(attack: MonsterAttack) -> str:
    key = "reloading" if attack.reload else "ranged" if attack.range else "melee"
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
        inward = effect.who is Recipient.SELF and not isinstance(effect, _NO_RECIPIENT)
        parts.append(say("effect.self", effect=text) if inward else text)
    if power.save is None:
        return listed(parts)
    return say("card.half" if power.half else "card.save", save=power.save.name, does=listed(parts))


_NO_RECIPIENT = (effects.Alarm, effects.Summon)


@singledispatch
def effect_text(effect: effects.BaseEffect, content: Content) -> str:
    """Most effects need only the template that is named after them."""
    values = {name: str(getattr(effect, name)) for name in effect.__struct_fields__}
    return say(f"effect.{effect.__struct_config__.tag}", **values)


@effect_text.register
def _damage(effect: effects.Damage, content: Content) -> str:
    amount = str(effect.amount)
    key = "damage" if not effect.direct else "wound" if amount == "1" else "wounds"
    return say(f"effect.{key}", amount=amount)


@effect_text.register
def _inflict(effect: effects.Inflict, content: Content) -> str:
    condition = content.conditions[effect.condition]
    flags = ("helpless", "rooted", "hampered", "blind")
    means = listed([say(f"condition.{flag}") for flag in flags if getattr(condition, flag)])
    text = say("effect.condition", name=condition.name, rounds=str(effect.rounds))
    return f"{text} ({means})" if means else text


@effect_text.register
def _drain(effect: effects.Drain, content: Content) -> str:
    return say("effect.drain", amount=effect.amount, attribute=effect.attribute.name)


@effect_text.register
def _summon(effect: effects.Summon, content: Content) -> str:
    return say("effect.summon", count=str(effect.count), name=content.monsters[effect.monster].name)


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
    elif gear.kind in (ItemKind.ARMOR, ItemKind.SHIELD, ItemKind.LIGHT, ItemKind.SUPPLY):
        parts.append(say(f"gear.{gear.kind}", armor=gear.armor, light=gear.light, turns=gear.burns))
    return ", ".join(parts)


def item_summary(content: Content, item: Item) -> str:
    """A few words on the state that it is in."""
    gear = content.items[item.kind]
    if item.value:
        return say("gear.uncanny" if gear.uncanny else "words.gold", gold=item.value)
    if item.worn:
        return say("gear.worn", damage=WORN_DAMAGE)
    if item.dents:
        return say("gear.dented", left=gear.armor - item.dents, armor=gear.armor)
    if gear.kind is ItemKind.LIGHT:
        return say("gear.fuel", turns=-(-item.fuel // TURN))
    return say("gear.last_shot") if item.last_shot else gear_summary(content, gear)


def gear_card(content: Content, gear: Gear) -> list[str]:
    summary = gear_summary(content, gear)
    facts = [capitalised(summary) + "."] if summary else []
    facts += [say("card.slots", slots=gear.slots)] if gear.slots else []
    facts += [say("card.thrown")] if gear.thrown else []
    facts += [say("card.uncanny")] if gear.uncanny else []
    facts += [say("card.curio", gold=gear.price // 2)] if gear.kind is ItemKind.CURIO else []
    return [" ".join(facts), *(ability_text(content, ability) for ability in gear.abilities)]
