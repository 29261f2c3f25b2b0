"""Spells and Blunders."""

from typing import ClassVar

from game.packs.fields import (
    ModeId,
    Name,
    Prose,
    Tiles,
)
from game.packs.powers import Power


class Spell(Power, frozen=True, kw_only=True):
    """NPCs cast one that ``helps`` on their own side, and any other at their foes."""

    id: str
    name: Name
    description: Prose = ""
    only_in: ModeId | None = None
    range: Tiles = 6
    magic: bool = True
    helps: bool = False


class Blunder(Power, frozen=True, kw_only=True):
    """A line of the d20 table. Its id is its number, and its target is the spell's (MAGIC-2)."""

    id: str
    name: Name
    only_in: ClassVar[None] = None
    description: Prose = ""
