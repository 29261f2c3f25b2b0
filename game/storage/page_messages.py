"""What passes between a browser's page, the server and a visitor's game.

The page sends JSON, which the server checks and passes on a line at a time. The game sends packets.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

LARGEST_SCREEN = (300, 120)
SCREEN, STATE = b"D", b"S"
"""The kinds of packet: codes for the terminal, and a ``GameState``."""
HEAD_BYTES = 5
_Word = Annotated[str, Meta(max_length=200)]


class Timed(Struct):
    time: float
    """In seconds, by the page's clock, so that a stalled link does not look like a machine."""


class Typed(Timed, tag="typed"):
    text: str


class Press(Struct, tag="press"):
    """A button, for a key or for an action of the keymap."""

    key: _Word = ""
    action: _Word = ""


class Tap(Timed, tag="tap"):
    x: int
    y: int


class Swipe(Struct, tag="swipe"):
    rows: Annotated[int, Meta(ge=-50, le=50)]


class EnterLine(Struct, tag="line"):
    text: _Word


class Fit(Struct, tag="fit"):
    """The page has a new size, or is a new page."""

    width: int
    height: int

    def __post_init__(self) -> None:
        self.width = max(1, min(self.width, LARGEST_SCREEN[0]))
        self.height = max(1, min(self.height, LARGEST_SCREEN[1]))


class OpenRun(Struct, tag="open"):
    """One of the board's."""

    file: _Word
    race: bool


class Ping(Struct, tag="ping"):
    pass


PageRequest = Typed | Press | Tap | Swipe | EnterLine | Fit | OpenRun | Ping


class Kept(StrEnum):
    NOTHING = "nothing"
    """No run is open, or only one that is never saved."""
    SAVED = "saved"
    UNSAVED = "unsaved"


class GameState(Struct, frozen=True):
    buttons: list[tuple[str, str, str]] = []
    """The bottom row: each key, its name and what it does."""
    typed: str | None = None
    """While the game asks for a line, what is in it."""
    kept: Kept = Kept.NOTHING
    busy: bool = False
    """Whether it moves with no key pressed, as a replay does."""
    left: bool = False
    """Whether it has ended in good order."""


def packet(kind: bytes, data: bytes) -> bytes:
    return kind + len(data).to_bytes(HEAD_BYTES - 1) + data
