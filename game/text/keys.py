"""What each key of a pack is for, from ``messages/keys.toml``."""

from msgspec import Struct

from game.text.templates import messages


def about(definition: type[Struct], key: str = "_") -> str:
    """A key's description, which may be a parent's; or with no key, the definition's own."""
    tables = (messages("keys").get(parent.__name__, {}) for parent in definition.__mro__)
    return str(next(table[key] for table in tables if key in table))
