"""One pack as it was written, and the order in which several are loaded."""

import re
from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.packs.content import KINDS
from game.packs.definitions import PackHeader
from game.packs.problems import PackError, Problem, suggest
from game.packs.reading.convert import Converter
from game.packs.reading.files import pack_texts
from game.packs.reading.spelling import as_id, as_key
from game.packs.reading.syntax import Document
from game.packs.reading.toml_lines import path_of

CORE = "core"
ADD = "add"
ID = re.compile(r"\w[\w-]{0,79}")


class Written(Struct):
    """An entry as one pack gives it."""

    kind: str
    id: str
    keys: dict[str, Any]
    document: Document
    pack: "Pack"

    @property
    def entry(self) -> str:
        return f"{self.kind}.{self.id}" if self.id else self.kind

    @property
    def is_new(self) -> bool:
        """Whether it is the pack's own, and does not change, replace or remove another pack's."""
        return not (self.is_change or self.keys.get("replace") or self.keys.get("remove"))

    @property
    def is_change(self) -> bool:
        return "extends" in self.keys and as_id(str(self.keys["extends"])) == self.id

    def problem(self, key: str, message: str) -> Problem:
        path = (*self.entry.split("."), *path_of(key))
        return self.document.problem(path, self.entry, key, message)


class Pack:
    """Without a header, its id and name are its file's."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.entries: dict[tuple[str, str], Written] = {}
        self._heading: Written | None = None
        try:
            files = pack_texts(path)
        except PackError as error:
            files = []
            self.problems += error.problems
        for file, read in files:
            self._read(file, read)
        self.header = self._header()
        self.id = as_id(self.header.id or path.resolve().stem)
        self.name = self.header.name or self.id
        self.adventure = as_id(self.header.adventure or "")

    @property
    def credits(self) -> str:
        header = self.header
        parts = (
            header.version and f"version {header.version}",
            header.author and f"by {header.author}",
        )
        return ", ".join(filter(None, (*parts, header.licence, header.url)))

    def problem(self, key: str, message: str) -> Problem:
        """One that concerns the whole pack."""
        if self._heading:
            return self._heading.problem(key, message)
        return Problem(file=str(self.path), message=message)

    def _read(self, file: Path, read: Callable[[], str]) -> None:
        try:
            document = Document(file, read())
        except PackError as error:
            self.problems += error.problems
            return
        self.problems += document.problems
        if not (document.tables or document.problems) and file == self.path:
            self.problems.append(Problem(file=str(file), message="is empty, and defines nothing"))
        for kind, entries in document.tables.items():
            self.problems += self._add_table(document, as_key(kind), entries)

    def _add_table(self, document: Document, kind: str, entries: Any) -> Iterator[Problem]:
        table = Written(kind, "", entries, document, self)
        if kind != "pack" and kind not in KINDS:
            yield table.problem("", f"unknown kind of entry; {suggest(kind, [*KINDS, 'pack'])}")
        elif not isinstance(entries, dict):
            heading = "[pack]" if kind == "pack" else f"[{kind}.my-id]"
            yield table.problem("", f"expected entries under headings such as {heading}")
        elif kind == "pack" and self._heading:
            yield table.problem("", f"already given in {self._heading.document.file}")
        elif kind == "pack":
            self._heading = table
        else:
            for name, keys in entries.items():
                yield from self._add_entry(Written(kind, as_id(name), keys, document, self))

    def _add_entry(self, written: Written) -> Iterator[Problem]:
        if not isinstance(written.keys, dict):
            yield written.problem("", f"keys belong under a heading such as [{written.kind}.my-id]")
        elif not ID.fullmatch(written.id):
            yield written.problem("", "an id is made of up to 80 letters, digits and hyphens")
        elif first := self.entries.get((written.kind, written.id)):
            place = first.problem("", "")
            yield written.problem("", f"already defined at {place.file}:{place.line}")
        else:
            given, written.keys = written.keys, {}
            for key, value in given.items():
                if as_key(key) in written.keys:
                    yield written.problem(key, f"`{as_key(key)}` is given twice; remove one")
                written.keys[as_key(key)] = value
            self.entries[written.kind, written.id] = written

    def _header(self) -> PackHeader:
        if self._heading is None:
            return PackHeader()
        converter = Converter({})
        header: PackHeader | None = converter.entry(self._heading.keys, PackHeader)
        self.problems += (self._heading.problem(*fault) for fault in converter.faults)
        return header or PackHeader()


def in_load_order(packs: list[Pack]) -> tuple[list[Pack], list[Problem]]:
    """As they were given, except that each comes after those that it requires."""
    by_id: dict[str, Pack] = {}
    problems = []
    for pack in packs:
        if (first := by_id.setdefault(pack.id, pack)) is not pack and pack.header.id:
            message = f"clashes with {first.path}, which is also `{pack.id}`; change one's id"
            problems.append(pack.problem("id", message))
    needs: dict[Pack, list[Pack]] = {pack: [] for pack in packs}
    for pack in packs:
        for n, name in enumerate(map(as_id, pack.header.requires), 1):
            if name in by_id:
                needs[pack].append(by_id[name])
            else:
                message = f"the pack `{name}` is not loaded; add it with --pack, or switch it on"
                problems.append(pack.problem(f"requires[{n}]", message))
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1]
        message = f"goes round in a circle: {' -> '.join(pack.id for pack in circle)}"
        return packs, [*problems, circle[0].problem("requires", message)]
    ordered: list[Pack] = []
    while waiting := [pack for pack in packs if pack not in ordered]:
        ordered.append(next(p for p in waiting if all(need in ordered for need in needs[p])))
    return ordered, problems
