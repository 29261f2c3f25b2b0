"""What the engine cannot settle by itself, and hands up to the GM."""

from msgspec import Struct

from game.rules.npcs import Reaction
from game.world.geometry import Pos
from game.world.things import Creature, Monster, Npc


class Provoked(Struct):
    monster: Monster
    by: Creature


class Wounded(Struct):
    npc: Npc


class Fell(Struct):
    npc: Npc


class Noise(Struct):
    """Wakes sleepers. An ``alarm`` also draws the waking to look."""

    pos: Pos
    radius: int
    alarm: bool = False


class Summons(Struct):
    caller: Creature
    monster: str
    count: int
    pos: Pos
    rounds: int
    hostile: bool


class Getaway(Struct):
    thief: Monster


class Footfall(Struct):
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


class Repute(Struct):
    """Something that a faction will hear of, for better or worse."""

    faction: str
    merit: int


Request = (
    Provoked | Wounded | Fell | Noise | Summons | Getaway | Footfall | Swayed | Frightened | Trapped
    | Repute
)  # fmt: skip
