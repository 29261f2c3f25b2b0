"""Which heirlooms work together, read from what each brings about and what each feeds on.

A link is a creature's tag, or a trigger, or ``RENEWAL``.
"""

from collections.abc import Iterator

from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import Condition, Heirloom, ItemKind, RuleTag
from game.packs.occasions import Occasion
from game.packs.powers import Ability, Power
from game.rules.rolls import Check

RENEWAL = "renewal"
_HELPED = (Occasion.SHOT, Occasion.CAST, Occasion.TALK, Occasion.ROUT, Occasion.PUSH)
"""The triggers that another heirloom can make more likely."""


def links(content: Content, a: Heirloom, b: Heirloom) -> list[str]:
    """What either brings about that the other feeds on."""
    found = {
        link
        for maker, user in ((a, b), (b, a))
        for link in set(_brings_about(content, maker)) & set(_feeds_on(content, user))
    }
    return sorted(found) if a is not b else []


def partners(content: Content, heirloom: Heirloom) -> dict[str, list[str]]:
    """The links to each heirloom that it works with, by id."""
    others = content.heirlooms.values()
    return {other.id: found for other in others if (found := links(content, heirloom, other))}


def _granted(content: Content, heirloom: Heirloom) -> list[Condition]:
    return [content.conditions[heirloom.grants]] if heirloom.grants else []


def _abilities(content: Content, heirloom: Heirloom) -> list[Ability]:
    lent = (ability for gift in _granted(content, heirloom) for ability in gift.abilities)
    return [*heirloom.abilities, *lent]


def _effects(content: Content, heirloom: Heirloom) -> list[effects.BaseEffect]:
    powers: list[Power | None] = [heirloom.use, *_abilities(content, heirloom)]
    powers += [content.spells[name] for name in heirloom.teaches]
    return [effect for power in powers if power for effect in power.effects]


def _brings_about(content: Content, heirloom: Heirloom) -> Iterator[str]:
    yield from [Occasion.SHOT] if heirloom.range else ()
    yield from [RuleTag.LIT] if heirloom.kind is ItemKind.LIGHT else ()
    yield from (Occasion.CAST, RuleTag.STRESSED) if heirloom.teaches else ()
    for gift in _granted(content, heirloom):
        yield from _tags_brought(gift)
        yield from [RuleTag.UNAWARE] if Check.SNEAK in gift.buffs else ()
        yield from [Occasion.ROUT] if RuleTag.FEARSOME in gift.tags else ()
        yield from [Occasion.TALK] if RuleTag.DISGUISE in gift.tags else ()
    for effect in _effects(content, heirloom):
        match effect:
            case effects.Inflict():
                condition = content.conditions[effect.condition]
                yield from condition.tags
                yield from _tags_brought(condition)
            case effects.Stress():
                yield RuleTag.STRESSED
            case effects.Soothe():
                yield Occasion.PUSH
            case effects.Fear():
                yield Occasion.ROUT
            case effects.Renew():
                yield RENEWAL


def _tags_brought(condition: Condition) -> list[str]:
    return [passive.brings for passive, _ in condition.passives() if passive.brings]


def _feeds_on(content: Content, heirloom: Heirloom) -> Iterator[str]:
    yield from [RENEWAL] if heirloom.counts_by_the_fight else ()
    for gift in _granted(content, heirloom):
        yield from gift.preys_on
        yield from (check for check in gift.buffs if check.value in _HELPED)
    for ability in _abilities(content, heirloom):
        yield from (*ability.needs, *ability.against)
        yield from [ability.on] if ability.on in _HELPED else ()
    for effect in _effects(content, heirloom):
        yield from effect.only
        yield from [RuleTag.STRESSED] if isinstance(effect, effects.Soothe) else ()
