"""Searching seeds for the ones that have given things in them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from game.dungeon.build import build_floor
from game.dungeon.regions import guardian_of
from game.gm.creation import new_world
from game.gm.heirlooms import on_offer
from game.packs.content import Content
from game.packs.definitions import Mode
from game.packs.problems import printable, suggest
from game.rules.rolls import Attribute
from game.tools.parallel import on_all_cores
from game.tools.scout import route_length
from game.world.state.floor import Floor

_KNOWN_AT_ONCE = ("belonging", "heirloom", "guardian")


class Sought(Struct, frozen=True):
    """``kind`` is ``monster``, ``item``, ``vault``, ``belonging``, ``heirloom`` or ``guardian``."""

    kind: str
    id: str


class SeedSearch(Struct, frozen=True, kw_only=True):
    """A seed matches if all of this holds within so many ``floors``."""

    mode: str
    floors: int
    things: list[Sought]
    least: dict[Attribute, int]
    """The hero's attributes."""
    longest_route: int | None


class Finding(Struct):
    """``depth`` is the first floor that has it, or 0 for what the hero starts with."""

    kind: str
    id: str
    depth: int


class Match(Struct):
    seed: str
    found: list[Finding]
    attributes: dict[Attribute, int]
    route: int | None
    """Over the floors that were searched, if it was asked about."""


def sought(kind: str, word: str, content: Content, mode: Mode) -> Sought:
    """By its id or its name, and a belonging by its item too. Raises ``ValueError``."""
    known: dict[str, str] = {}
    guardians = {name: content.monsters[name] for name in mode.guardians}
    entries: dict[str, Any] = guardians if kind == "guardian" else getattr(content, f"{kind}s")
    for entry in entries.values():
        known |= dict.fromkeys((*getattr(entry, "items", ())[:1], entry.name.lower()), entry.id)
    known |= {name: name for name in entries}
    if (word := word.strip().lower()) not in known:
        raise ValueError(f"there is no {kind} `{printable(word)}`; {suggest(word, known)}")
    if kind == "heirloom" and not content.heirlooms[known[word]].style:
        raise ValueError(f"`{known[word]}` is never in the first offer, which alone the seed fixes")
    return Sought(kind, known[word])


def search_seeds(search: SeedSearch, content: Content, seeds: list[str]) -> Iterator[Match | None]:
    """For each seed in turn, a match or None."""
    return on_all_cores(partial(_examine, search, content), seeds)


def _examine(search: SeedSearch, content: Content, seed: str) -> Match | None:
    world, wanted = new_world(seed, search.mode, content), search.things
    state, content, scores = world.state, world.content, world.hero.attributes
    depths = {Sought("belonging", number): 0 for number in state.belongings}
    depths |= {Sought("heirloom", name): 0 for name in on_offer(world)}
    if guardian := guardian_of(seed, world.mode, content):
        depths[Sought("guardian", guardian.id)] = world.mode.floors
    lacking = any(thing.kind in _KNOWN_AT_ONCE and thing not in depths for thing in wanted)
    if lacking or any(scores[attribute] < least for attribute, least in search.least.items()):
        return None
    route = 0
    for depth in range(1, search.floors + 1):
        if search.longest_route or not depths.keys() >= set(wanted):
            floor = build_floor(state, content, depth)
            depths = dict.fromkeys(_contents(floor), depth) | depths
            route += route_length(floor, world) if search.longest_route else 0
    if not depths.keys() >= set(wanted) or route > (search.longest_route or 0):
        return None
    found = [Finding(thing.kind, thing.id, depths[thing]) for thing in wanted]
    return Match(seed, found, scores, route if search.longest_route else None)


def _contents(floor: Floor) -> Iterator[Sought]:
    yield from (Sought("monster", monster.kind) for monster in floor.monsters)
    yield from (Sought("vault", room.vault) for room in floor.rooms)
    items = [lying.item for lying in (*floor.items, *floor.hidden)]
    items += [item for monster in floor.monsters for item in monster.inventory]
    yield from (Sought("item", item.secret or item.kind) for item in items)
