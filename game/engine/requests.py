"""What the engine cannot settle by itself, and hands up to the GM."""

from msgspec import Struct

from game.rules.npcs import Reaction
from game.world.grid.geometry import Pos
from game.world.state.creatures import Creature, Monster, Npc


class Provoked(Struct):
    monster: Monster
    by: Creature | None


class Noise(Struct):
    """Wakes sleepers."""

    pos: Pos
    radius: int
    alarm: bool = False
    """Whether it also draws those who are awake to look."""


class StacksFull(Struct):
    creature: Creature
    condition: str
    by: Creature | None


class Summons(Struct):
    caller: Creature
    monster: str
    count: int
    pos: Pos
    rounds: int
    hostile: bool


class Getaway(Struct):
    thief: Monster


class OnHazard(Struct):
    """A creature is on a tile that may do something to it."""

    creature: Creature
    came_from: Pos | None = None


class Impact(Struct):
    """A creature has been flung, or has charged, into or against this tile."""

    creature: Creature
    pos: Pos
    came_from: Pos
    by: Creature | None


class Shaken(Struct):
    """The hero has made a fool of one of a group."""

    monster: Monster


class Swayed(Struct):
    monster: Monster
    reaction: Reaction


class Frightened(Struct):
    npc: Npc
    added: int


class Trapped(Struct):
    monster: Monster


class StandingChange(Struct):
    """Something that a faction will hear of, for better or worse."""

    faction: str
    merit: int


Request = (
    Provoked | Noise | Summons | StacksFull | Getaway | OnHazard | Swayed | Frightened | Trapped
    | StandingChange | Impact | Shaken
)  # fmt: skip
