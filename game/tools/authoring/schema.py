"""JSON Schema for packs, from the definitions that the loader checks against.

It describes the usual spelling of things. The loader forgives more, such as ``"3"`` for 3.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, inspect

from game.packs.content import KINDS, Content, table_name
from game.packs.definitions import Definition, PackHeader
from game.packs.reading.convert import type_info
from game.rules.rolls import Attribute
from game.text.cards.pack_keys import about

Schema = dict[str, Any]

_WHOLE = {"type": "integer", "minimum": 1, "maximum": 99}
_READ: dict[str, Schema] = {
    "color": {"type": "string", "examples": ["olive", "#80c0ff"]},
    "word": {"type": "string", "minLength": 1, "maxLength": 40},
    "glyph": {"type": "string", "minLength": 1, "maxLength": 1},
    "flag": {"type": "string", "minLength": 1},
    "flag-test": {"type": "string", "examples": ["rung", "not rung", "levers >= 2"]},
    "paragraphs": {"type": "string"},
    "drawing": {"type": "string"},
    "span": {"anyOf": [_WHOLE, {"type": "array", "items": _WHOLE, "minItems": 2, "maxItems": 2}]},
}
_TERM = r"\s*(([xX]|[0-9]*)[dD][0-9]+|[0-9]*[xX]|[0-9]+)\s*"
_DICE = {"type": "string", "pattern": f"^{_TERM}([+-]{_TERM}){{0,2}}$"}
_MARKERS: Schema = {
    "extends": {
        "type": "string",
        "description": "Starts from this entry's keys. Its own id changes an earlier pack's.",
    },
    "add": {
        "type": "object",
        "additionalProperties": {"type": "array"},
        "description": "Lists that join the inherited ones, as in `add.traits = [...]`.",
    },
    "replace": {"type": "boolean", "description": "Takes the place of an earlier pack's entry."},
    "remove": {"type": "boolean", "description": "Takes an earlier pack's entry out of the game."},
}


def pack_schema(content: Content) -> Schema:
    """The ids of this content are listed, so that editors can complete them."""
    writer = _Writer(content)
    kinds = {
        kind: {
            "type": "object",
            "description": about(cls),
            "additionalProperties": writer.entry(cls),
        }
        for kind, cls in KINDS.items()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Deepwick pack",
        "type": "object",
        "properties": {"pack": writer.table(PackHeader)} | kinds,
        "additionalProperties": False,
        "definitions": dict(sorted(writer.definitions.items())),
    }


def fields_of(cls: type[Struct]) -> list[inspect.Field]:
    """Those that an author writes. An entry's id is in its heading."""
    info = type_info(cls)
    assert isinstance(info, inspect.StructType)
    is_entry = issubclass(cls, Definition) or cls in KINDS.values()
    return [field for field in info.fields if not (is_entry and field.name == "id")]


class _Writer:
    def __init__(self, content: Content) -> None:
        self._content = content
        self.definitions: dict[str, Schema] = {}

    def entry(self, cls: type[Struct]) -> Schema:
        schema = self.table(cls)
        schema["properties"] |= _MARKERS
        if required := schema.pop("required", None):
            schema["anyOf"] = [{"required": keys} for keys in (required, ["extends"], ["remove"])]
        return schema

    def table(self, cls: type[Struct]) -> Schema:
        fields = fields_of(cls)
        properties = {
            f.name: self._value(f.type) | {"description": about(cls, f.name)} for f in fields
        }
        required = [field.name for field in fields if field.required]
        if tag := cls.__struct_config__.tag:
            properties, required = {"do": {"const": tag}} | properties, ["do", *required]
        schema = {"type": "object", "properties": properties, "additionalProperties": False}
        return schema | {"description": about(cls)} | ({"required": required} if required else {})

    def _shared(self, name: str, make: Callable[[], Schema]) -> Schema:
        if name not in self.definitions:
            self.definitions[name] = make()
        # Not inside `allOf`: Taplo, which most editors use, can recurse on that without end.
        return {"$ref": f"#/definitions/{name}"}

    def _value(self, info: inspect.Type) -> Schema:
        match info:
            case inspect.Metadata():
                return self._special(info.extra or {})
            case inspect.UnionType() if info.includes_none:
                return {"anyOf": [self._optional(info.types[0]), {"const": "none"}]}
            case inspect.UnionType():
                return self._shared("Effect", lambda: {"oneOf": list(map(self._value, info.types))})
            case inspect.StructType():
                return self._shared(info.cls.__name__, lambda: self.table(info.cls))
            case inspect.VarTupleType():
                limits = _given(minItems=info.min_length, maxItems=info.max_length)
                return {"type": "array", "items": self._value(info.item_type)} | limits
            case inspect.DictType():
                values = self._value(info.value_type)
                keys = {"propertyNames": _plain(info.key_type)}
                return {"type": "object", "additionalProperties": values} | keys
        return _plain(info)

    def _optional(self, info: inspect.Type) -> Schema:
        """A key that is short for one effect needs no ``do``."""
        if isinstance(info, inspect.StructType) and info.tag:
            table = self.table(info.cls)
            del table["properties"]["do"]
            return table | {"required": table["required"][1:]}
        return self._value(info)

    def _special(self, extra: dict[str, Any]) -> Schema:
        if kind := extra.get("refers"):
            ids = list(
                getattr(self._content, table_name(kind), None) or self._content.entries(kind)
            )
            return self._shared(
                f"{kind}-id", lambda: {"anyOf": [{"enum": ids}, {"type": "string"}]}
            )
        if extra["read"] == "dice":
            return {"anyOf": [{"type": "integer", "minimum": 0, "maximum": extra["most"]}, _DICE]}
        return _READ[extra["read"]]


def _plain(info: inspect.Type) -> Schema:
    match info:
        case inspect.EnumType():
            words = [member.value for member in info.cls]
            return {"enum": [*map(str.upper, words), *words] if info.cls is Attribute else words}
        case inspect.IntType():
            return {"type": "integer"} | _given(minimum=info.ge, maximum=info.le)
        case inspect.StrType():
            return {"type": "string"} | _given(minLength=info.min_length, maxLength=info.max_length)
    return {"type": "boolean"}


def _given(**limits: int | None) -> Schema:
    return {key: value for key, value in limits.items() if value is not None}
