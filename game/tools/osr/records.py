"""Stat blocks that come as keys and values: in JSON, in YAML, or as the rows of a table."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pyjson5
import yaml

from game.tools.osr.blocks import VITAL, Block, Field, Stat, plain, stat_named

_DEEPEST, _LINES_OF_TITLE = 8, 10
_MOST_BY_ALIASES = 1_000_000
_JSON = re.compile(r"""(?:\s|//.*\n|\[)*+\{(?:\s|//.*\n)*+(?:"[^"\n]*"|'[^'\n]*'|\w+)\s*:""")
_PROSE_KEYS = re.compile(r"desc|text|notes?|traits|abilities|flavou?r|lore|type$|tags", re.I)
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""It leaves every value as it was written, so that `1-1` and `no` stay text."""


class UnreadableError(Exception):
    """The file is of a known format, and breaks its rules."""


def from_json(text: str, first_line: int = 1) -> list[Block]:
    try:
        data = pyjson5.decode(text, maxdepth=4 * _DEEPEST)
    except pyjson5.Json5Exception as error:
        raise UnreadableError(f"it is not valid JSON: {error.message}") from None
    except (ValueError, OverflowError, SystemError):
        raise UnreadableError("it is not valid JSON: an escape stands for no character") from None
    return _placed(list(_within(data)), text, first_line)


def from_yaml(text: str, first_line: int = 1) -> list[Block]:
    try:
        _check_depth(text)
        documents = list(yaml.load_all(text, _Loader))
        if _size(documents, {}) > len(text) + _MOST_BY_ALIASES:
            raise yaml.YAMLError("its aliases (`*name`) stand for too much")
    except yaml.YAMLError as error:
        raise UnreadableError(f"it is not valid YAML: {plain(str(error))}") from None
    return _placed(list(_within(documents)), text, first_line)


def _check_depth(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > 4 * _DEEPEST:
            raise yaml.YAMLError("it is nested too deeply")


def _size(value: Any, known: dict[int, int], depth: int = 0) -> int:
    """With its aliases written out. They can make a short text stand for an enormous value."""
    if not isinstance(value, dict | list):
        return len(value or "")
    if depth > 4 * _DEEPEST:
        raise yaml.YAMLError("it is nested too deeply")
    if id(value) not in known:
        parts = value.values() if isinstance(value, dict) else value
        known[id(value)] = 1 + sum(_size(part, known, depth + 1) for part in parts)
    return known[id(value)]


def _merged(table: dict[str, Any]) -> dict[str, Any]:
    """With what YAML's ``<<`` brings in. Its own keys come first."""
    parents = table.get("<<", [])
    own = {key: value for key, value in table.items() if key != "<<"}
    for parent in parents if isinstance(parents, list) else [parents]:
        own = (_merged(parent) if isinstance(parent, dict) else {}) | own
    return own


def from_csv(text: str, first_line: int = 1) -> list[Block]:
    """Nothing, unless one of its first lines is the heading of a table of monsters."""
    lines = text.split("\n")
    for start, line in enumerate(lines[:_LINES_OF_TITLE]):
        for delimiter in ",;\t":
            heading = next(csv.reader([line[:2000]], delimiter=delimiter), [])
            if is_heading(heading) and not any(cell.strip()[:1].isdigit() for cell in heading):
                reader = csv.reader(io.StringIO("\n".join(lines[start + 1 :])), delimiter=delimiter)
                try:
                    rows = [(first_line + start + reader.line_num, row) for row in reader]
                except csv.Error as error:
                    raise UnreadableError(f"it is not valid CSV: {error}") from None
                return from_rows(
                    heading, (row for row in rows if re.search(r"\w", "".join(row[1])))
                )
    return []


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def is_heading(cells: Sequence[str]) -> bool:
    stats = {stat_named(plain(cell)) for cell in cells}
    return len(stats.intersection([*VITAL, Stat.MORALE, Stat.ATTACKS, Stat.DAMAGE])) >= 2


def from_rows(heading: Sequence[str], rows: Iterable[tuple[int, Sequence[str]]]) -> list[Block]:
    """With no column for names, the first serves if it is not a figure."""
    stats = [stat_named(plain(cell)) for cell in heading]
    keys = ["name", *heading[1:]] if Stat.NAME not in stats and not stats[0] else list(heading)
    blocks = []
    for line, row in rows:
        if list(row) != list(heading):
            block = _block(zip(keys, row, strict=False), line=line)
            if any(map(str.strip, row[len(keys) :])):
                block.doubts.append(
                    "its row has more cells than the heading, so they may be astray"
                )
            blocks.append(block)
    return blocks


def _within(value: Any, key: str = "", depth: int = 0) -> Iterator[Block]:
    """A monster is any mapping that has two of a block's figures, itself or in a part."""
    if depth > _DEEPEST:
        return
    if isinstance(value, list):
        for part in value:
            yield from _within(part, "", depth + 1)
    elif isinstance(value, dict):
        value = _merged(value)
        holders = [v for v in value.values() if isinstance(v, dict) and is_heading(list(v))]
        named = any(stat_named(name) is Stat.NAME for name in value)
        if is_heading(list(value)) or (named and len(holders) == 1):
            pairs = [pair for part in (value, *holders) for pair in part.items()]
            yield _block((pair for pair in pairs if not any(pair[1] is h for h in holders)), key)
        else:
            for name, part in value.items():
                yield from _within(part, name, depth + 1)


def _block(pairs: Iterable[tuple[str, Any]], name: str = "", line: int = 0) -> Block:
    block = Block(plain(name), line, [])
    for key, value in pairs:
        stat, text = stat_named(plain(key)), plain(_as_text(value))
        if stat is Stat.NAME:
            block.name = text
        elif _PROSE_KEYS.search(key) and not stat:
            parts = value if isinstance(value, list) else [value]
            block.prose += filter(None, (plain(_as_text(part)) for part in parts))
        elif text:
            stat = Stat.SPECIAL if key.lower() == "actions" else stat
            block.fields.append(Field(stat or Stat.OTHER, plain(key), text))
    return block


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_as_text, value))
    if isinstance(value, dict):
        return ": ".join(map(_as_text, value.values()))
    return "" if value is None else str(value)


def _placed(blocks: list[Block], text: str, first_line: int) -> list[Block]:
    """The parsers keep no positions, so each block is given the next line that has its name."""
    start, line = 0, first_line
    for block in blocks:
        found = max(start, text.find(block.name, start, start + 20_000))
        block.line = line = line + text.count("\n", start, found)
        start = found
    return blocks
