"""What every event is made of."""

import re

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


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag=_snake_case, tag_field="type"):
    pass
