"""What the engine cannot settle by itself, and hands up to the GM."""

from msgspec import Struct

from game.rules.npcs import Reaction
from game.world.creatures import Creature, Monster, Npc
from game.world.geometry import Pos


class Provoked(Struct):
    monster: Monster
    by: Creature


class Wounded(Struct):
    npc: Npc


class NpcDied(Struct):
    npc: Npc


class Noise(Struct):
    """Wakes sleepers."""

    pos: Pos
    radius: int
    alarm: bool = False
    """Whether it also draws those who are awake to look."""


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
    Provoked | Wounded | NpcDied | Noise | Summons | Getaway | OnHazard | Swayed | Frightened
    | Trapped | StandingChange
)  # fmt: skip
