"""The ways of playing that ``sim`` offers, and the things that the careful bot can go without."""

from enum import StrEnum

from msgspec import Struct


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


class Player(Struct, frozen=True):
    """A policy, less any one aid."""

    policy: Policy = Policy.CAREFUL
    without: Aid | None = None

    def __str__(self) -> str:
        return f"{self.policy} without {self.without}" if self.without else self.policy
