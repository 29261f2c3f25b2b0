"""One raw TOML entry into its definition, with every fault worded for an author.

msgspec's own conversion stops at the first error, so this walks its description of the types.
"""

import re
import sys
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import Any, get_args

import webcolors
from msgspec import Struct, inspect
from rich.cells import cell_len

from game.packs import flags
from game.packs.content import KINDS
from game.packs.definitions import Gear, Move, Persona
from game.packs.definitions.vaults import TALLEST_FLOOR
from game.packs.effects import Effect
from game.packs.fields import Glyph
from game.packs.problems import nearest, suggest
from game.packs.reading import old_words
from game.packs.reading.control_characters import is_unruly
from game.packs.reading.spelling import as_id, as_key, spelt
from game.rules.dice import MOST_DICE, MOST_SIDES, Dice
from game.rules.magic import spell_x
from game.rules.npcs import MOST_SKILL

MOST_IN_A_LIST = 100
MOST_IN_PARAGRAPHS = 4000
_HIGHEST_X = spell_x(MOST_SKILL)
_OTHER_GAMES = {"hp": "hd", "hit_dice": "hd", "ac": "armor", "ml": "morale", "level": "depth"}
_IN_TODAYS_WORDS: dict[type, Callable[[dict[str, Any]], dict[str, Any]]] = {
    Move: old_words.of_a_move,
    Persona: old_words.of_a_persona,
}


class _Invalid(Exception):
    """A value is wrong, in the way that the message says."""


@cache
def type_info(kind: Any) -> inspect.Type:
    return _definitions().get(kind) or inspect.type_info(kind)


@cache
def _definitions() -> dict[type, inspect.Type]:
    """Described in one pass, since the kinds share most of their parts."""
    kinds = [*KINDS.values(), *get_args(Effect)]
    return dict(zip(kinds, inspect.multi_type_info(kinds), strict=True))


class Converter:
    """Converts entries one at a time, and collects the faults of the last."""

    def __init__(self, ids: Mapping[str, Collection[str]], *, limits: bool = True) -> None:
        self._ids, self._limits = ids, limits
        self.faults: list[tuple[str, str]] = []
        """Pairs of a key's path and a message."""
        self.lacking: set[str] = set()
        """Those of the keys that were required and not given."""
        self.missing: dict[str, tuple[str, str]] = {}
        """The kind and id, for those of the keys that name an unknown entry."""
        self.named: dict[str, tuple[str, str]] = {}
        """The same, for those that name a known one."""

    def entry(self, raw: dict[str, Any], definition: type[Struct]) -> Any:
        """The definition, or None if it has faults."""
        self.faults, self.lacking, self.missing, self.named = [], set(), {}, {}
        raw = _IN_TODAYS_WORDS.get(definition, dict)(raw)
        entry = self._value(raw, type_info(definition), "")
        return entry.enchanted() if isinstance(entry, Gear) else entry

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
                return self._struct(raw, info, path)
            case inspect.VarTupleType():
                return self._list(raw, info, path)
            case inspect.DictType():
                return self._table(raw, info, path)
            case inspect.EnumType():
                return info.cls(_one_of(raw, [member.value for member in info.cls]))
        return _plain(raw, info if self._limits else type(info)())

    def _special(self, raw: Any, info: inspect.Metadata, path: str) -> Any:
        extra = info.extra or {}
        if kind := extra.get("refers"):
            return self._reference(as_id(_text(raw)), kind, path)
        if extra["read"] == "dice":
            return _dice(raw, extra["most"] if self._limits else sys.maxsize)
        return _READERS[extra["read"]](raw)

    def _reference(self, name: str, kind: str, path: str) -> str:
        for known in (name, spelt(name)):
            if known in self._ids[kind]:
                self.named[path] = kind, known
                return known
        self.missing[path] = kind, name
        raise _Invalid(f"there is no {kind} `{name[:80]}`; {suggest(name, self._ids[kind])}")

    def _union(self, raw: Any, info: inspect.UnionType, path: str) -> Any:
        if info.includes_none:
            unset = isinstance(raw, str) and raw.strip().lower() == "none"
            return None if unset else self._read(raw, info.types[0], path)
        options = {str(t.tag): t for t in info.types if isinstance(t, inspect.StructType)}
        keys = {as_key(key): value for key, value in raw.items()} if isinstance(raw, dict) else {}
        if "do" not in keys:
            raise _Invalid('expected an effect, such as { do = "damage", amount = 2 }')
        try:
            chosen = options[_one_of(keys["do"], options)]
        except _Invalid as fault:
            self.faults.append((f"{path}.do", str(fault)))
            return None
        return self._struct({k: v for k, v in raw.items() if as_key(k) != "do"}, chosen, path)

    def _struct(self, raw: Any, info: inspect.StructType, path: str) -> Any:
        if not isinstance(raw, dict):
            raise _Invalid(f"expected a table of keys, not {_shown(raw)}")
        before = len(self.faults)
        fields, required = fields_of(info.cls)
        prefix = f"{path}." if path else ""
        values: dict[str, Any] = {}
        meant = set()
        for written, value in raw.items():
            if (key := as_key(written)) in values:
                self.faults.append((prefix + written, f"`{key}` is given twice; remove one"))
            elif key in fields:
                values[key] = self._value(value, fields[key], prefix + key)
            else:
                meant.add(nearest(_OTHER_GAMES.get(key, key), fields))
                hint = suggest(
                    _OTHER_GAMES.get(key, key), fields.keys() - {"id"} if self._ids else fields
                )
                self.faults.append((prefix + written, f"unknown key `{written[:80]}`: {hint}"))
        for name in required:
            if name not in values and name not in meant:
                self.lacking.add(prefix + name)
                self.faults.append((prefix + name, f"this key is required; add `{name} = ...`"))
        return info.cls(**values) if len(self.faults) == before else None

    def _table(self, raw: Any, info: inspect.DictType, path: str) -> dict[Any, Any]:
        """A legend, by glyph, or else lines by occasion."""
        if not isinstance(raw, dict):
            raise _Invalid(f"expected a table of keys, not {_shown(raw)}")
        keys = info.key_type if isinstance(info.key_type, inspect.EnumType) else type_info(Glyph)
        return {
            self._value(key, keys, f"{path}.{key}"): self._value(
                value, info.value_type, f"{path}.{key}"
            )
            for key, value in raw.items()
        }

    def _list(self, raw: Any, info: inspect.VarTupleType, path: str) -> tuple[Any, ...]:
        if isinstance(raw, dict):
            self._value(raw, info.item_type, path)  # Its own faults need not wait.
            raise _Invalid("expected a list; double the heading's brackets, or put [ ] round it")
        if not isinstance(raw, list):
            raise _Invalid(f"expected a list in square brackets, not {_shown(raw)}")
        if self._limits and len(raw) < (info.min_length or 0):
            raise _Invalid(f"the list needs at least {info.min_length}")
        if self._limits and len(raw) > (most := info.max_length or MOST_IN_A_LIST):
            raise _Invalid(f"the list can hold at most {most}")
        return tuple(self._value(v, info.item_type, f"{path}[{n}]") for n, v in enumerate(raw, 1))


@cache
def fields_of(definition: type[Struct]) -> tuple[dict[str, inspect.Type], list[str]]:
    """Each key's type, and the keys that are required."""
    info = type_info(definition)
    assert isinstance(info, inspect.StructType)
    return {f.name: f.type for f in info.fields}, [f.name for f in info.fields if f.required]


def _plain(raw: Any, info: inspect.Type) -> Any:
    match info:
        case inspect.IntType():
            return _integer(raw, info.ge, info.le)
        case inspect.StrType():
            return _text(raw, info.min_length, info.max_length)
        case inspect.BoolType():
            return _boolean(raw)
    raise TypeError(f"no reader for {info}")


def _shown(raw: Any) -> str:
    if isinstance(raw, dict | list):
        return "a table" if isinstance(raw, dict) else "a list"
    if isinstance(raw, int) and abs(raw) > 10**40:
        return "so long a number"
    return f"`{str(raw).lower() if isinstance(raw, bool) else str(raw)[:40]}`"


def _boolean(raw: Any) -> bool:
    if isinstance(raw, str):
        raw = {"true": True, "false": False}.get(raw.strip().lower(), raw)
    if not isinstance(raw, bool):
        raise _Invalid(f"expected true or false without quotes, not {_shown(raw)}")
    return raw


def _integer(raw: Any, low: int | None, high: int | None) -> int:
    if isinstance(raw, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", raw):
        raw = int(raw)
    if isinstance(raw, float) and raw.is_integer():
        raw = int(raw)
    if not isinstance(raw, int) or isinstance(raw, bool):
        rolled = isinstance(raw, str) and re.search(r"d\d", raw.lower())
        hint = "; this is never rolled, so give a fixed figure" if rolled else ""
        raise _Invalid(f"expected a whole number, not {_shown(raw)}{hint}")
    if low is not None and high is not None and not low <= raw <= high:
        raise _Invalid(f"must be from {low} to {high}, not {_shown(raw)}")
    return raw


def _text(raw: Any, shortest: int | None = None, longest: int | None = None) -> str:
    if not isinstance(raw, str):
        raise _Invalid(f"expected text in quotes, not {_shown(raw)}")
    text = unicodedata.normalize("NFC", re.sub(r"[ \t\r\n]+", " ", raw).strip())
    if is_unruly(text):
        raise _Invalid("control characters are not allowed")
    if shortest and not text:
        raise _Invalid("must not be empty")
    if longest and len(text) > longest:
        raise _Invalid(f"must be at most {longest} characters long")
    return text


def _paragraphs(raw: Any) -> str:
    _text(raw, longest=MOST_IN_PARAGRAPHS)
    return "\n\n".join(filter(None, map(_text, re.split(r"\n\s*\n", raw))))


def _one_of(raw: Any, choices: Collection[str]) -> str:
    word = spelt(_text(raw))
    if word not in choices:
        raise _Invalid(f"`{word[:80]}` is unknown; {suggest(word, choices)}")
    return word


def _dice(raw: Any, most: int) -> Dice:
    whole = isinstance(raw, int | float) and not isinstance(raw, bool)
    try:
        dice = Dice.parse(str(_integer(raw, 0, most)) if whole else _text(raw).replace("−", "-"))
    except ValueError:
        raise _Invalid(
            f'expected a number or dice such as "2d6+1" (at most {MOST_DICE}d{MOST_SIDES}), '
            f"not {_shown(raw)}"
        ) from None
    if max(dice.highest, dice.highest_at(_HIGHEST_X)) > most:
        when = f", since X can be {_HIGHEST_X}" if dice.uses_x else ""
        raise _Invalid(f"can come to at most {most:,}, and {_shown(raw)} could be more{when}")
    return dice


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
    if not glyph.isprintable() or len(glyph) != 1 or cell_len(glyph) != 1:
        raise _Invalid(f"a glyph is one character, one cell wide, not {_shown(raw)}")
    return glyph


def _word(raw: Any) -> str:
    return as_id(_text(raw, 1, 40))


def _span(raw: Any) -> tuple[int, int]:
    if isinstance(raw, str) and (dashed := re.fullmatch(r"\s*(\d+)\s*(?:[-–]|to)\s*(\d+)\s*", raw)):
        raw = list(dashed.groups())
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
    rows = tuple(_text(row) for row in raw.strip().split("\n"))
    if len(rows) > TALLEST_FLOOR:
        raise _Invalid(f"a drawing has at most {TALLEST_FLOOR} rows")
    return rows


def _flag_name(raw: Any) -> str:
    if not re.fullmatch(flags.NAME, name := as_id(_text(raw))):
        raise _Invalid(f"a flag's name is up to 40 letters, digits and hyphens, not {_shown(raw)}")
    return name


def _flag_test(raw: Any) -> flags.FlagTest:
    try:
        return flags.FlagTest.parse(as_id(_text(raw)))
    except ValueError:
        examples = '"rung", "not rung" or "levers >= 2"'
        raise _Invalid(f"expected a test such as {examples}, not {_shown(raw)}") from None


_READERS: dict[str, Callable[[Any], Any]] = {
    "color": _color,
    "drawing": _drawing,
    "flag": _flag_name,
    "flag-test": _flag_test,
    "glyph": _glyph,
    "paragraphs": _paragraphs,
    "span": _span,
    "word": _word,
}
