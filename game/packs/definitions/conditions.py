"""Conditions."""

from typing import Annotated

from msgspec import Meta

from game.packs.definitions.base import Definition
from game.packs.effects import Effect
from game.packs.fields import (
    DamageType,
    Modifier,
    Tiles,
    Word,
)
from game.packs.powers import Ability
from game.rules.rolls import Attribute, Check, Handicap

_ATTRIBUTES = tuple(Attribute)


class Condition(Definition, frozen=True, kw_only=True):
    """A state that lasts: for some rounds, while an item is carried, or for life as a trait."""

    harmful: bool = False
    helpless: bool = False
    rooted: bool = False
    hampered: bool = False
    blind: bool = False
    mute: bool = False
    erratic: bool = False
    lulls: bool = False
    fragile: bool = False
    floating: bool = False
    hidden: bool = False
    swift: bool = False
    sluggish: bool = False
    shielded: bool = False
    fireproof: bool = False
    spellproof: bool = False
    reflects: bool = False
    dark_vision: bool = False
    beast_speech: bool = False
    taunts: bool = False
    deflects: bool = False
    ghostly: bool = False
    lightbound: bool = False
    lured: bool = False
    charmed: bool = False
    berserk: bool = False
    afraid: bool = False
    invisible: bool = False
    light: Tiles = 0
    senses: Tiles = 0
    damage: Modifier = 0
    hd: Modifier = 0
    slots: Annotated[int, Meta(ge=-5, le=5)] = 0
    morale: Modifier = 0
    wage: Modifier = 0
    reaction: Modifier = 0
    strength: Modifier = 0
    dexterity: Modifier = 0
    will: Modifier = 0
    armor: Modifier = 0
    buffs: tuple[Check, ...] = ()
    breaks: tuple[Check, ...] = ()
    imposes: tuple[Check, ...] = ()
    ignores: tuple[Handicap, ...] = ()
    preys_on: tuple[Word, ...] = ()
    tags: tuple[Word, ...] = ()
    immune: tuple[DamageType, ...] = ()
    resists: tuple[DamageType, ...] = ()
    weak_to: tuple[DamageType, ...] = ()
    each_round: tuple[Effect, ...] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=4)] = ()
    type: DamageType | None = None
    stacks: Annotated[int, Meta(ge=1, le=9)] = 1
    rests: Annotated[int, Meta(ge=0, le=9)] = 0

    def modifier(self, attribute: Attribute) -> int:
        return (self.strength, self.dexterity, self.will)[_ATTRIBUTES.index(attribute)]
