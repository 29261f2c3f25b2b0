"""Powers that load, and can do nothing to anybody whom they could reach."""

from collections.abc import Iterator
from typing import Any

from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import Condition, Gear, Nature, RuleTag, Species, Spell
from game.packs.powers import Power, Target

_MONSTERS_ONLY = (effects.Sway, effects.Become)
_HERO_ONLY = (effects.Stress, effects.Soothe, effects.Ready, effects.Gold, effects.Standing)


def idle_powers(content: Content, entry: Any) -> Iterator[tuple[str, str]]:
    """A key, and why what is under it does nothing."""
    for key, power in _powers_of(entry):
        if not power.effects and not power.message:
            yield key, "this power can do nothing: it has no `effects`"
        for n, effect in enumerate(power.effects, 1):
            if why := _why_idle(content, entry, power, effect):
                yield f"{key}.effects[{n}]".lstrip("."), f"this can do nothing: {why}"


def _powers_of(entry: Any) -> Iterator[tuple[str, Power]]:
    if isinstance(entry, Spell):
        yield "", entry
    if isinstance(entry, Gear) and entry.use:
        yield "use", entry.use
    if isinstance(entry, Species | Gear | Condition):
        yield from ((f"abilities[{n}]", power) for n, power in enumerate(entry.abilities, 1))


def _why_idle(content: Content, entry: Any, power: Power, effect: effects.BaseEffect) -> str:
    if isinstance(effect, effects.PlaceEffect):
        return ""
    name = effect.__struct_config__.tag
    alone = not power.area.highest and not power.area.uses_x
    on_its_user = effect.who is effects.Recipient.SELF or (power.target is Target.SELF and alone)
    by_a_monster = isinstance(entry, Species)
    if by_a_monster and on_its_user and isinstance(effect, _HERO_ONLY):
        return f"`{name}` works only on the hero, and this is aimed at the monster itself"
    if by_a_monster and not on_its_user and alone and isinstance(effect, _MONSTERS_ONLY):
        instead = "to turn the hero's mind, use a condition that is `charmed`"
        return f"`{name}` works only on monsters, and this is aimed at the party; {instead}"
    if (
        isinstance(entry, Gear)
        and on_its_user
        and isinstance(effect, (*_MONSTERS_ONLY, effects.Fear))
    ):
        return f"`{name}` is for monsters, and this is aimed at its user; give it a `target`"
    if effect.only and _known_tags(content).isdisjoint(effect.only):
        return f"no creature has the tag `{effect.only[0]}`"
    amount = getattr(effect, "amount", None)
    if (
        isinstance(effect, effects.Damage | effects.Heal)
        and amount
        and not (amount.highest > 0 or amount.uses_x)
    ):
        return "its `amount` is never above 0"
    return ""


def _known_tags(content: Content) -> set[str]:
    tags = {tag for species in content.monsters.values() for tag in species.tags}
    return tags.union(RuleTag, Nature, *(state.tags for state in content.conditions.values()))
