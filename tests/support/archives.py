"""Comparing a run with what an earlier release had in memory."""

import json
from copy import deepcopy
from enum import Enum
from operator import attrgetter

import msgspec

from game.storage import snapshot_2_to_3 as migration
from game.world.state.errands import Patron
from game.world.state.floor import Grid

MISSING = "a migration of the snapshot or the content is missing from game/storage/formats.py"
MOVED = {
    "State": migration.STATE_KEYS,
    "Group": migration.GROUP_KEYS,
    "Follower": {"content": "fulfilled"},
    "Parting": {"content": "fulfilled"},
    "Rivals": {"content": "placated"},
    "PendingMove": {"deed": "act"},
}


def expected(home):
    return json.loads((home / "expected.json").read_text())


def every_field(value, old, moved=None):
    """Of a value, for comparing with the ``old`` one. Newer fields are left out.

    ``moved`` undoes the migrations that have renamed or reshaped a field since.
    """
    if isinstance(value, msgspec.Struct):
        names = dict(zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True))
        names |= (moved or {}).get(type(value).__name__, {})
        parts = {key: attrgetter(names[key])(value) for key in old if key in names}
        return {key: every_field(part, old[key], moved) for key, part in parts.items()}
    if isinstance(value, Grid):
        return value.codes.T.tolist()
    if isinstance(value, dict):
        return {str(key): every_field(part, old[str(key)], moved) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [every_field(part, was, moved) for part, was in zip(value, old, strict=True)]
    return value.value if isinstance(value, Enum) else value


def as_it_was(value, old):
    """In format 1 or 2."""
    return every_field(value, old, MOVED)


def in_format_2(state):
    """A copy of the state with format 2's errands and words, as plain data."""
    errands = {patron: [x for x in state.errands if x.patron is patron] for patron in Patron}
    words = {"rescue": "free"}
    return {
        "favours": [
            {"faction": x.name, "errand": words.get(x.goal, x.goal), "subject": x.subject}
            | {"mark": x.mark, "depth": x.depth, "gold": x.gold}
            for x in errands[Patron.FACTION]
        ],
        "story": [_old_beat(beat) for beat in state.chronicle],
        "said": [line.replace("/kill", "/kills") for line in state.companions.said],
        "keepsakes": {x.name: [x.mark, x.depth] for x in errands[Patron.COMPANION]},
    }


def _old_beat(beat):
    key = ".".join(filter(None, (beat.kind, beat.occasion, beat.detail)))
    what = _turned_round(migration.BEATS).get(key, key.removeprefix("move."))
    return {"depth": beat.depth, "what": what, "subject": "" if what == "goal" else beat.subject}


def _turned_round(words):
    return {new: old for old, new in words.items()}


def _undo_words(was, keepsakes):
    """Of every table within the state."""
    for part in was.values() if isinstance(was, dict) else was if isinstance(was, list) else ():
        _undo_words(part, keepsakes)
    if not isinstance(was, dict):
        return
    for key, words in (("cause", migration.CAUSES), ("how", migration.PARTINGS)):
        if isinstance(was.get(key), str):
            was[key] = _turned_round(words).get(was[key], was[key])
    if "moved_by" in was:
        reasons = (why.partition("/")[2] for why in was["moved_by"])
        was["moved_by"] = [_turned_round(migration.REASONS).get(why, why) for why in reasons]
        was["keepsake"] = keepsakes.get(was["persona"])


def assert_whole(run, then):
    assert (run.commands, run.hash) == (then["commands"], then["hash"]), MISSING
    old, undone = deepcopy(then["state"]), in_format_2(run.world.state)
    reshaped = {key: old.pop(key) for key in ("favours", "story", "said") if key in old}
    assert reshaped == {key: undone[key] for key in reshaped}, MISSING
    was = as_it_was(run.world.state, old)
    _undo_words(was, undone["keepsakes"])
    for follower in (*old["followers"], *old["candidates"]):
        if follower.get("content"):  # Once handed over, a keepsake is known by this alone.
            follower["keepsake"] = None
    assert was == old, MISSING


def complaints(saved):
    return [notice for notice in saved.notices if "rules have moved" not in notice]
