"""The list of saved and finished runs, read from their journals alone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.storage import journal
from game.storage.files import StorageError, home
from game.storage.journal import Entry, Header
from game.storage.splits import Splits, splits_of

REPLAY_SUFFIX = ".dwr"


class Listing(Struct, frozen=True, kw_only=True):
    """A run in brief. ``source`` is its save's folder, or else the replay that it was read from."""

    source: Path
    header: Header
    commands: int
    played_ms: int
    ending: str | None
    haul: int
    rounds: int
    splits: Splits
    resumed: bool
    assisted: bool

    @property
    def is_save(self) -> bool:
        return self.source.suffix != REPLAY_SUFFIX

    @property
    def replay(self) -> Path:
        """Where its replay is, or will be once it has ended."""
        return (
            replays_folder() / f"{self.source.name}{REPLAY_SUFFIX}" if self.is_save else self.source
        )


def replays_folder() -> Path:
    return home() / "replays"


def listing(source: Path, header: Header, entries: Sequence[Entry]) -> Listing:
    last = entries[-1] if entries else Entry("", "", 0)
    return Listing(
        source=source,
        header=header,
        commands=len(entries),
        played_ms=last.ms,
        ending=last.ending,
        haul=last.haul,
        rounds=last.rounds,
        splits=splits_of(entries),
        resumed=any(entry.resumed for entry in entries),
        assisted=header.assisted or any(entry.assisted for entry in entries),
    )


def saves(wanted: Callable[[Header], bool] = lambda _: True) -> Iterator[Listing | StorageError]:
    """The most recently played first, with an error in the place of any that cannot be read."""
    dated = []
    for path in (home() / "runs").glob(f"*/{journal.NAME}"):
        with suppress(OSError):  # Another copy of the game may have just discarded it.
            dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        try:
            if wanted(journal.read_header(path)):
                contents = journal.read(path)
                yield listing(path.parent, contents.header, contents.entries)
        except StorageError as error:
            yield error


def list_runs() -> tuple[list[Listing], list[StorageError]]:
    found = list(saves())
    return [x for x in found if isinstance(x, Listing)], [
        x for x in found if not isinstance(x, Listing)
    ]


def latest_unfinished() -> Listing | None:
    return next((run for run in saves() if isinstance(run, Listing) and not run.ending), None)
