"""What every event is made of."""

from msgspec import Struct


class Who(Struct, frozen=True, omit_defaults=True):
    """A creature as the hero knows it. One that is unseen has no id, kind or name."""

    id: int = 0
    kind: str = ""
    name: str = ""
    hero: bool = False
    friend: bool = False


class What(Struct, frozen=True, omit_defaults=True):
    kind: str
    value: int = 0
    spell: str = ""


class Event(Struct, frozen=True, tag_field="type"):
    """Something that happened. Saves, bots and message files know each kind by its ``tag``."""
