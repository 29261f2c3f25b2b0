"""A run in brief, as it is listed and ranked."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.storage.files import REPLAY_SUFFIX, replays_folder, runs_folder
from game.storage.journal import NO_FRAME, Entry, Header
from game.storage.records.splits import Splits, splits_of


class StoredRun(Struct, frozen=True, kw_only=True, gc=False):
    """A run on disk."""

    name: str
    """Of its save's folder, and of its replay."""
    is_save: bool = True
    """False if there is only a replay."""

    @property
    def id(self) -> str:
        """Short enough to type."""
        return hashlib.blake2b(self.name.encode(errors="replace"), digest_size=3).hexdigest()

    @property
    def folder(self) -> Path:
        return runs_folder() / self.name

    @property
    def replay(self) -> Path:
        """Where its replay is, or will be once it has ended."""
        return replays_folder() / f"{self.name}{REPLAY_SUFFIX}"


class Unreadable(StoredRun, frozen=True, kw_only=True, tag="unreadable"):
    why: str


class Listing(StoredRun, frozen=True, kw_only=True, tag="listing"):
    header: Header
    commands: int
    played_ms: int
    ending: str | None
    haul: int
    score: int | None
    rounds: int
    splits: Splits
    resumed: bool
    assisted: bool


def listing(name: str, header: Header, entries: Sequence[Entry], *, is_save: bool) -> Listing:
    last = entries[-1] if entries else Entry("", "", 0)
    return Listing(
        name=name,
        is_save=is_save,
        header=replace(header, saw=NO_FRAME),
        commands=len(entries),
        played_ms=last.ms,
        ending=last.ending,
        haul=last.haul,
        score=last.score,
        rounds=last.rounds,
        splits=splits_of(entries),
        resumed=any(entry.resumed for entry in entries),
        assisted=header.assisted or any(entry.assisted for entry in entries),
    )
