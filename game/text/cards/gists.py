"""What a power or a terrain does, in a few words. The cards have the whole of it."""

from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import RuleTag, Terrain
from game.packs.powers import Ability, Power, Target
from game.text.cards.powers import effect_text
from game.text.templates import say

_MOST_PARTS = 2


def power_gist(content: Content, power: Power) -> str:
    """Its damage and conditions, or else the first thing that it does."""
    told = [x for x in power.effects if not isinstance(x, effects.Narrate | effects.SetFlag)]
    chief = [x for x in told if isinstance(x, effects.Damage | effects.Inflict)] or told[:1]
    inward = (
        isinstance(power, Ability) and power.target is Target.SELF and power.area == effects.ZERO
    )
    gists = (_of(content, effect, inward=inward) for effect in chief)
    return ", ".join(list(dict.fromkeys(gists))[:_MOST_PARTS])


def _of(content: Content, effect: effects.BaseEffect, *, inward: bool) -> str:
    match effect:
        case effects.Damage():
            return say("gist.wounds" if effect.direct else "gist.damage", n=str(effect.amount))
        case effects.Inflict():
            return content.conditions[effect.condition].name
    own = inward or effect.who is effects.Recipient.SELF
    return effect_text(effect, content, "itself" if own else "you")


def terrain_gist(content: Content, terrain: Terrain) -> str:
    if terrain.enter:
        return say("gist.flame") if terrain.by_flame else power_gist(content, terrain.enter)
    if terrain.fixtures:
        return say("gist.fixture")
    if RuleTag.GAP in terrain.tags:
        return say("gist.gap")
    if terrain.impact:
        return say("gist.prop")
    return say("gist.solid") if terrain.solid else ""
