"""A run in brief, as it is listed and ranked."""

import hashlib
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.storage.files import REPLAY_SUFFIX, replays_folder, runs_folder
from game.storage.journal import NO_FRAME, Entry, Header
from game.storage.records.splits import Splits, splits_of
from game.storage.replays.replay import Replay

_FORMAT_OF_DIGESTS = 2
"""Verdicts are kept by digest, so a run's must not change with the format that it is read into."""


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
    digest_of_play: str
    """Leaves out a replay's content, which its header names. A save and its replay share it."""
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
    unverified: bool = False
    """Set on a run that is ranked although nobody has checked it, or now can."""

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
    digest_of_play, digest = _digests(run)
    return Listing(
        name=name,
        is_save=is_save,
        header=replace(header, saw=NO_FRAME),
        digest=digest,
        digest_of_play=digest_of_play,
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
    return _digests(run)[1]


def _digests(run: Replay) -> tuple[str, str]:
    """Without its content, and with it."""
    header = replace(run.header, format=_FORMAT_OF_DIGESTS)
    lines = msgspec.json.Encoder().encode_lines((header, *run.entries))
    digest = hashlib.blake2b(lines, digest_size=12)
    of_play = digest.hexdigest()
    digest.update(run.content)
    return of_play, digest.hexdigest()


def runner_key(name: str) -> str:
    """The same however a name is capitalised, spaced or composed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def with_one_first_attempt(
    runs: Iterable[Listing], whose: Callable[[Listing], object]
) -> list[Listing]:
    """The oldest first. Of a runner's first attempts at a seed, the later ones are practised."""
    tried, marked = set(), []
    for run in sorted(runs, key=lambda run: (run.header.started, run.name)):
        header = run.header
        attempt = whose(run), header.mode, header.seed
        if not header.practised and attempt in tried:
            marked.append(replace(run, header=replace(header, practised=True)))
        else:
            marked.append(run)
        if not header.practised:
            tried.add(attempt)
    return marked


def one_of_each(runs: Iterable[Listing]) -> list[Listing]:
    """Of a run's copies, a verified one, then its save, then the longest, then the slowest."""
    kept: dict[object, Listing] = {}
    for run in runs:
        other = kept.setdefault(run.identity, run)
        if other is not run and _standing(run) > _standing(other):
            kept[run.identity] = run
    return list(kept.values())


def _standing(run: Listing) -> tuple[bool, bool, int, int]:
    return not run.unverified, run.is_save, run.commands, run.played_ms
