"""Searching seeds for the ones that have given things in them."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from game.dungeon.build import build_floor
from game.gm.creation import new_world
from game.gm.heirlooms import on_offer
from game.packs.content import Content
from game.packs.problems import printable, suggest
from game.tools.parallel import on_all_cores
from game.world.floor import Floor

_AT_THE_START = ("belonging", "heirloom")


class Sought(Struct, frozen=True):
    """``kind`` is ``monster``, ``item``, ``vault``, ``belonging`` or ``heirloom``."""

    kind: str
    id: str


class Finding(Struct):
    """``depth`` is the first floor that has it, or 0 for what the hero starts with."""

    kind: str
    id: str
    depth: int


class Match(Struct):
    seed: str
    found: list[Finding]


def sought(kind: str, word: str, content: Content) -> Sought:
    """By its id or its name, and a belonging by its item too. Raises ``ValueError``."""
    known: dict[str, str] = {}
    for entry in getattr(content, f"{kind}s").values():
        known |= dict.fromkeys((*getattr(entry, "items", ())[:1], entry.name.lower()), entry.id)
    known |= {name: name for name in getattr(content, f"{kind}s")}
    if (word := word.strip().lower()) not in known:
        raise ValueError(f"there is no {kind} `{printable(word)}`; {suggest(word, known)}")
    if kind == "heirloom" and not content.heirlooms[known[word]].style:
        raise ValueError(f"`{known[word]}` is never in the first offer, which alone the seed fixes")
    return Sought(kind, known[word])


def search_seeds(
    wanted: list[Sought], mode: str, content: Content, floors: int, seeds: list[str]
) -> Iterator[Match | None]:
    """For each seed in turn, a match if it has them all within so many floors."""
    return on_all_cores(partial(_examine, wanted, mode, content, floors), seeds)


def _examine(
    wanted: list[Sought], mode: str, content: Content, floors: int, seed: str
) -> Match | None:
    world = new_world(seed, mode, content)
    state, content = world.state, world.content
    depths = {Sought("belonging", number): 0 for number in state.belongings}
    depths |= {Sought("heirloom", name): 0 for name in on_offer(world)}
    if any(thing.kind in _AT_THE_START and thing not in depths for thing in wanted):
        return None
    for depth in range(1, floors + 1):
        if not depths.keys() >= set(wanted):
            depths = dict.fromkeys(_contents(build_floor(state, content, depth)), depth) | depths
    if not depths.keys() >= set(wanted):
        return None
    return Match(seed, [Finding(thing.kind, thing.id, depths[thing]) for thing in wanted])


def _contents(floor: Floor) -> Iterator[Sought]:
    yield from (Sought("monster", monster.kind) for monster in floor.monsters)
    yield from (Sought("vault", room.vault) for room in floor.rooms)
    items = [lying.item for lying in (*floor.items, *floor.hidden)]
    items += [item for monster in floor.monsters for item in monster.inventory]
    yield from (Sought("item", item.secret or item.kind) for item in items)
