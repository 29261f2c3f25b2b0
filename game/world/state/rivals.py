"""The rival company as plain, saveable state."""

from enum import StrEnum

from msgspec import Struct

from game.world.grid.geometry import Pos
from game.world.state.creatures import Monster
from game.world.state.floor import VILLAGE
from game.world.state.items import Item

_MOST_HIRED = 5


class RivalStage(StrEnum):
    """What a rival company is about."""

    DELVING = "delving"
    LEAVING = "leaving"
    """It is making for the floor below."""
    CLIMBING = "climbing"
    CAMPED = "camped"
    """Below the way out."""
    PARTNERS = "partners"


class Rivals(Struct, kw_only=True, forbid_unknown_fields=True):
    """The company that is in the mine (RIVAL-1)."""

    company: str
    group: int
    away: list[Monster]
    """Its members, while they are not on the hero's floor."""
    depth: int = VILLAGE
    stage: RivalStage = RivalStage.DELVING
    turns: int = 0
    """That it has spent on this floor."""
    errands: int = 0
    """The treasures that it has set out for on this floor."""
    wants: int | None = None
    """The id of the one that it is walking to."""
    pos: Pos | None = None
    """Where its leader last stood, while that is on the hero's floor."""
    sack: list[Item] = []
    """Its loot. No one member has it, so it cannot go down a shaft with them."""
    placated: bool = False
    """Whether it will let the hero's prize go by."""


class Threat(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The company that dogs the hero, in a mode of encounters (THREAT-1)."""

    company: str
    first: int = 0
    """Where in its round of moves it began."""
    moves: int = 0
    """How many it has made."""
    lent: dict[int, int] = {}
    """For each who has joined an encounter, by id, their place among its members."""
    fallen: list[int] = []
    """The places of its dead."""
    hired: int = 0
    """How many more will be with it at the way out."""
    sack: int = 0
    """The GP that it has skimmed."""

    def hire(self, hands: int) -> None:
        self.hired = max(0, min(_MOST_HIRED, self.hired + hands))
