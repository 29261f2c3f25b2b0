"""What a monster, an item or an effect does, told from its definition."""

import re
from collections.abc import Iterator
from functools import reduce

from game.engine.events import What
from game.packs.content import Content
from game.packs.definitions import (
    Condition,
    Flame,
    Gear,
    Heirloom,
    ItemKind,
    MonsterAttack,
    RuleTag,
    Species,
    Tactic,
    Terrain,
)
from game.rules.combat import UNARMED_DAMAGE, WORN_DAMAGE
from game.rules.magic import spell_x
from game.rules.npcs import Speed
from game.rules.time import SECONDS_PER_STEP, TURN
from game.text.cards.powers import (
    ability_text,
    aimed_text,
    condition_text,
    effects_text,
    immunities,
    power_text,
)
from game.text.templates import Noun, capitalised, listed, say, sentence
from game.text.words import a_thing, some
from game.world.state.items import Item, strain_of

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
            does=aimed_text(content, content.spells[name], "itself"),
        )
        for name in species.spells
    ]
    lines += [say("card.x", x=spell_x(species.skill))] if species.spells else []
    lines += [_trait(content, content.conditions[name]) for name in species.traits]
    lines += list(_make_up(content, species))
    traits = {
        species.nature.value: True,
        "slow": species.speed is Speed.SLOW,
        "fast": species.speed is Speed.FAST,
        "actions": species.actions > 1,
        "doors": species.opens_doors,
        "no_doors": not species.opens_doors,
        "dark_vision": species.dark_vision,
        "cowed": species.flame is Flame.COWED,
        "drawn": species.flame is Flame.DRAWN,
        "wants": species.wants and not species.is_named,
        species.tactic.value: species.tactic is not Tactic.CHARGE,
    }
    told = [
        sentence(f"trait.{trait}", actions=species.actions, wants=listed(list(species.wants)))
        for trait, holds in traits.items()
        if holds
    ]
    return [*lines, " ".join([*told, *_allegiance(content, species)])]


def _trait(content: Content, trait: Condition) -> str:
    """One that is a Break goes by its name in the odds, so the card gives that too."""
    does = condition_text(content, trait, say("words.it"))
    return (
        sentence("card.trait", name=trait.name, does=does)
        if trait.imposes
        else f"{capitalised(does)}."
    )


def _make_up(content: Content, species: Species) -> Iterator[str]:
    manner = species.talk
    facts = {
        "tags": list(species.tags),
        "immune": immunities(content, species.immune),
        "resists": list(species.resists),
        "weak_to": list(species.weak_to),
        "disguise": [some(species.disguise.name)] if species.disguise else [],
        "leaves": [a_thing(content, What(x.item)) for x in species.drops if x.chance == 100],
        "drops": [a_thing(content, What(x.item)) for x in species.drops if x.chance < 100],
        "swayed_by": [say(f"topic_noun.{topic}") for topic in manner.swayed_by],
        "deaf_to": [say(f"topic_noun.{topic}") for topic in manner.deaf_to],
    }
    yield from (sentence(f"card.{key}", value=listed(v)) for key, v in facts.items() if v)
    if species.tell:
        yield sentence("card.tell", tell=species.tell)
    if manner.asks and manner.offers:
        asks = a_thing(content, What(manner.asks))
        yield sentence("card.swap", asks=asks, does=effects_text(content, manner.offers))


def _allegiance(content: Content, species: Species) -> Iterator[str]:
    if own := species.faction:
        yield sentence("trait.faction", faction=content.factions[own].name)
        if feuds := [f.name for f in content.factions.values() if content.at_feud(own, f.id)]:
            yield sentence("trait.feuds", feuds=listed(feuds))


def _attack(attack: MonsterAttack) -> str:
    key = "ranged" if attack.range else "melee"
    if attack.reload:
        key = "reloading"
    damage = _typed(attack.damage, attack.type)
    return sentence(f"card.{key}", name=attack.name, damage=damage, range=attack.range)


def _typed(damage: int, damage_type: str | None) -> str:
    return f"{damage} {damage_type}" if damage_type else str(damage)


def terrain_card(content: Content, terrain: Terrain) -> str:
    facts = []
    if terrain.enter:
        key = "card.flame" if terrain.by_flame else "card.enter"
        facts.append(sentence(key, does=power_text(content, terrain.enter, whom="you")))
    if terrain.impact:
        facts.append(sentence("card.impact", does=power_text(content, terrain.impact, whom="you")))
    if terrain.actions:
        facts.append(sentence("card.fixture"))
    elif fixture := terrain.use:
        key = "card.fixture_does" if fixture.effects and not fixture.clue else "card.fixture"
        facts += [sentence(key, does=power_text(content, fixture)), fixture.clue]
    facts += [say("card.burns")] if terrain.burns else []
    return " ".join([terrain.description, *facts]).strip()


def gear_summary(content: Content, gear: Gear) -> str:
    """A few words, for a list."""
    parts = []
    if gear.kind is ItemKind.WEAPON:
        parts.append(say("gear.damage", damage=_typed(gear.damage, gear.type)))
        parts += [say("gear.range", range=gear.range)] if gear.range else []
        parts += [say("gear.two_hands")] if gear.hands > 1 else []
        parts += [content.items[gear.ammo].name] if gear.ammo else []
    elif gear.use and not _is_a_piece(gear):
        parts.append(power_text(content, gear.use))
    elif gear.grants and not _is_a_piece(gear):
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


def _is_a_piece(gear: Gear) -> bool:
    return gear.kind in (ItemKind.WEAPON, ItemKind.ARMOR, ItemKind.SHIELD, ItemKind.LIGHT)


def item_summary(content: Content, item: Item) -> str:
    """A few words on the state that it is in."""
    gear = content.items[item.kind]
    if item.value:
        return say("gear.uncanny" if gear.uncanny else "words.gold", gold=item.value)
    if item.spell:
        return ""
    if gear.mysterious:
        return say("gear.unknown")
    if gear.strain:
        return say("gear.strain", n=strain_of(gear, item))
    if isinstance(gear, Heirloom) and not (gear.each_fight or _is_a_piece(gear)):
        return ""
    if gear.use and gear.uses and (gear.uses > 1 or gear.comes_back):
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
    summary = "" if gear.use and not _is_a_piece(gear) else gear_summary(content, gear)
    facts = [capitalised(summary) + "."] if summary else []
    powers = []
    if gear.use:
        often = "each_fight" if gear.each_fight else "daily" if gear.daily else "charges"
        if gear.uses is None:
            often = "strain" if gear.strain else "endless"
        powers.append(
            sentence(f"card.{often}", does=aimed_text(content, gear.use), uses=gear.uses or 0)
        )
    if gear.grants and (gear.use or _is_a_piece(gear)):
        facts.append(capitalised(condition_text(content, content.conditions[gear.grants])) + ".")
    facts += [say("card.slots", slots=gear.slots)] if gear.slots else []
    if isinstance(gear, Heirloom) and gear.teaches:
        facts.append(
            say("card.teaches", names=listed([content.spells[x].name for x in gear.teaches]))
        )
    if gear.swallowed:
        facts.append(sentence("card.swallowed", does=power_text(content, gear.swallowed)))
    facts += [say("card.keepsake")] if gear.id in content.keepsakes else []
    facts += [say("card.cursed")] if gear.cursed else []
    facts += [say("card.key")] if gear.is_key else []
    facts += [say("card.thrown")] if gear.thrown else []
    facts += [say("card.uncanny")] if gear.uncanny else []
    if RuleTag.NOISY in gear.tags:
        facts.append(say("card.din" if gear.kind is ItemKind.TREASURE else "card.noisy"))
    facts += [say("card.fragile")] if RuleTag.FRAGILE in gear.tags else []
    facts += [say("card.open_flame")] if RuleTag.FLAME in gear.tags else []
    if gear.counts_as:
        facts.append(say("card.counts_as", name=content.items[gear.counts_as].name))
    if gear.token_of:
        facts.append(say("card.token", faction=content.factions[gear.token_of].name))
    facts += [say("card.ransom")] if gear.id in content.ransoms else []
    if gear.wanted_by:
        facts.append(say("card.wanted", faction=content.factions[gear.wanted_by].name))
    you = Noun(say("words.you"), you=True)
    tricks = (ability_text(content, ability, you) for ability in gear.abilities)
    return list(_explained_once([" ".join(facts), *powers, *tricks]))


def _explained_once(lines: list[str]) -> Iterator[str]:
    """What a condition means is given in brackets, and only the first time."""
    told: set[str] = set()
    for line in filter(None, lines):
        meanings = set(re.findall(r" \([^()]+\)(?!:)", line))
        yield reduce(lambda text, meaning: text.replace(meaning, ""), meanings & told, line)
        told |= meanings
