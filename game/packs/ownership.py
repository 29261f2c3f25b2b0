"""Entries that belong to one mode: whether anything outside that mode could come to need them."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from game.packs.content import WIDER
from game.packs.pack import Pack
from game.packs.problems import Problem, suggest

Built = dict[str, dict[str, Any]]
Names = dict[tuple[str, str], dict[str, tuple[str, str]]]
"""By the kind and id of each entry, the kind and id that each of its keys names."""


def adventures(packs: list[Pack], built: Built) -> dict[str, str]:
    """The mode of each pack that has nothing in it for any other."""
    return {
        pack.id: pack.adventure for pack in packs if pack.adventure and not _shared(pack, built)
    }


def _shared(pack: Pack, built: Built) -> list[tuple[str, str]]:
    owners = {
        (kind, name): getattr(built[kind].get(name), "only_in", pack.adventure)
        for kind, name in pack.entries
    }
    return [entry for entry, owner in owners.items() if owner != pack.adventure]


def faults(
    packs: list[Pack], built: Built, names: Names, problem: Callable[[str, str, str, str], Problem]
) -> Iterator[Problem]:
    for pack in (pack for pack in packs if pack.adventure):
        modes = [name for kind, name in pack.entries if kind == "mode"]
        if pack.adventure not in modes:
            yield pack.problem(
                "adventure", f"name a mode of this pack; {suggest(pack.adventure, modes)}"
            )
        for entry in _shared(pack, built):
            message = "this changes it in every mode; to keep to your own, extend it under a new id"
            yield replace(pack.entries[entry].problem("", message), warning=True)
    for (kind, name), named in names.items():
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
