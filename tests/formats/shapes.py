"""Describing the code's classes as plain data, and comparing that with what is written down.

A description has a table for each class, under a label, with a line for each stored key. Labels
only link the tables: a comparison goes by the path of keys, so classes can be renamed and moved.
"""

import json
import tomllib
from pathlib import Path

import msgspec
from msgspec import NODEFAULT, inspect

from game.engine.events import Event
from game.packs.content import KINDS
from game.packs.definitions import PackHeader
from game.play.commands import Command
from game.storage import formats
from game.storage.codex_marks import Marks
from game.storage.journal import Entry, Header
from game.storage.replays.frames import ReplayFrame
from game.storage.saves.snapshot import SnapshotFile
from game.storage.seen_tips import TipsFile
from game.storage.settings import Settings

HERE = Path(__file__).parent
TOP = "top"


def _by_tag(base):
    return {kind.__struct_config__.tag: kind for kind in base.__subclasses__()}


ROOTS = {
    "snapshot": {"snapshot": SnapshotFile},
    "journal": {"header": Header, "entry": Entry, "frame": ReplayFrame},
    "content": {"pack": PackHeader, **KINDS},
    "settings": {"settings": Settings},
    "tips": {"tips": TipsFile},
    "codex": {"codex": Marks},
    "events": _by_tag(Event),
    "commands": _by_tag(Command),
}


def file_of(name):
    """Events and commands have no versions: they are only ever added to."""
    kept = getattr(formats, name.upper(), None)
    return HERE / (f"{name}-{kept.version}.toml" if kept else f"{name}.toml")


def written(name):
    return tomllib.loads(file_of(name).read_text("utf-8")) if file_of(name).exists() else {TOP: {}}


def describe(name):
    tables = {TOP: {}}
    for key, info in zip(ROOTS[name], inspect.multi_type_info(ROOTS[name].values()), strict=True):
        tables[TOP][key] = _value(info, tables, by_place=name == "commands") | {"default": ""}
    return tables


def _value(info, tables, by_place=False):
    match info:
        case inspect.Metadata():
            extra = dict(info.extra or {})
            if "read" in extra:
                return {"type": extra["read"]} | ({"max": extra["most"]} if "most" in extra else {})
            return {"type": f"{extra['refers']} id"} if extra else _value(info.type, tables)
        case inspect.StructType():
            return {"type": "table", "of": [_table(info, tables, by_place)]}
        case inspect.UnionType() if info.includes_none:
            return _value(info.types[0], tables) | {"or_none": True}
        case inspect.UnionType():
            return {"type": "one of", "of": [_table(part, tables) for part in info.types]}
        case inspect.ListType() | inspect.VarTupleType():
            item = _value(info.item_type, tables)
            lengths = _given(min_items=info.min_length, max_items=info.max_length)
            return item | {"type": f"list of {item['type']}"} | lengths
        case inspect.DictType():
            key, item = _value(info.key_type, tables), _value(info.value_type, tables)
            return key | item | {"type": f"{item['type']} by {key['type']}"}
        case inspect.EnumType():
            return {"type": "word", "words": [member.value for member in info.cls]}
    return _scalar(info)


def _scalar(info):
    match info:
        case inspect.IntType():
            return {"type": "int"} | _given(min=info.ge, max=info.le)
        case inspect.StrType():
            limits = _given(min=info.min_length, max=info.max_length, pattern=info.pattern)
            return {"type": "text"} | limits
        case inspect.TupleType():
            return {"type": f"{len(info.item_types)} numbers"}
        case inspect.CustomType():
            return {"type": "rows of letters"}
    return {"type": type(info).__name__.removesuffix("Type").lower()}


def _table(info, tables, by_place=False):
    label = str(info.tag) if info.tag else info.cls.__name__
    if label not in tables:
        tables[label] = table = {}
        for place, field in enumerate(info.fields, 1):
            default = field.default
            if field.default_factory is not NODEFAULT:
                default = field.default_factory()
            placed = info.array_like or (by_place and field.required)
            line = _value(field.type, tables)
            if not field.required and field.name != "format":
                line["default"] = msgspec.json.encode(default).decode()
            table[str(place) if placed else field.encode_name] = line
    return label


def _given(**limits):
    return {key: value for key, value in limits.items() if value is not None}


def as_toml(tables):
    lines = ["# Written by `python -m tests.formats`. Never edit a released one."]
    for label, table in tables.items():
        lines += ["", f"[{label}]"]
        for key, line in table.items():
            facts = ", ".join(f"{fact} = {json.dumps(value)}" for fact, value in line.items())
            lines.append(f"{key} = {{ {facts} }}")
    return "\n".join(lines) + "\n"


def compare(old, new, labels=(TOP, TOP), path=""):
    """Pairs of whether a difference breaks what was stored, and what it is."""
    before, after = old[labels[0]], new[labels[1]]
    for key in after.keys() - before.keys():
        required = "default" not in after[key]
        yield required, f"`{path}{key}` is new{', and has no default' if required else ''}"
    for key, was in before.items():
        if (now := after.get(key)) is None:
            yield True, f"`{path}{key}` is gone or renamed"
            continue
        yield from ((breaks, f"`{path}{key}` {what}") for breaks, what in _changes(was, now))
        if was["type"] == now["type"] and was["type"].endswith("one of"):
            for tag in set(was["of"]) & set(now["of"]):
                yield from compare(old, new, (tag, tag), f"{path}{key}.{tag}.")
        elif was["type"] == now["type"] and "of" in was:
            yield from compare(old, new, (was["of"][0], now["of"][0]), f"{path}{key}.")


def _changes(was, now):
    for fact in sorted(was.keys() | now.keys()):
        old, new = was.get(fact), now.get(fact)
        if old == new or (fact == "of" and not was["type"].endswith("one of")):
            continue
        if fact in ("of", "words") and old and new:
            yield from ((True, f"no longer takes `{word}`") for word in set(old) - set(new))
            yield from ((False, f"now takes `{word}`") for word in set(new) - set(old))
            continue
        if fact.startswith(("min", "max")):
            breaks = new is not None and (old is None or (new > old) == fact.startswith("min"))
        else:
            breaks = old is not None or fact not in ("default", "or_none")
        yield breaks, f"had {fact} {old}, and has {fact} {new}"


def advice(name):
    """What must be done about the differences between the code and what is written down."""
    found = sorted(set(compare(written(name), describe(name))))
    if broken := [what for breaks, what in found if breaks]:
        return True, f"{'; '.join(broken[:5])}. {_remedy(name)}"
    added = "; ".join(what for _, what in found[:5])
    return False, added and f"{added}. It needs no migration: run `python -m tests.formats`."


def _remedy(name):
    if kept := getattr(formats, name.upper(), None):
        packs = " But users' packs and digests have no migrations, so keep a pack's keys." * (
            name == "content"
        )
        return (
            f"The migration of the {name} from format {kept.version} to {kept.version + 1} is "
            f"missing: add it to game/storage/formats.py, and run `python -m tests.formats`.{packs}"
        )
    if name == "commands":
        return "Journals, replays and bots send these, and have no migration: keep the old form."
    return (
        "Bots read these, and format 1's hash takes them in, so keep the old names. Give a new "
        "field a default, or else a migration of the snapshot's log is missing."
    )
