"""Monsters, and the factions that they belong to."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from game.packs.definitions.base import GREY, Definition, Spawning
from game.packs.effects import ONE, Effect
from game.packs.fields import (
    DISPLAY,
    Color,
    ConditionId,
    DamageType,
    FactionId,
    Few,
    Glyph,
    ItemId,
    LocalId,
    Modifier,
    MonsterId,
    Name,
    Percent,
    Positive,
    Prose,
    Small,
    SpellId,
    Tag,
    Tiles,
    VaultId,
    Word,
)
from game.packs.flags import Given
from game.packs.powers import Ability
from game.rules.npcs import MOST_SKILL, Reaction, Speed, Topic


class Nature(StrEnum):
    """Folk can be talked to, beasts can be fed, and the mindless neither."""

    FOLK = "folk"
    BEAST = "beast"
    MINDLESS = "mindless"


class MonsterAttack(Struct, frozen=True, kw_only=True):
    """One of a monster's own blows or shots."""

    id: LocalId = ""
    name: Name
    damage: Positive
    range: Tiles = 0
    reload: bool = False
    made: bool = False
    type: DamageType | None = None


class Tactic(StrEnum):
    CHARGE = "charge"
    SKIRMISH = "skirmish"
    """It backs off before it shoots."""
    GUARD = "guard"
    """It keeps near its post."""
    FLANK = "flank"
    """It runs past hirelings, to the hero's far side."""
    LURK = "lurk"
    """It waits outside the light until the party is busy."""


class Flame(StrEnum):
    """What a light does to a kind of monster (GEAR-5)."""

    COWED = "cowed"
    DRAWN = "drawn"


class Bargain(Struct, frozen=True, kw_only=True):
    """A named foe's terms: for what it ``wants`` it stands aside, and gives up its hoard."""

    wants: ItemId
    offer: Prose
    thanks: Prose
    gives: ItemId | None = None


class Manner(Struct, frozen=True, kw_only=True):
    """A monster's ``talk`` table: what moves it, what it would swap, and what it says."""

    swayed_by: tuple[Topic, ...] = ()
    deaf_to: tuple[Topic, ...] = ()
    asks: ItemId | None = None
    offers: Annotated[tuple[Effect, ...], Meta(max_length=4)] = ()
    given: Given = ()
    pitch: Prose = ""
    greets: Prose = ""
    agrees: Prose = ""
    refuses: Prose = ""
    yields: Prose = ""


class Disguise(Struct, frozen=True, kw_only=True):
    """What a monster looks like until it springs."""

    name: Name
    glyph: Glyph
    color: Color = GREY


class Spoil(Struct, frozen=True, kw_only=True):
    """One of a monster's ``drops``."""

    item: ItemId
    chance: Percent = 100


class Faction(Definition, frozen=True, kw_only=True):
    """Its name reads after "the". A feud goes both ways, whichever side lists it."""

    likes: tuple[FactionId, ...] = ()
    feuds: tuple[FactionId, ...] = ()
    plea: Prose = ""


class Species(Spawning, frozen=True, kw_only=True):
    """A ``[monster]`` entry (NPC-1)."""

    skill: Annotated[int, Meta(ge=0, le=MOST_SKILL)]
    hd: Annotated[int, Meta(ge=0, le=30)]
    armor: Small = 0
    morale: Annotated[int, Meta(ge=2, le=12)] | None = None
    glyph: Glyph = "m"
    color: Color = GREY
    proper_name: Annotated[bool, DISPLAY] = False
    group: Few = ONE
    leader: MonsterId | None = None
    escort: Annotated[tuple[MonsterId, ...], Meta(max_length=6)] = ()
    attacks: tuple[MonsterAttack, ...] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=12)] = ()
    spells: tuple[SpellId, ...] = ()
    speed: Speed = Speed.NORMAL
    actions: Annotated[int, Meta(ge=1, le=3)] = 1
    reaction: Reaction | None = None
    temper: Modifier = 0
    nature: Nature = Nature.BEAST
    tactic: Tactic = Tactic.CHARGE
    faction: FactionId | None = None
    bargain: Bargain | None = None
    lair: VaultId | None = None
    talk: Manner = Manner()
    tags: tuple[Word, ...] = ()
    immune: tuple[DamageType, ...] = ()
    resists: tuple[DamageType, ...] = ()
    weak_to: tuple[DamageType, ...] = ()
    disguise: Disguise | None = None
    tell: Prose = ""
    traits: tuple[ConditionId, ...] = ()
    wares: Annotated[int, Meta(ge=0, le=5)] = 0
    sleeps: Percent = 30
    wanders: bool = True
    opens_doors: bool = False
    dark_vision: bool = False
    flame: Flame | None = None
    light: Tiles = 0
    wants: tuple[Tag, ...] = ()
    carries: tuple[ItemId, ...] = ()
    drops: Annotated[tuple[Spoil, ...], Meta(max_length=6)] = ()
    sound: Prose = ""
    smell: Prose = ""

    def __post_init__(self) -> None:
        """Gives an id to each attack and ability that has none: its place in the list."""
        for key in ("attacks", "abilities"):
            parts = enumerate(getattr(self, key), 1)
            force_setattr(self, key, tuple(replace(x, id=x.id or f"#{n}") for n, x in parts))

    @property
    def is_named(self) -> bool:
        """Whether it is a named foe. Those, and no others, have terms (FOLK-4)."""
        return self.bargain is not None
