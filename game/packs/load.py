"""Packs into one checked ``Content``."""

from collections.abc import Iterable, Iterator
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.packs.checks.entry_checks import inconsistencies
from game.packs.content import KINDS, WIDER, Content, Tables
from game.packs.core_cache import cached_core
from game.packs.problems import PackError, Problem, in_order, nearest
from game.packs.reading import mode_only_entries
from game.packs.reading.convert import Converter
from game.packs.reading.files import core_pack
from game.packs.reading.merge import Merged, Merger
from game.packs.reading.pack import CORE, Pack, Written, in_load_order

MOST_PACKS = 200


class Loaded(Struct):
    """What came of loading. The content leaves out any entry that has an error."""

    content: Content
    packs: list[Pack]
    entries: dict[str, dict[str, Merged]]
    references: mode_only_entries.References
    problems: list[Problem]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    def playable(self) -> Content:
        if self.errors:
            raise PackError(self.errors)
        return self.content


def load_packs(paths: Iterable[str | PathLike[str]] = ()) -> Content:
    """The core pack with these on top of it. Raises ``PackError``."""
    extra = [Path(path) for path in paths]
    return load_with_problems(extra).playable() if extra else _core()


def load_tables(tables: Tables, *, checked: bool) -> Content:
    """From the merged tables that a save or a replay keeps. Raises ``PackError``.

    What was ``checked`` when it was stored is not held to today's limits and checks.
    """
    source = {kind: dict(sorted(tables.get(kind, {}).items())) for kind in KINDS}
    ids = {kind: set(table) for kind, table in source.items()}
    converter = Converter(_with_wider(ids), limits=not checked)
    built: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
    faults = [(kind, "", "", "unknown kind of entry") for kind in tables.keys() - KINDS.keys()]
    for kind, table in source.items():
        for name, keys in table.items():
            built[kind][name] = converter.entry(keys | {"id": name}, KINDS[kind])
            faults += [(kind, name, *fault) for fault in converter.faults]
    content = Content.of(built, source, [])
    if not (faults or checked):
        faults += inconsistencies(content, [], whole=True)
    if faults:
        raise PackError(
            Problem(file="", entry=f"{kind}.{name}", key=key, message=message)
            for kind, name, key, message in faults
        )
    return content


def _with_wider(ids: dict[str, set[str]]) -> dict[str, set[str]]:
    """The ids that can be named as each kind."""
    for kind, wider in WIDER:
        ids = ids | {wider: ids[wider] | ids[kind]}
    return ids


def load_with_problems(paths: list[Path]) -> Loaded:
    """The core pack and these, with every error and warning that loading finds."""
    unique = {path.resolve(): path for path in paths}
    unique.pop(core_pack().resolve(), None)
    if len(unique) > MOST_PACKS:
        raise PackError([Problem(file="", message=f"at most {MOST_PACKS} packs can be loaded")])
    return _assemble([_core_pack(), *map(Pack, unique.values())])


@cache
def _core_pack() -> Pack:
    return Pack(core_pack())


@cache
def _core() -> Content:
    return cached_core(lambda: _assemble([_core_pack()]).playable())


def _assemble(given: list[Pack]) -> Loaded:
    packs, problems = in_load_order(given)
    problems += (problem for pack in packs for problem in pack.problems)
    merger = Merger(packs)
    while (builder := _Builder(merger)).needed_by_the_core:
        for (kind, name), user in builder.needed_by_the_core.items():
            merger.retire(kind, name, user)
    content = Content.of(builder.built, builder.source, [pack.id for pack in packs[1:]])
    content = replace(
        content, adventures=mode_only_entries.adventures(packs, merger.names, builder.built)
    )
    problems += (
        merger.problems
        + builder.problems
        + list(
            mode_only_entries.faults(
                packs, merger.names, builder.built, builder.named, builder.problem
            )
        )
    )
    sound = all(problem.warning for problem in problems)
    for kind, name, key, message in inconsistencies(content, builder.flawed, whole=sound):
        problems.append(builder.problem(kind, name, key, message))
    return Loaded(content, packs, builder.entries, builder.named, in_order(problems))


class _Builder:
    """``flawed`` are entries as they would be without their bad keys, to be checked further."""

    def __init__(self, merger: Merger) -> None:
        self._merger = merger
        self.problems: list[Problem] = []
        self.entries: dict[str, dict[str, Merged]] = {kind: {} for kind in KINDS}
        self.source: Tables = {kind: {} for kind in KINDS}
        self.built: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        self.flawed: list[Any] = []
        self.named: mode_only_entries.References = {}
        self.needed_by_the_core: dict[tuple[str, str], str] = {}
        """Removed entries that the core pack still names, each with one entry that does."""
        self._ids = ids = {
            kind: {name for name in table if (kind, name) not in merger.removed}
            for kind, table in merger.tables.items()
        }
        self._converter = Converter(_with_wider(ids))
        for kind in KINDS:
            for name in sorted(ids[kind]):
                if merged := merger.inherited(kind, name):
                    self.entries[kind][name], self.source[kind][name] = merged, merged.keys
                    self.problems += self._build(kind, name, merged)
        for kind, wider in WIDER:
            for name in sorted(ids[kind] & ids[wider]):
                self.problems.append(self.problem(kind, name, "", f"`{wider}.{name}` has this id"))

    def _build(self, kind: str, name: str, merged: Merged) -> Iterator[Problem]:
        converter = self._converter
        if "id" in merged.keys:
            yield merged.problem("id", "the id is in the heading; remove this key")
        if entry := converter.entry(merged.keys | {"id": name}, KINDS[kind]):
            self.built[kind][name], self.named[kind, name] = entry, converter.named
        for key, message in converter.faults:
            gone = self._removal(converter.missing.get(key))
            if gone and merged.author(key).pack.id == CORE:
                self.needed_by_the_core.setdefault((gone.kind, gone.id), f"{kind}.{name}")
            elif gone:
                use = f"`{kind}.{name}` still names it, under `{key}`; change or remove that too"
                yield gone.problem("remove", use)
            elif key not in converter.lacking:
                yield merged.problem(key, message)
            elif not merged.damaged:
                near = key == "name" and nearest(name, self._ids[kind] - {name})
                yield merged.problem(
                    key, message + (f", or did you mean `{near}`?" if near else "")
                )
        bad = {key.partition(".")[0].partition("[")[0] for key, _ in converter.faults}
        if bad and "legend" not in bad and not merged.damaged:
            rest = {key: value for key, value in merged.keys.items() if key not in bad}
            self.flawed += filter(None, [converter.entry(rest | {"id": name}, KINDS[kind])])

    def _removal(self, missing: tuple[str, str] | None) -> Written | None:
        if missing is None:
            return None
        kinds = [missing[0], *(kind for kind, wider in WIDER if wider == missing[0])]
        return next(filter(None, (self._merger.removed.get((k, missing[1])) for k in kinds)), None)

    def problem(self, kind: str, name: str, key: str, message: str) -> Problem:
        if merged := self._merger.tables[kind].get(name):
            return merged.problem(key, message)
        culprits = (gone for (its, _), gone in self._merger.removed.items() if its == kind)
        if culprit := next(culprits, None):
            return culprit.problem("remove", message)
        return Problem(file="", entry=kind, message=message)
