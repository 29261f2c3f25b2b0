"""Merging packs into one checked ``Content``."""

import re
from collections.abc import Iterable
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from game.packs.checks import inconsistencies
from game.packs.content import KINDS, Content, Tables
from game.packs.convert import Converter
from game.packs.files import core_pack, pack_files, read_toml
from game.packs.problems import PackError, Problem, suggest

_ID = re.compile(r"\w[\w-]*")
_HEADER_KEYS = ("id", "name", "description")
_WIDER = (("treasure", "item"), ("trap", "terrain"))
"""Kinds that can be named wherever a wider kind can."""


def load_packs(paths: Iterable[str | PathLike[str]] = ()) -> Content:
    """The core pack with these on top of it, in order. Raises ``PackError``.

    An entry replaces one of the same id from an earlier pack.
    """
    extra = [Path(path) for path in paths]
    return load_alone(core_pack(), *extra) if extra else _core()


@cache
def _core() -> Content:
    return load_alone(core_pack())


def load_alone(*packs: Path) -> Content:
    """Just these packs, as when a save brings its own copy of the content."""
    merger = _Merger()
    for pack in packs:
        merger.add_pack(pack)
    return merger.content()


class _Merger:
    def __init__(self) -> None:
        self.tables: Tables = {kind: {} for kind in KINDS}
        self.files: dict[tuple[str, str], str] = {}
        self.problems: list[Problem] = []

    def add_pack(self, pack: Path) -> None:
        defined: set[tuple[str, str]] = set()
        try:
            paths = pack_files(pack)
        except PackError as error:
            self.problems += error.problems
            return
        for path in paths:
            try:
                document = read_toml(path)
            except PackError as error:
                self.problems += error.problems
                continue
            if not document and path == pack:
                self.problems.append(Problem(str(path), "", "is empty, and so defines nothing"))
            for kind, entries in document.items():
                self._add_table(str(path), kind, entries, defined)

    def _add_table(self, file: str, kind: str, entries: Any, defined: set[tuple[str, str]]) -> None:
        def report(where: str, message: str) -> None:
            self.problems.append(Problem(file, where, message))

        if kind != "pack" and kind not in KINDS:
            report(kind, f"unknown kind of entry; {suggest(kind, [*KINDS, 'pack'])}")
        elif not isinstance(entries, dict):
            report(kind, f"expected entries under headings such as [{kind}.my-id]")
        elif kind == "pack":
            for key in sorted(entries.keys() - _HEADER_KEYS):
                report(f"pack.{key}", f"unknown key; {suggest(key, _HEADER_KEYS)}")
        else:
            for name, raw in entries.items():
                where = f"{kind}.{name}"
                if not isinstance(raw, dict):
                    report(where, f"keys belong under a heading such as [{kind}.my-id]")
                elif not _ID.fullmatch(name):
                    report(where, "an id is made of letters, digits and hyphens")
                elif (kind, name) in defined:
                    report(where, f"already defined in {self.files[kind, name]}")
                else:
                    defined.add((kind, name))
                    self.tables[kind][name] = raw
                    self.files[kind, name] = file

    def content(self) -> Content:
        converter = Converter(
            self.tables | {wide: self.tables[wide] | self.tables[kind] for kind, wide in _WIDER}
        )
        source: Tables = {kind: {} for kind in KINDS}
        built: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        for kind, definition in KINDS.items():
            for name in sorted(self.tables[kind]):
                if (raw := self._inherited(kind, name)) is not None:
                    source[kind][name] = raw
                    if entry := converter.entry(raw | {"id": name}, definition):
                        built[kind][name] = entry
                    for key, message in converter.faults:
                        self._report(kind, self._author(kind, name, key), key, message)
        for (kind, wider), other in zip(_WIDER, ("an item", "a terrain"), strict=True):
            for name in sorted(built[kind].keys() & built[wider].keys()):
                self._report(kind, name, "", f"{other} has the same id")
        content = Content(
            belongings=built["belonging"],
            blunders=built["blunder"],
            scenes=built["scene"],
            conditions=built["condition"],
            items=dict(sorted((built["item"] | built["treasure"]).items())),
            factions=built["faction"],
            vaults=built["vault"],
            modes=built["mode"],
            monsters=built["monster"],
            regions=built["region"],
            spells=built["spell"],
            terrains=dict(sorted((built["terrain"] | built["trap"]).items())),
            villages=built["village"],
            source=source,
        )
        for fault in inconsistencies(content, whole=not self.problems):
            self._report(*fault)
        if self.problems:
            raise PackError(self.problems)
        return content

    def _inherited(self, kind: str, name: str) -> dict[str, Any] | None:
        """An entry with its ancestors' keys filled in. A key that is given replaces theirs."""
        entries = self.tables[kind]
        merged, chain = dict(entries[name]), [name]
        while (parent := merged.pop("extends", None)) is not None:
            if not isinstance(parent, str) or parent not in entries:
                hint = suggest(str(parent), entries)
                self._report(kind, chain[-1], "extends", f"there is no {kind} `{parent}`; {hint}")
                return None
            if parent in chain:
                loop = " -> ".join([*chain, parent])
                self._report(kind, name, "extends", f"goes round in a circle: {loop}")
                return None
            chain.append(parent)
            merged = entries[parent] | merged
        return merged

    def _author(self, kind: str, name: str, path: str) -> str:
        """The entry that gives a key: this one, or the ancestor that it comes from."""
        key, entries, author = re.split(r"[.\[]", path)[0], self.tables[kind], name
        while key not in entries[author] and "extends" in entries[author]:
            author = entries[author]["extends"]
        return author if key in entries[author] else name

    def _report(self, kind: str, name: str, key: str, message: str) -> None:
        where = ".".join(part for part in (kind, name, key) if part)
        self.problems.append(Problem(self.files.get((kind, name), ""), where, message))
