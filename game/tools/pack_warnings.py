"""Warnings about packs that load: what can never turn up, and what is far too deadly."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.packs.content import Content
from game.packs.definitions import Spawning, Trap
from game.packs.load import Loaded
from game.packs.pack import CORE
from game.packs.problems import Problem
from game.tools.threat import FAR_TOO_DEADLY, fitting_depth, threat, worst_threat

_STOCKED = ("monster", "item", "treasure", "trap", "vault", "table")
_NAMED_ONLY = ("condition", "terrain", "faction", "village")


def pack_warnings(loaded: Loaded) -> Iterator[Problem]:
    """For every entry that a pack other than the core has a hand in."""
    content = loaded.content
    floors = _floors(content)
    named = {
        word
        for kind, table in content.source.items()
        for name, keys in table.items()
        for word in _words({key: value for key, value in keys.items() if key != "name"})
        if word != name or kind in ("table", "vault")
    }
    parents = {m.layers[0].keys.get("extends") for t in loaded.entries.values() for m in t.values()}
    for kind in content.source:
        for name, entry in content.entries(kind).items():
            merged = loaded.entries[kind][name]
            if merged.layers[-1].pack.id != CORE:
                new = merged.layers[0].pack.id != CORE
                unused = new and name not in named and name not in parents
                for key, message in _doubts(content, floors, kind, entry, unused):
                    yield replace(merged.problem(key, message), warning=True)


def _doubts(
    content: Content, floors: set[tuple[int, str]], kind: str, entry: Any, unused: bool
) -> Iterator[tuple[str, str]]:
    if kind == "region" and not any(region == entry.id for _, region in floors):
        yield "depth", "it can never turn up: no mode has a floor at these depths"
    elif kind in _NAMED_ONLY and unused:
        yield "", "it can never turn up: nothing names it"
    elif kind in _STOCKED and entry.depth is None:
        if unused and not getattr(entry, "sold", False) and not getattr(entry, "for_supply", False):
            yield "", "it can never turn up: give it a depth, such as `depth = [1, 3]`"
    elif kind in _STOCKED and not (depths := _depths(entry, floors)):
        where = " in those regions" if getattr(entry, "regions", ()) else ""
        yield "depth", f"it can never turn up: no floor{where} is at these depths"
    elif kind == "monster" and (fitting := fitting_depth(content, entry)) != 1:
        times = threat(content, entry) / worst_threat(depths[0])
        if times > FAR_TOO_DEADLY:
            fix = f"start it at depth {fitting}" if fitting else "weaken it"
            worst = f"{times:.0f} times the worst group of the base game there"
            yield "depth", f"far too deadly for floor {depths[0]}: {worst}; {fix}"


def _floors(content: Content) -> set[tuple[int, str]]:
    """Every depth at which a region can come, in any mode."""
    return {
        (depth, region.id)
        for mode in content.modes.values()
        for depth, span in enumerate(mode.spans, 1)
        for region in content.regions.values()
        if region.reaches(span)
    }


def _depths(entry: Spawning | Trap, floors: set[tuple[int, str]]) -> list[int]:
    first, last = entry.depth or (1, 0)
    regions = entry.regions
    return sorted(
        n for n, region in floors if first <= n <= last and region in (regions or [region])
    )


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value.strip().lower()
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _words(part)
