"""Seeds that the player has seen other than in a run that is still stored."""

from game.storage import notes

_NAME = "seen-seeds.jsonl"


def has(seed: str) -> bool:
    return seed in notes.read(_NAME, str)


def add(*seeds: str) -> None:
    if new := sorted({*seeds}.difference(notes.read(_NAME, str))):
        notes.add(_NAME, *new)
