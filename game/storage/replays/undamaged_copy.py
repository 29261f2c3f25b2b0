"""A run that has ended is on disk twice, as its journal and its replay. A sound one serves."""

from contextlib import suppress
from pathlib import Path

from game.storage.files import StorageError
from game.storage.journal import Header, Journal
from game.storage.replays import replay
from game.storage.replays.replay import Replay


def replay_in_place_of(found: Journal, path: Path) -> Replay | None:
    """The save's replay at ``path``, if that is sound and the journal is not sure to be."""
    whole = isinstance(found.header, Header) and found.sealed and not found.damaged
    if (whole and found.entries and found.entries[-1].ending) or not path.exists():
        return None
    with suppress(StorageError):
        other = replay.read(path)
        if not other.damage and other.entries and other.entries[-1].ending:
            return other
    return None
