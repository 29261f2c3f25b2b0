"""Warnings about packs that load: what can never turn up, and what is far too deadly."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.packs.content import Content
from game.packs.definitions import Spawning, Species, Trap
from game.packs.load import Loaded, load_packs
from game.packs.pack import CORE
from game.packs.problems import Problem
from game.rules.combat import UNARMED_DAMAGE
from game.rules.rolls import opposed_chance

FAR_TOO_DEADLY = 2.5
"""Times the threat of the core pack's worst at that depth."""
_STOCKED = ("monster", "item", "treasure", "trap", "vault", "table")
_NAMED_ONLY = ("condition", "terrain", "faction", "village")
_HEROS_SCORE = 4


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
        times = threat(content, entry) / _worst(depths[0])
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


def threat(content: Content, species: Species) -> float:
    """What a whole group deals in a round, times how long it lasts, by rule of thumb."""
    members = [(species, max(1, species.group.mean()))]
    company = (species.leader, *species.escort)
    members += [(content.monsters[kind], 1) for kind in company if kind in content.monsters]
    deals = lasts = 0.0
    for member, count in members:
        hits = opposed_chance(member.skill - _HEROS_SCORE)
        powers = (
            *member.abilities,
            *(content.spells[s] for s in member.spells if s in content.spells),
        )
        blow = max((attack.damage for attack in member.attacks), default=UNARMED_DAMAGE)
        tricks = sum(
            effect.rough_damage(content.conditions, member.skill // 2)
            for power in powers
            for effect in power.effects
        )
        deals += count * hits * (blow * member.actions + tricks / 2)
        lasts += count * (1 + member.armor + 3 * member.hd) / (1 - hits)
    return deals * lasts


@cache
def _worst(depth: int) -> float:
    core = load_packs()
    return max(threat(core, s) for s in core.monsters.values() if s.depth and s.depth[0] <= depth)


def fitting_depth(content: Content, species: Species, times: float = 1) -> int | None:
    """The first floor where the base game has a group that is at least 1/``times`` as bad."""
    depths = range(1, max(mode.floors for mode in load_packs().modes.values()) + 1)
    return next((n for n in depths if threat(content, species) <= times * _worst(n)), None)
