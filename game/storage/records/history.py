"""Every run on disk, by way of an index, so that a long history costs next to nothing.

The index only remembers what the saves and replays say. If it is lost, it is made again.
"""

import os
import zlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.storage import journal, seen_seeds, settings
from game.storage.files import REPLAY_SUFFIX, StorageError, home, replays_folder, runs_folder
from game.storage.records import verdicts
from game.storage.records.summary import (
    Listing,
    StoredRun,
    Unreadable,
    listing,
    one_of_each,
    runner_key,
)
from game.storage.replays import replay
from game.storage.replays.replay import Replay
from game.storage.replays.undamaged_copy import replay_in_place_of
from game.versions import EDITION, VERSION


class _Row(Struct, array_like=True, gc=False):
    stamp: tuple[int, int]
    """When its journal, or else its replay, was last changed, and its size."""
    run: Listing | Unreadable


class _Index(Struct):
    version: str
    rows: dict[str, _Row] = {}
    """By the run's name."""
    digests: dict[str, str] = {}
    """For runs of format 1, the content's digest by the name of its copy."""


class History:
    """It is as it was at the last ``refresh``."""

    def __init__(self, *, thorough: bool = False) -> None:
        self._index = _read_index()
        self.refresh(thorough=thorough)

    def refresh(self, *, thorough: bool = False) -> None:
        """Take in what is new. Only a ``thorough`` look goes back to the runs that have ended."""
        self.__dict__.pop("_faults", None)
        self._runner = runner_key(settings.runner())
        rows, runs, replays = self._index.rows, str(runs_folder()), str(replays_folder())
        self._replays = [
            file.removesuffix(REPLAY_SUFFIX)
            for file in _names_in(replays)
            if file.endswith(REPLAY_SUFFIX)
        ]
        is_save = dict.fromkeys(self._replays, False) | dict.fromkeys(_names_in(runs), True)
        changed = gone = rows.keys() - is_save.keys()
        for name in gone:
            del rows[name]
        for name, saved in is_save.items():
            row = rows.get(name)
            listed = row.run if row and isinstance(row.run, Listing) else None
            if listed and listed.ending and listed.is_save == saved and not thorough:
                continue
            file = f"{runs}/{name}/{journal.NAME}" if saved else f"{replays}/{name}{REPLAY_SUFFIX}"
            stamp = _stamp(file)
            if row is None or row.stamp != stamp or (saved and _may_be_mended(row.run)):
                rows[name] = _Row(stamp, self._read(StoredRun(name=name, is_save=saved)))
                changed |= {name} if rows[name] != row else set()
        if changed:
            _write_index(self._index)

    def saves(self) -> list[Listing | Unreadable]:
        """The most recently played first."""
        rows = [row for row in self._index.rows.values() if row.run.is_save]
        rows.sort(key=lambda row: (row.stamp, row.run.name), reverse=True)
        return [row.run for row in rows]

    @property
    def has_saves(self) -> bool:
        return any(row.run.is_save for row in self._index.rows.values())

    def unfinished(self) -> list[Listing]:
        """The saves that can be continued, the most recently played first."""
        found = [
            (row.stamp, run.name, run)
            for row in self._index.rows.values()
            if isinstance(run := row.run, Listing) and run.is_save and not run.ending
        ]
        return [run for *_, run in sorted(found, reverse=True)]

    def without_replays(self) -> list[Listing]:
        """The saves that have ended and have none, the wins and then the latest first."""
        rows = self._index.rows
        runs = (rows[name].run for name in rows.keys() - self._replays)
        ended = [run for run in runs if isinstance(run, Listing) and run.ending]
        return sorted(ended, key=lambda run: (run.ending == "won", run.name), reverse=True)

    def has_first_attempt_open(self, seed: str) -> bool:
        """Whether the player has an unfinished run that a look at the seed would make practised."""
        return any(
            header.edition == EDITION
            and not (header.practised or run.assisted)
            and not self.has_seen(seed, header.mode, apart_from=header.id)
            for run in self.unfinished()
            if (header := run.header).seed == seed
        )

    def attempts(self, seed: str | None = None) -> list[Listing]:
        """Everyone's runs that count, or those on one seed, each once and the oldest first."""
        runs = one_of_each(
            replace(run, unverified=True) if self._is_beyond_checking(run) else run
            for run in self._played(seed)
            if self.fault(run) == ""
        )
        return sorted(runs, key=lambda run: (run.header.started, run.name))

    def unchecked(self, seed: str | None = None) -> list[Listing]:
        """Those that will not count until they have been verified."""
        return [run for run in self._played(seed) if self.fault(run) is None]

    def refused(self) -> list[Listing]:
        """Those that did not verify."""
        return [run for run in self._played(None) if self.fault(run)]

    def fault(self, run: Listing) -> str | None:
        """Why it does not count: empty if it does, and None until that is known.

        A save is not checked until it has ended. A run of another edition cannot be, but any
        verdict that it was given stands.
        """
        if (run.is_save and not run.ending) or self._is_beyond_checking(run):
            return ""
        return verdicts.on(run, self._faults)

    def _is_beyond_checking(self, run: Listing) -> bool:
        return run.header.edition != EDITION and verdicts.on(run, self._faults) is None

    def note_verdict(self, run: Listing, fault: str, *, lasting: bool = True) -> None:
        self._faults[run.digest] = fault
        if lasting:
            verdicts.remember(run.digest, fault)

    def is_mine(self, run: Listing) -> bool:
        """A replay with no save is if it has the player's name.

        One of format 1 has no name, and is the player's if its account is beside it.
        """
        if run.is_save:
            return True
        if not run.header.id:
            return run.replay.with_suffix(".txt").exists()
        return bool(self._runner) and runner_key(run.header.runner) == self._runner

    def latest_seeds(self, mode: str) -> list[str]:
        """Of the player's own runs, the latest first."""
        runs = (row.run for row in self._index.rows.values() if isinstance(row.run, Listing))
        headers = (run.header for run in runs if run.header.mode == mode and self.is_mine(run))
        latest = sorted(headers, key=lambda header: header.started, reverse=True)
        return list(dict.fromkeys(header.seed for header in latest))

    def has_seen(self, seed: str, mode: str, apart_from: str | None = None) -> bool:
        """Whether the player knows the seed, from anything but the run with that id."""
        return seen_seeds.has(seed) or any(
            run.header.mode == mode and run.header.id != apart_from and self.is_mine(run)
            for row in self._index.rows.values()
            if isinstance(run := row.run, Listing) and run.header.seed == seed and run.saw_the_mine
        )

    @cached_property
    def _faults(self) -> dict[str, str]:
        return verdicts.remembered()

    def _played(self, seed: str | None) -> list[Listing]:
        return [
            run
            for row in self._index.rows.values()
            if isinstance(run := row.run, Listing) and run.commands
            if seed is None or run.header.seed == seed
        ]

    def _read(self, stored: StoredRun) -> Listing | Unreadable:
        try:
            found = open_run(stored)
        except StorageError as error:
            is_save = stored.is_save and not _is_stray(stored.folder)
            return Unreadable(name=stored.name, is_save=is_save, why=str(error))
        if not found.header.content:
            found.header = replace(found.header, content=self._digest(stored, found))
        return listing(stored.name, found, is_save=stored.is_save)

    def _digest(self, stored: StoredRun, found: Replay) -> str:
        """Content that cannot be loaded goes by the name of its copy."""
        from game.storage import content_copy  # Only now, since the title loads no packs.

        digests, name = self._index.digests, found.header.copy
        if name not in digests:
            with suppress(StorageError):
                if found.content:
                    digests[name] = found.content_digest() or name
                else:
                    digests[name] = content_copy.of_save(stored.folder, found.header)[1].digest
        return digests.get(name, name)


def _may_be_mended(save: Listing | Unreadable) -> bool:
    """Whether something other than its journal kept it, or its content, from being read."""
    return isinstance(save, Unreadable) or save.header.content == save.header.copy


def open_run(run: StoredRun) -> Replay:
    """To be listed, watched or raced. A damaged journal gives way to the run's sound replay."""
    if not run.is_save:
        return _sound_replay(run.replay)
    found = journal.read(run.folder / journal.NAME)
    return replay_in_place_of(found, run.replay) or Replay(found.sound_header(), b"", found.entries)


def _is_stray(folder: Path) -> bool:
    """A file, or a folder that is still being made, is no save."""
    return not folder.is_dir() or (os.access(folder, os.R_OK) and not any(folder.glob("*.*")))


def _sound_replay(path: Path) -> Replay:
    found = replay.read(path)
    if found.damage:
        raise StorageError(f"{path} is damaged: {found.damage.reason}")
    return found


def _names_in(folder: str) -> list[str]:
    try:
        return [name for name in os.listdir(folder) if name[0] != "."]  # noqa: PTH208
    except OSError:
        return []


def _stamp(path: str) -> tuple[int, int]:
    """By its path as text, since making a thousand ``Path`` objects takes longer than the rest."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


def _index_path() -> Path:
    return home() / "history.index"


def _checksum(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)


def _read_index() -> _Index:
    with suppress(OSError, ValueError, RecursionError):
        checksum, _, body = _index_path().read_bytes().partition(b"\n")
        index = msgspec.json.decode(body, type=_Index)
        if checksum == _checksum(body) and index.version == VERSION:
            return index
    return _Index(VERSION)


def _write_index(index: _Index) -> None:
    """Neither synced nor locked: the checksum catches a write that was cut short or crossed."""
    with suppress(OSError, UnicodeError):
        body = msgspec.json.encode(index)
        _index_path().write_bytes(_checksum(body) + b"\n" + body)
