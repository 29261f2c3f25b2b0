"""A server's board, which its visitors' games share: names, runs, and the latest standings."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock
from msgspec import Struct

from game.storage.files import REPLAY_SUFFIX, cannot_write, write_safely
from game.storage.records.summary import Listing, runner_key


class Placing(Struct, frozen=True):
    rank: int
    runner: str
    result: str
    """Its time, rounds or score, in words."""
    notes: str
    file: str


class Standings(Struct, frozen=True):
    """One category of one course."""

    seed: str
    title: str
    places: list[Placing]


class ServerBoard:
    """A visitor is known here by the folder that is their home."""

    def __init__(self, folder: Path) -> None:
        self.runs, self._names = folder / "runs", folder / "names"
        self._standings = folder / "standings.json"

    def prepare(self) -> None:
        try:
            self.runs.mkdir(parents=True, exist_ok=True)
            self._names.mkdir(exist_ok=True)
        except OSError as error:
            raise cannot_write(self.runs, error) from error

    def _claim_file(self, name: str) -> Path:
        return self._names / hashlib.sha256(runner_key(name).encode()).hexdigest()[:32]

    def _holder(self, name: str) -> str:
        with suppress(OSError):
            return self._claim_file(name).read_text("ascii")
        return ""

    def is_theirs(self, name: str, home: Path) -> bool:
        return bool(runner_key(name)) and self._holder(name) == home.name

    def claim(self, name: str, home: Path) -> bool:
        """A name is free again once its holder has neither a home nor a run here."""
        with FileLock(self._names / "lock"):
            holder = self._holder(name)
            in_use = holder and ((home.parent / holder).exists() or self._runs_of(holder))
            if in_use and holder != home.name:
                return False
            if not self._runs_of(home.name):
                self.release(home)
            write_safely(self._claim_file(name), home.name.encode(), keep_previous=False)
        return True

    def release(self, home: Path) -> None:
        for path in self._names.glob("?" * 32):
            with suppress(OSError):
                if path.read_text("ascii") == home.name:
                    path.unlink()

    def _runs_of(self, holder: str) -> list[Path]:
        return list(self.runs.glob(f"{_mark(holder)}-*"))

    def show(self, run: Listing, home: Path) -> None:
        """Only a run that was begun under a name of this visitor's."""
        if self.is_theirs(run.header.runner, home):
            path = self.runs / f"{_mark(home.name)}-{run.header.id}{REPLAY_SUFFIX}"
            try:
                write_safely(path, run.replay.read_bytes(), keep_previous=False)
            except OSError as error:
                raise cannot_write(path, error) from error

    def is_by(self, file: str, home: Path) -> bool:
        return file.startswith(f"{_mark(home.name)}-")

    def withdraw(self, file: str, home: Path) -> None:
        if self.is_by(file, home) and (path := self.run(file)):
            path.unlink(missing_ok=True)

    def run(self, file: str) -> Path | None:
        """A request only ever chooses among those that are there."""
        return next((x for x in self.runs.glob(f"*{REPLAY_SUFFIX}") if x.name == file), None)

    def standings(self) -> list[Standings]:
        """Without any run that has been withdrawn since they were worked out."""
        try:
            tables = msgspec.json.decode(self._standings.read_bytes(), type=list[Standings])
        except (OSError, ValueError):
            return []
        there = {path.name for path in self.runs.iterdir()}
        kept = (
            Standings(x.seed, x.title, [p for p in x.places if p.file in there]) for x in tables
        )
        return [table for table in kept if table.places]

    def write_standings(self, tables: list[Standings]) -> None:
        write_safely(self._standings, msgspec.json.encode(tables), keep_previous=False)


def _mark(holder: str) -> str:
    return hashlib.sha256(holder.encode()).hexdigest()[:12]
