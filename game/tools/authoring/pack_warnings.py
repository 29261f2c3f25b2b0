"""Warnings about packs that load: what can never turn up, and what is far too deadly."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from msgspec.structs import replace

from game.dungeon.regions import possible_floors, set_piece_of
from game.packs.content import Content
from game.packs.definitions import Mode, Region, Spawning, Terrain, Trap
from game.packs.flag_wiring import flags_read, flags_set
from game.packs.load import Loaded
from game.packs.occasions import Occasion
from game.packs.problems import Problem, suggest
from game.packs.reading.merge import Merged
from game.packs.reading.pack import CORE, Written
from game.packs.reading.spelling import unqualified
from game.tools.authoring.idle_powers import idle_powers
from game.tools.authoring.monster_danger import FAR_TOO_DEADLY, fitting_depth, threat, worst_threat

_STOCKED = ("monster", "item", "treasure", "trap", "vault", "table", "encounter")
_NAMED_ONLY = ("condition", "terrain", "faction", "village")


def pack_warnings(loaded: Loaded) -> Iterator[Problem]:
    """For every entry that a pack other than the core has a hand in."""
    content = loaded.content
    wires = _Wires(content)
    floors = cache(partial(_floors, content))
    named = {
        other
        for (kind, name), references in loaded.references.items()
        for _, other in references.values()
        if other != name or kind in ("table", "vault")
    }
    parents = {m.layers[0].keys.get("extends") for t in loaded.entries.values() for m in t.values()}
    # An error in a place or a person would make all that it names seem out of reach.
    places_missing = any(
        name not in content.entries(kind)
        for kind in ("mode", "region", "vault", "terrain", "encounter", "person")
        for name in content.source[kind]
    )
    for kind in content.source:
        for name, entry in content.entries(kind).items():
            merged = loaded.entries[kind][name]
            if merged.layers[-1].pack.id != CORE:
                new = merged.layers[0].pack.id != CORE
                unused = new and name not in named and name not in parents
                doubts = [*idle_powers(content, entry), *lookalikes(content, entry)]
                doubts += wires.loose_ends(entry)
                if not places_missing:
                    doubts[:0] = _doubts(content, floors(entry.only_in), kind, entry, unused)
                for key, message in (*doubts, *_left_to_luck(loaded, kind, name)):
                    yield replace(_at_fault(merged, key).problem(key, message), warning=True)


class _Wires:
    def __init__(self, content: Content) -> None:
        entries = [entry for kind in content.source for entry in content.entries(kind).values()]
        self._setters = [effect for entry in entries for _, effect in flags_set(entry)]
        self._read = {flag for entry in entries for _, flag in flags_read(entry)}

    def loose_ends(self, entry: Any) -> Iterator[tuple[str, str]]:
        are_set = {effect.flag for effect in self._setters}
        for key, flag in flags_read(entry):
            if flag not in are_set:
                hint = suggest(unqualified(flag), map(unqualified, are_set))
                yield key, f"the flag `{unqualified(flag)}` is never set; {hint}"
        for key, effect in flags_set(entry):
            name = unqualified(effect.flag)
            if effect.flag not in self._read:
                yield key, f"the flag `{name}` is never read, by a `given`, `opens_on` or `flag`"
            if any(x.flag == effect.flag and x.run != effect.run for x in self._setters):
                yield (
                    key,
                    f"`{name}` is set both for the run and for a floor, which hides the run's",
                )


def lookalikes(content: Content, entry: Any) -> Iterator[tuple[str, str]]:
    """It is no error, since a release may give the core a terrain with any glyph."""
    if isinstance(entry, Terrain):
        for other in content.terrains.values():
            if other.glyph == entry.glyph and other.solid != entry.solid:
                which = "solid" if other.solid else "not solid"
                yield "glyph", f"looks the same as `{other.id}`, which is {which}; use another"
                return


def _left_to_luck(loaded: Loaded, kind: str, name: str) -> Iterator[tuple[str, str]]:
    """A new mode whose pack has a region too, which the mode neither lists nor owns."""
    pack, content = loaded.entries[kind][name].layers[0].pack, loaded.content
    if kind != "mode" or pack.id == CORE or content.modes[name].floor:
        return
    floors = possible_floors(content, content.modes[name])
    count = Counter(depth for depth, _ in floors)
    for region in content.regions.values():
        layers = loaded.entries["region"][region.id].layers
        if any(layer.pack is pack for layer in layers) and any(
            count[n] > 1 for n, its in floors if its == region.id
        ):
            fix = f'list its floors under [[mode.{name}.floor]], and put `adventure = "{name}"`'
            yield "", f"whether it has `{region.id}` is up to the seed; {fix} under [pack]"


def _at_fault(merged: Merged, key: str) -> Written:
    """The entry itself, even if it has the key from a parent that is sound."""
    author = merged.author(key)
    return author if author in merged.layers else merged.layers[-1]


def _doubts(
    content: Content, floors: set[tuple[int, str]], kind: str, entry: Any, unused: bool
) -> Iterator[tuple[str, str]]:
    if kind == "region" and not any(region == entry.id for _, region in floors):
        yield "depth", "it can never turn up: no mode lists it, or has a floor at its depths"
    elif kind == "region":
        yield from _unseen_set_piece(content, entry)
    elif kind == "mode":
        yield from _displaced(content, entry)
    elif kind == "move" and entry.when is not Occasion.STANDING:
        if not any(x.clock for x in content.modes.values() if entry.only_in in (None, x.id)):
            yield "", "it can never turn up: give its mode a clock, such as `clock = 8`"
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


def _floors(content: Content, only_in: str | None) -> set[tuple[int, str]]:
    """Every depth at which a region can come, in that mode or else in any."""
    modes = [mode for mode in content.modes.values() if only_in in (None, mode.id)]
    return {floor for mode in modes for floor in possible_floors(content, mode)}


def _unseen_set_piece(content: Content, region: Region) -> Iterator[tuple[str, str]]:
    shown = {
        set_piece_of(mode, region, depth)
        for mode in content.modes.values()
        for depth, name in possible_floors(content, mode)
        if name == region.id
    }
    if region.set_piece and region.set_piece not in shown:
        why = "a set piece comes on its region's last floor, and never on a `tour`"
        fix = 'list the mode\'s floors and name it on one, or give `set_piece = "none"`'
        yield "set_piece", f"`{region.set_piece}` can never appear: {why}; {fix}"


def _displaced(content: Content, mode: Mode) -> Iterator[tuple[str, str]]:
    """A guardian's lair, where the last floor has a set piece or a drawing of its own."""
    guardians = filter(None, map(content.monsters.get, mode.guardians))  # One may be faulty.
    last, lairs = mode.own_floor(mode.floors), {guardian.lair for guardian in guardians}
    if last and (own := last.map or last.set_piece) and own not in lairs:
        for lair in sorted(filter(None, lairs)):
            yield "guardians", f"the lair `{lair}` can never appear: the last floor has `{own}`"


def _depths(entry: Spawning | Trap, floors: set[tuple[int, str]]) -> list[int]:
    first, last = entry.depth or (1, 0)
    regions = entry.regions
    return sorted(
        n for n, region in floors if first <= n <= last and region in (regions or [region])
    )
