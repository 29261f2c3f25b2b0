"""Entries that belong to one mode: whether anything outside that mode could come to need them."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from game.packs.content import WIDER
from game.packs.problems import Problem, suggest
from game.packs.reading.ids import Names
from game.packs.reading.pack import Pack, Written

Built = dict[str, dict[str, Any]]
References = dict[tuple[str, str], dict[str, tuple[str, str]]]
"""By the kind and id of each entry, the kind and id that each of its keys names."""


def adventures(packs: list[Pack], names: Names, built: Built) -> dict[str, str]:
    """The mode of each pack that has nothing in it for any other."""
    return {
        pack.id: names.adventure(pack)
        for pack in packs
        if pack.adventure and not _shared(pack, names, built)
    }


def _shared(pack: Pack, names: Names, built: Built) -> list[Written]:
    own = names.adventure(pack)
    return [
        written
        for written in pack.entries.values()
        if getattr(built[written.kind].get(names.of(written)), "only_in", own) != own
    ]


def faults(
    packs: list[Pack],
    names: Names,
    built: Built,
    references: References,
    problem: Callable[[str, str, str, str], Problem],
) -> Iterator[Problem]:
    for pack in (pack for pack in packs if pack.adventure):
        modes = [name for kind, name in pack.entries if kind == "mode"]
        if pack.adventure not in modes:
            yield pack.problem(
                "adventure", f"name a mode of this pack; {suggest(pack.adventure, modes)}"
            )
        for written in _shared(pack, names, built):
            message = "this changes it in every mode; to keep to your own, extend it under a new id"
            yield replace(written.problem("", message), warning=True)
    for (kind, name), named in references.items():
        own = built[kind][name].only_in
        if own and kind == "belonging":
            yield problem(kind, name, "only_in", f"every mode needs every {kind}; remove this")
        for key, other in named.items():
            owner = _owner(built, *other)
            if owner and owner != own and key != "only_in":
                message = (
                    f'`{other[1]}` belongs to `{owner}`, so this needs `only_in = "{owner}"` too'
                )
                yield problem(kind, name, key, message)
            elif other[1] in built["heirloom"] and other[0] == "item" and not owner:
                yield from _kept_out(built, kind, name, key, problem)
        if kind == "mode" and own not in (None, name):
            yield problem(kind, name, "only_in", "a mode can belong only to itself")


def _kept_out(
    built: Built, kind: str, name: str, key: str, problem: Callable[[str, str, str, str], Problem]
) -> Iterator[Problem]:
    """For an entry that names an heirloom of no one mode."""
    for mode in built["mode"].values():
        if "heirloom" in mode.only_own and built[kind][name].only_in in (None, mode.id):
            yield problem(kind, name, key, f"`{mode.id}` keeps this heirloom out, by `only_own`")


def _owner(built: Built, kind: str, name: str) -> str | None:
    kinds = [kind, *(narrower for narrower, wider in WIDER if wider == kind)]
    return next((built[k][name].only_in for k in kinds if name in built[k]), None)
