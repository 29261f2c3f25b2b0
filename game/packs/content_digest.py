"""What identifies content: all of it that affects play, and no prose, name, glyph or colour."""

import hashlib
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from game.packs.definitions import Species, Village
from game.packs.fields import DISPLAY


def digest(entries: dict[str, dict[str, Any]]) -> str:
    """For definitions by kind and id. It is the same however they are written or worded.

    A key that has its default is left out, so that a new key changes no digest.
    """
    facts = {kind: _facts(table) for kind, table in entries.items() if table}
    return hashlib.blake2b(msgspec.json.encode(facts, order="sorted"), digest_size=8).hexdigest()


def _facts(value: Any) -> Any:
    if isinstance(value, Struct):
        facts = {
            key: _facts(part)
            for name, key, default in _keys_that_matter(type(value))
            if _matters(part := getattr(value, name), default)
        }
        if isinstance(value, Species):
            _number_ids(facts.get("attacks", ()))
            _number_ids(facts.get("abilities", ()))
        if isinstance(value, Village):
            facts["names"] = len(value.names)
        return [tag, facts] if (tag := value.__struct_config__.tag) else facts
    if isinstance(value, dict):
        return {key: _facts(part) for key, part in value.items()}
    if isinstance(value, tuple):
        return list(map(_facts, value))
    return value


def _matters(part: Any, default: Any) -> bool:
    """A table that differs from its default only in prose does not."""
    if isinstance(part, Struct) and isinstance(default, Struct):
        return bool(_facts(part) != _facts(default))
    return bool(part != default)


def _number_ids(parts: list[dict[str, Any]]) -> None:
    """How an attack's or an ability's id is spelt does not matter; which of them share one does."""
    ids = [part["id"] for part in parts]
    for part in parts:
        part["id"] = ids.index(part["id"])


@cache
def _keys_that_matter(definition: type[Struct]) -> list[tuple[str, str, Any]]:
    """Each one's attribute, key and default."""
    return [
        (field.name, field.encode_name, field.default)
        for field in fields(definition)
        if DISPLAY not in get_args(field.type)
    ]
