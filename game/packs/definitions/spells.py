"""Spells and Blunders."""

from game.packs.fields import (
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
    range: Tiles = 6
    magic: bool = True
    helps: bool = False


class Blunder(Power, frozen=True, kw_only=True):
    """A line of the d20 table. Its id is its number, and its target is the spell's (MAGIC-2)."""

    id: str
    name: Name
    description: Prose = ""
