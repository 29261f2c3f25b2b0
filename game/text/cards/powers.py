"""What a power, an effect or a condition does, told from its definition."""

from collections import Counter
from collections.abc import Iterable
from functools import singledispatch

from msgspec.structs import replace

from game.engine.events import What
from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import (
    Condition,
)
from game.packs.effects import Recipient
from game.packs.occasions import PERSONAL, Occasion
from game.packs.powers import Ability, Power, Shape, Target
from game.rules.dice import Dice
from game.rules.hero import MOST_ATTRIBUTE
from game.rules.npcs import MOST_SKILL
from game.text.templates import Amount, Noun, listed, messages, say, sentence
from game.text.words import a_thing, being, some_monster, terrain_name

_EVERYWHERE = 70
_WITH_A_RANGE = (Occasion.ROUND, Occasion.WOUNDED, Occasion.LIGHT, Occasion.DARK, Occasion.TAKE)
"""These fall on the nearest foe, and so do most of the hero's."""


def ability_text(content: Content, ability: Ability, user: Noun | None = None) -> str:
    """``user`` is its owner, who is otherwise a monster."""
    user = user or Noun(say("words.it"))
    other = say("card.other", tags=tag_words(ability.against)) if ability.against else ""
    occasion = say(f"occasion.{ability.on}.when", user=user, range=ability.range, other=other)
    # The hero's acts are answered from within a range, but for talk, which is aimed at one.
    overheard = ability.on not in PERSONAL and ability.on is not Occasion.TALK
    ranged = ability.on in _WITH_A_RANGE or overheard
    if ranged and ability.target is not Target.SELF:
        occasion = say("card.within", when=occasion, range=ability.range)
    if ability.given:
        occasion = say("card.given", when=occasion)
    if ability.needs:
        occasion = say("card.needs", when=occasion, tags=tag_words(ability.needs))
    terms = {
        "windup": ability.windup,
        "by": ability.by,
        "at_wounds": ability.at_wounds,
        "chance": ability.chance < 100,
        "uses": ability.uses,
        "recharge": ability.recharge,
    }
    values: dict[str, object] = {
        "types": " or ".join(ability.by),
        "n": ability.at_wounds,
        "chance": ability.chance,
    }
    values |= {"uses": ability.uses, "rounds": ability.recharge}
    limits = ", ".join(say(f"card.{key}", **values) for key, holds in terms.items() if holds)
    name = say("card.limited", name=ability.name, limits=limits) if limits else ability.name
    does = power_text(content, ability, user=format(user, "you/itself"))
    return sentence("card.ability", name=name, when=occasion, does=does)


def power_text(content: Content, power: Power, *, user: str = "you", whom: str = "") -> str:
    """It reads after "it". ``whom`` is its target, who is otherwise its user or "them"."""
    if options := power.options:
        ways = (power_text(content, power.with_option(x), user=user, whom=whom) for x in options)
        named = (say("card.option", option=x, does=y) for x, y in zip(options, ways, strict=True))
        return say("card.choose" if power.choose else "card.one_of", ways="; or ".join(named))
    inward = power.target is Target.SELF and power.area == Dice()
    whom = whom or (user if inward else say("words.them"))
    does = effects_text(content, power.effects, whom, user)
    warded = [
        e
        for e in power.effects
        if not isinstance(e, effects.PlaceEffect) and e.who is Recipient.TARGET
    ]
    if power.save and warded:
        does = effects_text(content, warded, whom, user)
        does = say("card.half" if power.half else "card.save", save=power.save.name, does=does)
        if rest := effects_text(content, (e for e in power.effects if e not in warded), whom, user):
            does = say("card.and_then", first=does, then=rest)
    if power.shape is not Shape.BURST:
        does = say("card.line" if power.shape is Shape.BORE else f"card.{power.shape}", does=does)
    elif power.area != Dice():
        key = "card.sparing" if power.spares else "card.burst"
        does = say(key if warded else "card.spread", area=str(power.area), does=does)
    return say("card.fuse", does=does) if power.windup and not isinstance(power, Ability) else does


def effects_text(
    content: Content, parts: Iterable[effects.BaseEffect], whom: str = "you", user: str = "you"
) -> str:
    """It reads after "it"."""
    texts = []
    for effect in parts:
        text = effect_text(effect, content, user if effect.who is Recipient.SELF else whom)
        if not isinstance(effect, effects.PlaceEffect):
            for key, tags in (("only", effect.only), ("unless", effect.unless)):
                text = say(f"effect.{key}", does=text, tags=tag_words(tags)) if tags else text
        text = say("effect.given", does=text) if effect.given else text
        if not (text in texts and isinstance(effect, effects.SetFlag | effects.Narrate)):
            texts.append(text)
    return listed(
        [say("effect.again", does=t, n=n) if n > 1 else t for t, n in Counter(texts).items()]
    )


def foreseen(content: Content, parts: Iterable[effects.BaseEffect]) -> str:
    """What a choice would do, without what it keeps to itself. A gift says what it is for."""
    told = [x for x in parts if not (x.given or isinstance(x, effects.Narrate | effects.SetFlag))]
    gifts = (content.items[x.item].grants for x in told if isinstance(x, effects.GiveItem))
    meanings = [condition_text(content, content.conditions[name]) for name in gifts if name]
    return effects_text(content, told) + "".join(f" ({meaning})" for meaning in meanings)


def tag_words(tags: Iterable[str], *, many: bool = False) -> str:
    """To follow "is", or for many "are"."""
    nouns = messages()["tag_many" if many else "tag_one"]
    return " or ".join(nouns.get(tag, tag) for tag in tags)


def immunities(content: Content, words: Iterable[str]) -> list[str]:
    """Conditions come last, so that their "being" does not seem to govern the rest."""
    conditions = content.conditions
    return [
        being(conditions[word]) if word in conditions else word
        for word in sorted(words, key=conditions.__contains__)
    ]


def aimed_text(content: Content, power: Power, user: str = "you") -> str:
    """A spell's or an item's power as a clause, with how it is aimed."""
    does = power_text(content, power, user=user)
    return say(f"target.{power.target}", range=power.range, does=does)


@singledispatch
def effect_text(effect: effects.BaseEffect, content: Content, whom: str) -> str:
    """Most effects need only the template that is named after them."""
    values = {name: Amount(getattr(effect, name)) for name in effect.__struct_fields__}
    return say(f"effect.{effect.__struct_config__.tag}", whom=whom, **values)


@effect_text.register
def _damage(effect: effects.Damage, content: Content, whom: str) -> str:
    amount, kind = str(effect.amount), effect.damage_type
    if effect.direct:
        text = say("effect.wound" if amount == "1" else "effect.wounds", amount=amount, whom=whom)
        text = say("effect.typed_wounds", does=text, type=kind) if kind else text
    else:
        text = say("effect.typed" if kind else "effect.damage", amount=amount, type=kind, whom=whom)
    return (
        text
        if effect.times == effects.ONE
        else say("effect.times", times=str(effect.times), does=text)
    )


@effect_text.register
def _inflict(effect: effects.Inflict, content: Content, whom: str) -> str:
    condition = content.conditions[effect.condition]
    key = "effect.lasting" if condition.rests else "effect.condition"
    text = say(key, name=condition.name, rounds=Amount(effect.rounds), whom=whom)
    means = condition_text(content, condition, say("words.it") if whom == "itself" else whom)
    return f"{text} ({means})" if means else text


def condition_text(content: Content, condition: Condition, whom: str = "you") -> str:
    """``whom`` is whoever has it."""
    parts = []
    for key in messages()["condition"]:
        value = getattr(condition, key)
        says_nothing = (key, value) in (("stacks", 1), ("tags", (condition.id,)))
        if not value or says_nothing:
            continue
        if key in ("buffs", "breaks", "imposes"):
            value = listed([say(f"check.{check}") for check in value])
        elif key == "shape":
            value = some_monster(content.monsters[value])
        elif key in ("each_round", "when_full"):
            value = effects_text(content, _without_conditions(value), whom, whom) or listed(
                [content.conditions[x.condition].name for x in value]
            )
        elif key == "abilities":
            plain = (replace(a, effects=_without_conditions(a.effects)) for a in value)
            value = " ".join(
                ability_text(content, a) if a.effects else a.name for a in plain
            ).rstrip(".")
        elif key == "ignores":
            value = listed([say(f"handicap.{name}") for name in value])
        elif key == "preys_on":
            value = tag_words(value, many=True)
        elif key == "immune":
            value = listed(immunities(content, value))
        elif key == "tags" and set(value) & set(messages()["tag_means"]):
            parts += [messages()["tag_means"].get(tag, tag) for tag in value]
            continue
        elif isinstance(value, tuple):
            value = listed(list(value))
        lessens = key == "damage" and value < 0
        parts.append(
            say("card.less_damage", n=-value) if lessens else say(f"condition.{key}", value=value)
        )
    return "; ".join(parts)


def _without_conditions(parts: Iterable[effects.BaseEffect]) -> tuple[effects.BaseEffect, ...]:
    """A condition may inflict itself, and its text must end."""
    return tuple(effect for effect in parts if not isinstance(effect, effects.Inflict))


@effect_text.register
def _become(effect: effects.Become, content: Content, whom: str) -> str:
    return say("effect.become", whom=whom, name=some_monster(content.monsters[effect.monster]))


@effect_text.register
def _cure(effect: effects.Cure, content: Content, whom: str) -> str:
    names = listed([being(content.conditions[name]) for name in effect.conditions])
    return say("effect.cure_some" if names else "effect.cure", names=names, whom=whom)


@effect_text.register
def _drain(effect: effects.Drain, content: Content, whom: str) -> str:
    if effect.amount > MOST_SKILL + MOST_ATTRIBUTE:
        return say("effect.slay", whom=whom)
    return say("effect.drain", whom=whom, amount=effect.amount, attribute=effect.attribute.name)


@effect_text.register
def _shove(effect: effects.Knockback, content: Content, whom: str) -> str:
    return say(
        "effect.pull" if effect.pull else "effect.shove", tiles=Amount(effect.tiles), whom=whom
    )


@effect_text.register
def _fear(effect: effects.Fear, content: Content, whom: str) -> str:
    return say(
        "effect.fear" if effect.amount == Dice() else "effect.dread",
        amount=str(effect.amount),
        whom=whom,
    )


@effect_text.register
def _give(effect: effects.GiveItem, content: Content, whom: str) -> str:
    return say("effect.give", whom=whom, name=a_thing(content, What(effect.item)))


@effect_text.register
def _gold(effect: effects.Gold, content: Content, whom: str) -> str:
    return say("effect.lose_gold" if effect.lose else "effect.gold", amount=str(effect.amount))


@effect_text.register
def _standing(effect: effects.Standing, content: Content, whom: str) -> str:
    faction = content.factions[effect.faction].name
    return say("effect.standing", amount=effect.amount, faction=faction)


@effect_text.register
def _summon(effect: effects.Summon, content: Content, whom: str) -> str:
    species = content.monsters[effect.monster]
    if effect.count == effects.ONE:
        return say("effect.summon_one", name=some_monster(species))
    return say("effect.summon", count=str(effect.count), name=species.name)


@effect_text.register
def _alter(effect: effects.Alter, content: Content, whom: str) -> str:
    name = terrain_name(content.terrains[effect.terrain]) if effect.terrain else say("effect.bare")
    on = " or ".join(messages()["tag"].get(tag, tag) for tag in effect.on)
    text = say("effect.terrain", on=on or say("effect.flammable"), name=name)
    return (
        text
        if effect.rounds == Dice()
        else say("effect.for", does=text, rounds=Amount(effect.rounds))
    )


@effect_text.register
def _reveal(effect: effects.Reveal, content: Content, whom: str) -> str:
    text = say("effect.reveal", what=say(f"secret.{effect.what}"))
    return (
        text
        if effect.radius.bonus >= _EVERYWHERE
        else say("effect.within", does=text, radius=str(effect.radius))
    )


@effect_text.register
def _ready(effect: effects.Ready, content: Content, whom: str) -> str:
    return say("effect.ready", name=content.spells[effect.spell].name, whom=whom)


@effect_text.register
def _teach(effect: effects.Teach, content: Content, whom: str) -> str:
    return say("effect.teach", name=content.spells[effect.spell].name, whom=whom)


@effect_text.register
def _keeper(effect: effects.Keeper, content: Content, whom: str) -> str:
    condition = content.conditions[effect.condition]
    does = condition_text(content, condition, say("words.it"))
    return say(
        "effect.next_foe" if effect.next else "effect.keeper", name=condition.name, does=does
    )


@effect_text.register
def _cover(effect: effects.Cover, content: Content, whom: str) -> str:
    name, where = terrain_name(content.terrains[effect.terrain]), say(f"where.{effect.where}")
    text = say(
        "effect.cover.blocks" if effect.blocks else "effect.cover.tiles", name=name, where=where
    )
    return say("effect.cover.lasting", does=text, n=effect.turns) if effect.turns else text


@effect_text.register
def _send(effect: effects.Send, content: Content, whom: str) -> str:
    who = say("effect.send.same") if effect.same else say("effect.send.groups", n=effect.groups)
    who = some_monster(content.monsters[effect.monster]) if effect.monster else who
    text = say(f"effect.send.{effect.to}", who=who)
    text = say("effect.send.holds", does=text) if effect.holds else text
    return say("effect.send.takes_hoard", does=text) if effect.takes_hoard else text
