"""The running hash of a run, by which a journal or a replay is checked against the rules.

A released method never changes, since stored runs were hashed with it. Add another instead.
"""

import hashlib
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
import tomli

from game.engine.events import Event
from game.world.world import World


def _by_state(before: str, line: str, news: tuple[Event, ...], world: World) -> str:
    """Takes in only what bears on play: no event, name or other text for the player."""
    state, hero = world.state, world.hero
    return _digest(
        before,
        line,
        (state.clock, state.depth, state.last_id, sum(state.rolled.values())),
        (hero.xp, hero.xp_pending, hero.gold, hero.savings, hero.stress),
        [(c.id, c.pos, c.hd, c.wounds, len(c.inventory)) for c in (*world.party, *world.monsters)],
        state.ending and (state.ending.fate, state.ending.cause),
    )


def _by_events(before: str, line: str, news: tuple[Event, ...], world: World) -> str:
    """Format 1's method. It takes in the events, but only as far as that release had them."""
    known = _format_1_keys()["events"]
    events = news and [
        _only(("type", *known[event["type"]]), event)
        for event in msgspec.to_builtins(news)
        if event["type"] in known
    ]
    places = [creature.pos for creature in (*world.party, *world.monsters)]
    return _digest(before, line, events, world.state.clock, places)


def _only(keys: tuple[str, ...], value: Any) -> Any:
    if isinstance(value, dict):
        parts = _format_1_keys()["parts"]
        return {key: _only(parts.get(key, ()), value[key]) for key in keys if key in value}
    return [_only(keys, part) for part in value] if isinstance(value, tuple) else value


@cache
def _format_1_keys() -> dict[str, dict[str, tuple[str, ...]]]:
    tables = tomli.loads((files("game.play") / "format_1_events.toml").read_text("utf-8"))
    return {
        name: {tag: tuple(keys.split()) for tag, keys in table.items()}
        for name, table in tables.items()
    }


def _digest(*facts: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(facts), digest_size=8).hexdigest()


METHODS: dict[int, Callable[[str, str, tuple[Event, ...], World], str]] = {
    1: _by_events,
    2: _by_state,
}
"""Each gives the next hash from the last one, a command, its events and the world after it."""

LATEST = max(METHODS)
