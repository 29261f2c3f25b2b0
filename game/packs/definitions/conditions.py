"""Conditions, and the passives that they are made of."""

from typing import Annotated, NamedTuple, get_args

from msgspec import Meta
from msgspec.structs import fields

from game.packs.definitions.base import Definition, RuleTag
from game.packs.effects import Effect
from game.packs.fields import (
    DamageType,
    Modifier,
    MonsterId,
    Tiles,
    Word,
)
from game.packs.powers import Ability
from game.rules.rolls import DEX, STR, Attribute, Check, Handicap


class Passive(NamedTuple):
    """What must be known of one key of a condition, beyond the rule that reads it.

    Its words are in ``text/messages/play/conditions.toml``.
    """

    worth: float = 0
    """To a careful bot, of each point of it on a thing that could be carried."""
    hinders: float = 0
    """The damage a round that such a bot takes it to be as good as, on a foe."""
    brings: RuleTag | None = None
    """The tag that it brings about, on which another heirloom may feed."""
    adds_up: bool = True
    """For a number. Otherwise the greatest of a creature's counts."""


UNWEIGHED = Passive()
"""For one that bots leave out of their estimates, and that links no heirlooms."""


class Condition(Definition, frozen=True, kw_only=True):
    """A state that lasts: for some rounds, while an item is carried, or for life as a trait."""

    harmful: bool = False
    helpless: Annotated[bool, UNWEIGHED] = False
    rooted: Annotated[bool, UNWEIGHED] = False
    hampered: Annotated[bool, Passive(hinders=0.5)] = False
    blind: Annotated[bool, Passive(hinders=1)] = False
    mute: Annotated[bool, UNWEIGHED] = False
    erratic: Annotated[bool, UNWEIGHED] = False
    lulls: Annotated[bool, Passive(brings=RuleTag.UNAWARE)] = False
    fragile: Annotated[bool, UNWEIGHED] = False
    floating: Annotated[bool, UNWEIGHED] = False
    hidden: Annotated[bool, Passive(brings=RuleTag.UNAWARE)] = False
    swift: Annotated[bool, UNWEIGHED] = False
    sluggish: Annotated[bool, UNWEIGHED] = False
    shielded: Annotated[bool, UNWEIGHED] = False
    fireproof: Annotated[bool, Passive(worth=1)] = False
    spellproof: Annotated[bool, UNWEIGHED] = False
    reflects: Annotated[bool, UNWEIGHED] = False
    dark_vision: Annotated[bool, Passive(brings=RuleTag.UNLIT)] = False
    beast_speech: Annotated[bool, UNWEIGHED] = False
    taunts: Annotated[bool, UNWEIGHED] = False
    deflects: Annotated[bool, UNWEIGHED] = False
    ghostly: Annotated[bool, UNWEIGHED] = False
    lightbound: Annotated[bool, UNWEIGHED] = False
    lured: Annotated[bool, UNWEIGHED] = False
    charmed: Annotated[bool, Passive(hinders=2)] = False
    berserk: Annotated[bool, UNWEIGHED] = False
    afraid: Annotated[bool, Passive(hinders=1)] = False
    invisible: Annotated[bool, UNWEIGHED] = False
    light: Annotated[Tiles, Passive(adds_up=False)] = 0
    senses: Annotated[Tiles, Passive(adds_up=False)] = 0
    damage: Annotated[Modifier, Passive(worth=2)] = 0
    hd: Annotated[Modifier, Passive(worth=4)] = 0
    slots: Annotated[int, Meta(ge=-5, le=5), Passive(worth=1)] = 0
    morale: Annotated[Modifier, UNWEIGHED] = 0
    wage: Annotated[Modifier, UNWEIGHED] = 0
    reaction: Annotated[Modifier, UNWEIGHED] = 0
    strength: Annotated[Modifier, UNWEIGHED] = 0
    dexterity: Annotated[Modifier, UNWEIGHED] = 0
    will: Annotated[Modifier, UNWEIGHED] = 0
    armor: Annotated[Modifier, UNWEIGHED] = 0
    buffs: Annotated[tuple[Check, ...], UNWEIGHED] = ()
    breaks: Annotated[tuple[Check, ...], UNWEIGHED] = ()
    imposes: Annotated[tuple[Check, ...], UNWEIGHED] = ()
    ignores: Annotated[tuple[Handicap, ...], UNWEIGHED] = ()
    preys_on: Annotated[tuple[Word, ...], UNWEIGHED] = ()
    tags: Annotated[tuple[Word, ...], UNWEIGHED] = ()
    immune: Annotated[tuple[DamageType, ...], UNWEIGHED] = ()
    resists: Annotated[tuple[DamageType, ...], UNWEIGHED] = ()
    weak_to: Annotated[tuple[DamageType, ...], UNWEIGHED] = ()
    each_round: Annotated[tuple[Effect, ...], UNWEIGHED] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=4), UNWEIGHED] = ()
    shape: Annotated[MonsterId | None, UNWEIGHED] = None
    held: bool = False
    aimed: bool = False
    when_full: tuple[Effect, ...] = ()
    type: DamageType | None = None
    stacks: Annotated[int, Meta(ge=1, le=9)] = 1
    rests: Annotated[int, Meta(ge=0, le=9)] = 0

    def modifier(self, attribute: Attribute) -> int:
        if attribute is STR:
            return self.strength
        return self.dexterity if attribute is DEX else self.will

    def passives(self) -> list[tuple[Passive, int]]:
        """Those of its switches and numbers that are set, each with its value."""
        values = ((passive, getattr(self, key)) for key, passive in PASSIVES.items())
        return [(passive, value) for passive, value in values if value and isinstance(value, int)]


_NOT_PASSIVE = (
    *Definition.__struct_fields__,
    "harmful",
    "held",
    "aimed",
    "when_full",
    "type",
    "stacks",
    "rests",
)


def _passive(key: str, annotation: object) -> Passive:
    for mark in get_args(annotation):
        if isinstance(mark, Passive):
            return mark
    raise TypeError(f"Condition.{key} needs a Passive in its annotation")


PASSIVES = {
    x.name: _passive(x.name, x.type) for x in fields(Condition) if x.name not in _NOT_PASSIVE
}
