"""The ways of playing that ``sim`` offers, and the things that the careful bot can go without."""

from enum import StrEnum

from msgspec import Struct

from game.rules.heirloom_styles import Style


class Policy(StrEnum):
    CAREFUL = "careful"
    RECKLESS = "reckless"
    MASHER = "masher"
    BYSTANDER = "bystander"
    SMOOTH_TALKER = "smooth-talker"


class Aid(StrEnum):
    PUSH = "push"
    ITEMS = "items"
    TALK = "talk"
    POSITION = "position"
    HIRELINGS = "hirelings"
    STAKES = "stakes"


class Player(Struct, frozen=True):
    """A policy, less any one aid, and perhaps held to one style."""

    policy: Policy = Policy.CAREFUL
    without: Aid | None = None
    style: Style | None = None

    def __str__(self) -> str:
        name = f"{self.policy} {self.style}" if self.style else self.policy
        return f"{name} without {self.without}" if self.without else name
