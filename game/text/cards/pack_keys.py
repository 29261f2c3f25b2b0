"""What each key of a pack is for, from ``keys.toml`` and the messages' ``pack_keys``."""

from game.text.templates import messages


def about(definition: type, key: str = "_") -> str:
    """A key's description, which may be a parent's; or with no key, the definition's own."""
    tables = (descriptions().get(parent.__name__, {}) for parent in definition.__mro__)
    return str(next(table[key] for table in tables if key in table))


def descriptions() -> dict[str, dict[str, str]]:
    return {**messages("keys"), **messages()["pack_keys"]}
