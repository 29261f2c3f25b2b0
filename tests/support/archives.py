"""Comparing a run with what an earlier release had in memory."""

import json
from enum import Enum

import msgspec

from game.world.floor import Grid

MISSING = "a migration of the snapshot or the content is missing from game/storage/formats.py"


def expected(home):
    return json.loads((home / "expected.json").read_text())


def as_it_was(value, old):
    """Every field of a value, for comparing with the ``old`` one. Newer fields are left out.

    When a migration renames or reshapes a field, undo that here.
    """
    if isinstance(value, msgspec.Struct):
        names = dict(zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True))
        return {k: as_it_was(getattr(value, names[k]), old[k]) for k in old if k in names}
    if isinstance(value, Grid):
        return value.codes.T.tolist()
    if isinstance(value, dict):
        return {str(key): as_it_was(part, old[str(key)]) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [as_it_was(part, was) for part, was in zip(value, old, strict=True)]
    return value.value if isinstance(value, Enum) else value


def assert_whole(run, then):
    assert (run.commands, run.hash) == (then["commands"], then["hash"]), MISSING
    assert as_it_was(run.world.state, then["state"]) == then["state"], MISSING


def complaints(saved):
    return [notice for notice in saved.notices if "rules have moved" not in notice]
