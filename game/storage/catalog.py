"""The list of saved and finished runs, read from their journals alone."""

from pathlib import Path

from msgspec import Struct

from game.storage import journal
from game.storage.files import StorageError, home


class Listing(Struct, frozen=True):
    folder: Path
    seed: str
    mode: str
    started: str
    commands: int
    played_ms: int
    ending: str | None


def list_runs() -> tuple[list[Listing], list[StorageError]]:
    """The runs, most recently played first, and what is wrong with any that cannot be read."""
    listings, errors = [], []
    paths = (home() / "runs").glob(f"*/{journal.NAME}")
    for path in sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path), reverse=True):
        try:
            contents = journal.read(path)
        except StorageError as error:
            errors.append(error)
            continue
        header, last = contents.header, contents.entries[-1] if contents.entries else None
        listings.append(
            Listing(
                folder=path.parent,
                seed=header.seed,
                mode=header.mode,
                started=header.started,
                commands=len(contents.entries),
                played_ms=last.ms if last else 0,
                ending=last.ending if last else None,
            )
        )
    return listings, errors
