"""The reference of pack keys, from the definitions that the loader checks against."""

from enum import Enum
from typing import Any, get_args

from msgspec import NODEFAULT, Struct, inspect

from game.packs.content import KINDS
from game.packs.definitions import Definition, PackHeader, Spawning
from game.packs.effects import BaseEffect, Effect, PlaceEffect
from game.packs.occasions import BROADER, Occasion
from game.packs.powers import Power, Response
from game.rules.dice import Dice
from game.text.cards.pack_keys import about
from game.tools.authoring.schema import fields_of

_COMMON = {
    Definition: "every entry",
    Spawning: "what is stocked",
    Power: "a power",
    Response: "a response",
}
_READ = {
    "color": "a CSS colour, or `#rrggbb`",
    "word": "word",
    "glyph": "one character",
    "flag": "[flag](rooms.md#flags)",
    "flag-test": "[flag test](rooms.md#flags)",
    "paragraphs": "text, in paragraphs",
    "drawing": "rows of text",
    "span": "a floor, or `[first, last]`",
}


def reference_page() -> str:
    page = _Page()
    page.lines += [
        "# Pack reference",
        "",
        "<!-- Made by `python -m docs.generate` from the definitions and keys.toml. -->",
        "",
        "[Making packs](packs.md) is the guide. Any entry can also have `extends`, `replace` and"
        " `remove`. A key in **bold** is required.",
    ]
    page.section("`[pack]`", PackHeader)
    for cls, title in _COMMON.items():
        page.section(f"Keys of {title}", cls)
    for kind, cls in KINDS.items():
        page.section(f"`[{kind}.my-id]`", cls)
    page.effects()
    page.occasions()
    while page.parts:
        page.section(page.parts[0].__name__, page.parts.pop(0))
    return "\n".join(page.lines) + "\n"


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.parts: list[type[Struct]] = []
        self._titles: dict[type, str] = {}

    def section(self, title: str, cls: type[Struct]) -> None:
        """Keys that it has just as an earlier section does are not listed again."""
        parent = next((parent for parent in cls.__mro__[1:] if parent in self._titles), None)
        inherited = fields_of(parent) if parent else []
        also = f" It also has the [{self._link(parent)}" if parent else ""
        self._titles[cls] = title
        self.lines += ["", f"## {title}", "", about(cls) + also]
        self._table(cls, [field for field in fields_of(cls) if field not in inherited])

    def effects(self) -> None:
        self.lines += ["", "## Effects", "", about(BaseEffect)]
        self._table(BaseEffect, fields_of(BaseEffect))
        for cls in get_args(Effect):
            place = f" {about(PlaceEffect)}" if issubclass(cls, PlaceEffect) else ""
            self.lines += ["", f"### `{cls.__struct_config__.tag}`", "", about(cls) + place]
            self._table(cls, [f for f in fields_of(cls) if f not in fields_of(BaseEffect)])

    def occasions(self) -> None:
        self.lines += ["", "## Occasions", "", about(Occasion), ""]
        self.lines += ["| occasion | comes when | also counts as |", "|---|---|---|"]
        for occasion in Occasion:
            broader = ", ".join(f"`{word}`" for word in BROADER.get(occasion, ()))
            self.lines.append(f"| `{occasion}` | {about(Occasion, occasion)} | {broader} |")

    def _link(self, parent: type) -> str:
        title = self._titles[parent]
        anchor = "".join(c for c in title.lower().replace(" ", "-") if c.isalnum() or c == "-")
        return f"keys of {title.removeprefix('Keys of ')}](#{anchor})."

    def _table(self, cls: type[Struct], fields: list[inspect.Field]) -> None:
        if fields:
            self.lines += ["", "| key | value | default | |", "|---|---|---|---|"]
        for field in fields:
            key = f"**`{field.name}`**" if field.required else f"`{field.name}`"
            cells = (key, self._value(field.type), _default(field), about(cls, field.name))
            self.lines.append(f"| {' | '.join(cells)} |")

    def _value(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return _special(info.extra or {})
            case inspect.UnionType():
                return self._value(info.types[0]) if info.includes_none else "[effect](#effects)"
            case inspect.StructType():
                return self._part(info.cls)
            case inspect.VarTupleType():
                return f"list of {self._value(info.item_type)}"
            case inspect.DictType():
                by = "occasion" if isinstance(info.key_type, inspect.EnumType) else "glyph"
                return f"{self._value(info.value_type)} by {by}"
            case inspect.EnumType() if info.cls is Occasion:
                return "[occasion](#occasions)"
            case inspect.EnumType():
                return ", ".join(f"`{member.value}`" for member in info.cls)
            case inspect.IntType():
                return f"{info.ge} to {info.le:,}"
        return "text" if isinstance(info, inspect.StrType) else "true or false"

    def _part(self, cls: type[Struct]) -> str:
        if cls is Power:
            return "[power](#keys-of-a-power)"
        if tag := cls.__struct_config__.tag:
            return f"the keys of [`{tag}`](#{tag})"
        if cls not in self._titles and cls not in self.parts:
            self.parts.append(cls)
        return f"[{cls.__name__}](#{cls.__name__.lower()})"


def _special(extra: dict[str, Any]) -> str:
    if "refers" in extra:
        return f"{extra['refers']} id"
    return f"dice, up to {extra['most']:,}" if "most" in extra else _READ[extra["read"]]


def _default(field: inspect.Field) -> str:
    value = field.default
    if isinstance(value, tuple):
        return ", ".join(f"`{part}`" for part in value)
    if isinstance(value, Struct) and not isinstance(value, Dice):
        return ""
    if value is NODEFAULT or value is None or value == "" or value is False or value == Dice():
        return ""
    if isinstance(field.type, inspect.Metadata) and field.type.extra == {"read": "color"}:
        return f"`#{value:06x}`"
    return f"`{value.value if isinstance(value, Enum) else str(value).lower()}`"
