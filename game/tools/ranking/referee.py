"""Deciding which runs are ranked. Within this edition, only those that verify are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from game.storage import content_copy
from game.storage.files import StorageError
from game.storage.records.history import History, open_run
from game.storage.records.summary import Listing, StoredRun, digest_of
from game.storage.replays.replay import Replay
from game.tools.parallel import on_all_cores
from game.tools.ranking.verify import can_be_checked, verify


class Ruling(NamedTuple):
    fault: str
    """Why a run is not ranked. It is empty if it is."""
    lasting: bool = True
    """False if another day, or another install, might rule otherwise."""


def ruling_on(replay: Replay) -> Ruling:
    """For a run of this edition."""
    if not can_be_checked(replay.header):
        return Ruling("it was played on under a later edition", lasting=False)
    verdict = verify(replay)
    if damage := verdict.damage:
        return Ruling(f"it {damage}", lasting=damage.proven)
    if not (verdict.stock or replay.header.packs):
        return Ruling("its content is not the base game's, and it names no pack")
    return Ruling("")


def with_content(run: StoredRun) -> Replay:
    """A stored run, in a form that can be played again. Raises ``StorageError``."""
    return _completed(run, open_run(run))


def _completed(run: StoredRun, found: Replay) -> Replay:
    if not found.content:
        copy, _ = content_copy.of_save(run.folder, found.header)
        found.content = msgspec.json.encode(copy)
    return found


def check(history: History, run: Listing) -> None:
    """Verify one run, and have the history remember what came of it."""
    fault, lasting = _judge(run)
    history.note_verdict(run, fault, lasting=lasting)


def check_all(history: History, runs: Sequence[Listing]) -> Iterator[Listing]:
    """As ``check``, on all cores. It gives each run when it is done with it."""
    verdicts = on_all_cores(_judge, runs) if len(runs) > 1 else map(_judge, runs)
    for run, (fault, lasting) in zip(runs, verdicts, strict=True):
        history.note_verdict(run, fault, lasting=lasting)
        yield run


def _judge(run: Listing) -> Ruling:
    """A file that cannot be read today may be mended, so that verdict does not last."""
    try:
        found = open_run(run)
        if digest_of(found) != run.digest:
            return Ruling("its file has changed since it was listed", lasting=False)
        return ruling_on(_completed(run, found))
    except StorageError as error:
        return Ruling(str(error), lasting=False)
