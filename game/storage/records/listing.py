"""A run in brief, as it is listed and ranked."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.storage import journal
from game.storage.files import REPLAY_SUFFIX, replays_folder, runs_folder
from game.storage.journal import NO_FRAME, Entry, Header
from game.storage.records.splits import Splits, splits_of
from game.storage.replays.replay import Replay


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
    digest: str
    """Of all that it says, so that a verdict holds for nothing else."""
    commands: int
    played_ms: int
    ending: str | None
    haul: int
    score: int | None
    rounds: int
    splits: Splits
    resumed: bool
    paused: bool
    assisted: bool
    damaged: bool

    @property
    def identity(self) -> object:
        """The same for every copy of a run."""
        header = self.header
        return header.id or (header.started, header.seed, header.mode, self.commands)

    @property
    def saw_the_mine(self) -> bool:
        """Or may have. A quick start shows it before any command."""
        return bool(self.commands or self.header.quick)

    @property
    def broken_off(self) -> bool:
        """Whether its clock ever stood still."""
        return self.resumed or self.paused


def listing(name: str, run: Replay, *, is_save: bool) -> Listing:
    header, entries = run.header, run.entries
    last = entries[-1] if entries else Entry("", "", 0)
    return Listing(
        name=name,
        is_save=is_save,
        header=replace(header, saw=NO_FRAME),
        digest=digest_of(run),
        commands=len(entries),
        played_ms=last.ms,
        ending=last.ending,
        haul=last.haul,
        score=last.score,
        rounds=last.rounds,
        splits=splits_of(entries),
        resumed=any(entry.resumed for entry in entries),
        paused=any(entry.paused for entry in entries),
        assisted=header.assisted or any(entry.assisted for entry in entries),
        damaged=any(entry.lost for entry in entries),
    )


def digest_of(run: Replay) -> str:
    whole = journal.encode(run.header, run.entries) + run.content
    return hashlib.blake2b(whole, digest_size=12).hexdigest()


def one_of_each(runs: Iterable[Listing]) -> list[Listing]:
    """Of a run's copies, its save or else the longest, and of those the slowest."""
    kept: dict[object, Listing] = {}
    for run in runs:
        other = kept.setdefault(run.identity, run)
        if other is not run and _standing(run) > _standing(other):
            kept[run.identity] = run
    return list(kept.values())


def _standing(run: Listing) -> tuple[bool, int, int]:
    return run.is_save, run.commands, run.played_ms
