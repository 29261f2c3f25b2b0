"""What the player saw, as changes from one command to the next. It outlives the rules."""

from typing import Annotated

from msgspec import Meta, Struct

from game.storage.journal import Count

LARGEST_MAP = 200
Coordinate = Annotated[int, Meta(ge=0, lt=LARGEST_MAP)]
Color = Annotated[int, Meta(ge=0, le=0xFFFFFF)]
Code = Annotated[int, Meta(ge=0, le=0xFFFF)]


class Look(Struct, frozen=True, array_like=True):
    glyph: str
    color: Color
    background: Color = 0
    opaque: bool = False


class Sprite(Struct, frozen=True, array_like=True):
    x: Coordinate
    y: Coordinate
    look: Code


class ReplayFrame(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What changed in the player's picture. A field that is missing has not changed."""

    size: tuple[Coordinate, Coordinate] | None = None
    """Of the map. A frame that has one is a keyframe, and is whole."""
    depth: Count | None = None
    place: str | None = None
    looks: tuple[Look, ...] = ()
    """These add to a palette that starts afresh at each keyframe, and whose 0 is the unknown."""
    tiles: tuple[Code, ...] = ()
    """In pairs: the distance from the last change, reading by columns, and the new look."""
    hero: tuple[Coordinate, Coordinate] | None = None
    light: Coordinate | None = None
    things: tuple[Sprite, ...] | None = None
    others: tuple[Sprite, ...] | None = None
    steps: Count | None = None
    """The time spent on this floor."""
    status: tuple[str, ...] | None = None
    text: tuple[tuple[str, str], ...] = ()
    """Each line with its tone."""
