"""Who a hireling is (NPC-8)."""

from typing import Annotated

from msgspec import Struct, field

from game.packs.definitions.base import Definition
from game.packs.fields import DISPLAY, ConditionId, ItemId, Prose, Word
from game.packs.occasions import Occasion


class Keepsake(Struct, frozen=True, kw_only=True):
    """A persona's ``seeks`` table: the thing in the mine that they came for."""

    item: ItemId
    near: Prose
    found: Prose
    gains: ConditionId | None = None
    missed: Prose = ""


class Persona(Definition, frozen=True, kw_only=True):
    """Its name reads after a hireling's, as "the deserter" does."""

    likes: Occasion
    fears: Word
    seeks: Keepsake | None = None
    says: Annotated[dict[Occasion, Prose], DISPLAY] = field(default_factory=dict)
    after: Prose = ""
