"""One raw TOML entry into its definition, with every fault worded for an author.

msgspec's own conversion stops at the first error, so this walks its description of the types.
"""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

import webcolors
from msgspec import Struct, inspect
from rich.cells import cell_len

from game.packs.problems import suggest
from game.rules.dice import MOST_DICE, MOST_SIDES, Dice

_type_info = cache(inspect.type_info)


class _Invalid(Exception):
    """A value is wrong, in the way that the message says."""


class Converter:
    """Converts entries, and collects ``faults`` as pairs of key path and message."""

    def __init__(self, ids: Mapping[str, Collection[str]]) -> None:
        self._ids = ids
        self.faults: list[tuple[str, str]] = []

    def entry(self, raw: dict[str, Any], definition: type[Struct]) -> Any:
        """The definition, or None if it has faults."""
        self.faults = []
        return self._value(raw, _type_info(definition), "")

    def _value(self, raw: Any, info: inspect.Type, path: str) -> Any:
        try:
            return self._read(raw, info, path)
        except _Invalid as fault:
            self.faults.append((path, str(fault)))
            return None

    def _read(self, raw: Any, info: inspect.Type, path: str) -> Any:
        match info:
            case inspect.Metadata():
                return self._special(raw, info, path)
            case inspect.UnionType():
                return self._union(raw, info, path)
            case inspect.StructType():
                return _dice(raw) if info.cls is Dice else self._struct(raw, info, path)
            case inspect.VarTupleType():
                return self._list(raw, info, path)
            case inspect.DictType():
                return self._legend(raw, info, path)
            case inspect.EnumType():
                return info.cls(_one_of(raw, [member.value for member in info.cls]))
        return _plain(raw, info)

    def _special(self, raw: Any, info: inspect.Metadata, path: str) -> Any:
        extra = info.extra or {}
        if kind := extra.get("refers"):
            name = _text(raw)
            if name not in self._ids[kind]:
                raise _Invalid(f"there is no {kind} `{name}`; {suggest(name, self._ids[kind])}")
            return name
        return _READERS[extra["read"]](raw)

    def _union(self, raw: Any, info: inspect.UnionType, path: str) -> Any:
        if info.includes_none:
            return None if raw == "none" else self._read(raw, info.types[0], path)
        options = {str(t.tag): t for t in info.types if isinstance(t, inspect.StructType)}
        if not isinstance(raw, dict) or "do" not in raw:
            raise _Invalid('expected an effect, such as { do = "damage", amount = 2 }')
        chosen = options[_one_of(raw["do"], options)]
        return self._struct({k: v for k, v in raw.items() if k != "do"}, chosen, path)

    def _struct(self, raw: Any, info: inspect.StructType, path: str) -> Any:
        if not isinstance(raw, dict):
            raise _Invalid(f"expected a table of keys, not {_shown(raw)}")
        before = len(self.faults)
        fields = {field.name: field for field in info.fields}
        prefix = f"{path}." if path else ""
        values = {}
        for key, value in raw.items():
            if key in fields:
                values[key] = self._value(value, fields[key].type, prefix + key)
            else:
                self.faults.append((prefix + key, f"unknown key; {suggest(key, fields)}"))
        for name, field in fields.items():
            if field.required and name not in raw:
                self.faults.append((prefix + name, "this key is required"))
        return info.cls(**values) if len(self.faults) == before else None

    def _legend(self, raw: Any, info: inspect.DictType, path: str) -> dict[str, Any]:
        if not isinstance(raw, dict):
            raise _Invalid(f"expected a table of keys, not {_shown(raw)}")
        return {
            _glyph(glyph): self._value(value, info.value_type, f"{path}.{glyph}")
            for glyph, value in raw.items()
        }

    def _list(self, raw: Any, info: inspect.VarTupleType, path: str) -> tuple[Any, ...]:
        if not isinstance(raw, list):
            raise _Invalid(f"expected a list in square brackets, not {_shown(raw)}")
        if len(raw) < (info.min_length or 0):
            raise _Invalid(f"the list needs at least {info.min_length}")
        if info.max_length and len(raw) > info.max_length:
            raise _Invalid(f"the list can hold at most {info.max_length}")
        return tuple(self._value(v, info.item_type, f"{path}[{n}]") for n, v in enumerate(raw, 1))


def _plain(raw: Any, info: inspect.Type) -> Any:
    match info:
        case inspect.IntType():
            return _integer(raw, info.ge, info.le)
        case inspect.StrType():
            return _text(raw, info.min_length, info.max_length)
        case inspect.BoolType():
            return _flag(raw)
    raise TypeError(f"no reader for {info}")


def _shown(raw: Any) -> str:
    if isinstance(raw, dict | list):
        return "a table" if isinstance(raw, dict) else "a list"
    return f"`{str(raw).lower() if isinstance(raw, bool) else str(raw)[:40]}`"


def _flag(raw: Any) -> bool:
    if not isinstance(raw, bool):
        raise _Invalid(f"expected true or false without quotes, not {_shown(raw)}")
    return raw


def _integer(raw: Any, low: int | None, high: int | None) -> int:
    if isinstance(raw, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", raw):
        raw = int(raw)
    if not isinstance(raw, int) or isinstance(raw, bool):
        raise _Invalid(f"expected a whole number, not {_shown(raw)}")
    if low is not None and high is not None and not low <= raw <= high:
        raise _Invalid(f"must be from {low} to {high}, not {_shown(raw)}")
    return raw


def _text(raw: Any, shortest: int | None = None, longest: int | None = None) -> str:
    if not isinstance(raw, str):
        raise _Invalid(f"expected text in quotes, not {_shown(raw)}")
    text = unicodedata.normalize("NFC", re.sub(r"[ \t\r\n]+", " ", raw).strip())
    if any(unicodedata.category(c) in ("Cc", "Zl", "Zp") for c in text):
        raise _Invalid("control characters are not allowed")
    if shortest and not text:
        raise _Invalid("must not be empty")
    if longest and len(text) > longest:
        raise _Invalid(f"must be at most {longest} characters long")
    return text


def _one_of(raw: Any, choices: Collection[str]) -> str:
    word = _text(raw).lower()
    if word not in choices:
        raise _Invalid(f"`{word}` is unknown; {suggest(word, choices)}")
    return word


def _dice(raw: Any) -> Dice:
    try:
        return Dice.parse(str(raw))
    except ValueError:
        raise _Invalid(
            f'expected a number or dice such as "2d6+1" (at most {MOST_DICE}d{MOST_SIDES}), '
            f"not {_shown(raw)}"
        ) from None


def _color(raw: Any) -> int:
    name = _text(raw).lower().replace(" ", "")
    try:
        code = webcolors.normalize_hex(name) if name[:1] == "#" else webcolors.name_to_hex(name)
    except ValueError:
        hint = 'write it as "#rrggbb"' if name[:1] == "#" else suggest(name, webcolors.names())
        raise _Invalid(f"`{name}` is not a colour; {hint}") from None
    return int(code[1:], 16)


def _glyph(raw: Any) -> str:
    glyph = _text(raw)
    if len(glyph) != 1 or cell_len(glyph) != 1:
        raise _Invalid(f"a glyph is one character, one cell wide, not {_shown(raw)}")
    return glyph


def _span(raw: Any) -> tuple[int, int]:
    ends = raw if isinstance(raw, list) else [raw, raw]
    if len(ends) != 2:
        raise _Invalid("expected one number, or the first and the last, such as [1, 3]")
    first, last = (_integer(end, 1, 99) for end in ends)
    if first > last:
        raise _Invalid(f"write the smaller number first: [{last}, {first}]")
    return first, last


def _drawing(raw: Any) -> tuple[str, ...]:
    if not isinstance(raw, str) or not raw.strip():
        raise _Invalid("expected rows of text between ''' and '''")
    return tuple(_text(row) for row in raw.strip().split("\n"))


_READERS = {"color": _color, "drawing": _drawing, "glyph": _glyph, "span": _span}
