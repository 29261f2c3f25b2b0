"""What came of verifying each run. It is kept for good, since later rules cannot check the run."""

from msgspec import Struct

from game.storage import append_only
from game.storage.records.summary import Listing
from game.versions import EDITION

_NAME = "verdicts.jsonl"


class _Note(Struct, array_like=True, gc=False):
    digest: str
    fault: str


def remembered() -> dict[str, str]:
    """By a listing's digest, why that run is not ranked. It is empty for one that verified."""
    return {note.digest: note.fault for note in append_only.read(_NAME, _Note)}


def remember(digest: str, fault: str) -> None:
    append_only.add(_NAME, _Note(digest, fault))


def on(run: Listing, known: dict[str, str]) -> str | None:
    """Its fault, from those ``remembered``: empty if it verified, and None if it has no verdict.

    A replay that can no longer be checked takes the verdict on its save.
    """
    if run.header.edition == EDITION:
        return known.get(run.digest)
    if run.header.later_edition:  # A release that was too old for it may have refused it.
        return None
    return known.get(run.digest, known.get(run.digest_of_play))
