"""Replays that could not be written when their runs ended, as on a full disk."""

from contextlib import suppress

from game.storage import journal
from game.storage.files import Damaged, StorageError
from game.storage.records.history import History
from game.storage.records.summary import Listing
from game.storage.replays import replay

AT_A_GLANCE = 2
"""As many as a page can write without keeping the player waiting."""


def write(history: History, most: int | None = None) -> None:
    """Any that still cannot be written are left for the next time."""
    if owed := history.without_replays()[:most]:
        for run in owed:
            with suppress(StorageError):
                _write(run)
        history.refresh(thorough=True)


def _write(run: Listing) -> None:
    from game.storage import content_copy  # Only now, since the title loads no packs or rules.
    from game.storage.saves.saved_run import SavedRun

    try:
        SavedRun.resume(run.folder).close()
    except Damaged:  # Its account needs the rules that it ended under, but its replay does not.
        found = journal.read(run.folder / journal.NAME)
        header = found.sound_header()
        replay.write(run.replay, header, content_copy.of_save(run.folder, header)[0], found.entries)
