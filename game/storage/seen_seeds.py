"""Seeds that the player has seen other than in a run that is still stored."""

from pathlib import Path

from game.storage import append_only

_NAME = "seen-seeds.jsonl"


def has(seed: str) -> bool:
    return seed in append_only.read(_NAME, str)


def add(*seeds: str) -> None:
    if new := sorted({*seeds}.difference(append_only.read(_NAME, str))):
        append_only.add(_NAME, *new)


def add_for(home: Path, seed: str) -> None:
    """In another's home, as a server does."""
    append_only.add(str(home / _NAME), seed)
