"""The village as plain, saveable state."""

from msgspec import Struct

from game.world.state.creatures import Follower, Role
from game.world.state.items import Item


class Outfit(Struct, forbid_unknown_fields=True):
    """The shop's goods that one of the party had on setting out."""

    owner: int
    role: Role | None
    """None for the hero."""
    kinds: list[str]


class VillageState(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the village holds and remembers."""

    candidates: list[Follower] = []
    """Those who can be hired."""
    applicants: int = 0
    """How many of those there have ever been."""
    chest: list[Item] = []
    outfits: list[Outfit] = []
    renown: int = 0
    """The class of veteran that the inn draws."""
    curios_bought: list[str] = []
    winches: list[int] = []
    """The floors whose winch is mended."""
    rumours_told: int = 0
    """Of the mode's own."""
