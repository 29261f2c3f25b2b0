"""What came of verifying each run, so that none is played again twice."""

from msgspec import Struct

from game.storage import notes

_NAME = "verdicts.jsonl"


class _Note(Struct, array_like=True, gc=False):
    digest: str
    fault: str


def remembered() -> dict[str, str]:
    """By a listing's digest, why that run is not ranked. It is empty for one that verified."""
    return {note.digest: note.fault for note in notes.read(_NAME, _Note)}


def remember(digest: str, fault: str) -> None:
    notes.add(_NAME, _Note(digest, fault))
