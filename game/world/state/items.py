"""An item as plain, saveable state."""

from msgspec import Struct

from game.packs.definitions import Gear


class Item(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One thing."""

    id: int
    kind: str
    """The id of its definition. For unknown magic, that of its guise."""
    value: int = 0
    """A treasure's GP."""
    worn: bool = False
    dents: int = 0
    """The Armor points used."""
    fuel: int = 0
    """In steps."""
    lit: bool = False
    fired: bool = False
    """Whether this Ammo awaits its roll (GEAR-3)."""
    last_shot: bool = False
    loaded: bool = False
    """Whether this is the Ammo that the hero has chosen to shoot."""
    personal: bool = False
    """Whether it is a hireling's own."""
    secret: str = ""
    """Its true kind, while that is unknown."""
    spell: str = ""
    """A scroll's."""
    used: int = 0
    """How many of its uses are spent."""
    taken_from: int | None = None
    """The id of the group whose hoard it was."""


def strain_of(gear: Gear, item: Item) -> int:
    """The Stress that its power would cost now (HEIR-2)."""
    return 1 + item.used if gear.strain else 0
