"""Who a hireling is (NPC-8)."""

from enum import StrEnum

from msgspec import Struct

from game.packs.definitions.base import Definition
from game.packs.fields import ConditionId, ItemId, Prose, Word


class Liking(StrEnum):
    """What a companion likes to see the hero do."""

    GOLD = "gold"
    BLOOD = "blood"
    MERCY = "mercy"
    WITS = "wits"
    MAGIC = "magic"


class Lines(Struct, frozen=True, kw_only=True):
    """A persona's ``says`` table. Each is said at most once in a run."""

    hired: Prose = ""
    deeper: Prose = ""
    afraid: Prose = ""
    wounded: Prose = ""
    kills: Prose = ""
    pleased: Prose = ""
    mourns: Prose = ""
    prize: Prose = ""
    leaves: Prose = ""
    dying: Prose = ""


class Quest(Struct, frozen=True, kw_only=True):
    """A persona's ``seeks`` table: the thing in the mine that they came for."""

    item: ItemId
    near: Prose
    found: Prose
    gains: ConditionId | None = None
    missed: Prose = ""


class Persona(Definition, frozen=True, kw_only=True):
    """Its name reads after a hireling's, as "the deserter" does."""

    likes: Liking
    fears: Word
    seeks: Quest | None = None
    says: Lines = Lines()
    after: Prose = ""
