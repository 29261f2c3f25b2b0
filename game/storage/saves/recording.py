"""A run whose every command is noted, with its time and with what the player saw."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import Raw

from game.engine.events import Event
from game.play import hashes, pinned_libraries
from game.play.commands import Command, parse
from game.play.live_run import LiveRun
from game.storage import formats
from game.storage.content_copy import ContentCopy
from game.storage.journal import Entry, Header
from game.storage.records.splits import Split, splits_of
from game.storage.replays import replay
from game.storage.replays.frame_recorder import FrameRecorder
from game.storage.saves.session import Session
from game.versions import EDITION, VERSION


def header_for(
    run: LiveRun, *, quick: bool, runner: str = "", practised: bool = False, assisted: bool = False
) -> Header:
    view = run.view()
    return Header(
        format=formats.JOURNAL.version,
        version=VERSION,
        hashing=hashes.LATEST,
        libraries=pinned_libraries.IN_USE,
        edition=EDITION,
        seed=view.seed,
        mode=view.mode,
        quick=quick,
        id=secrets.token_hex(8),
        runner=runner,
        started=datetime.now(UTC).isoformat("T", "seconds"),
        packs=run.content.packs,
        content=run.content.digest,
        copy=ContentCopy.of(run.content).name,
        practised=practised,
        assisted=assisted,
        saw=Raw(msgspec.json.encode(FrameRecorder(run.content).take(view))),
    )


class Recording(Session):
    """It keeps its ``entries`` in memory. ``earlier`` are those from before it was resumed."""

    def __init__(
        self, run: LiveRun, header: Header, earlier: Sequence[Entry] = (), played_ms: int = 0
    ) -> None:
        super().__init__(run, max(played_ms, earlier[-1].ms if earlier else 0))
        self.ever_assisted = header.assisted or any(entry.assisted for entry in earlier)
        self.header: Header = header
        self.entries: list[Entry] = []
        self.splits = splits_of(earlier)
        self._resuming = bool(earlier or played_ms)
        self._recorder = FrameRecorder(run.content)
        if run.ending:
            self.stop_the_clock()

    def apply(self, command: Command | str) -> tuple[Event, ...]:
        command = parse(command) if isinstance(command, str) else command
        self._notice_sleep()
        news = self._play(command)
        run, view, ms = self.run, self.run.view(), self.played_ms
        self.ever_assisted |= self.assisted
        passed = {name: n for name, n in view.tally.splits.items() if name not in self.splits}
        self.splits |= {name: Split(ms, rounds) for name, rounds in passed.items()}
        self._keep(
            Entry(
                str(command),
                run.hash,
                ms,
                run.ending,
                haul=view.tally.haul if run.ending else 0,
                score=view.tally.score if run.ending else None,
                rounds=view.tally.rounds if run.ending else 0,
                splits=passed or None,
                resumed=self._resuming,
                paused=self.paused,
                assisted=self.assisted,
                saw=Raw(msgspec.json.encode(self._recorder.take(view))),
            )
        )
        self._resuming = self.paused = self.assisted = False
        return news

    def _play(self, command: Command) -> tuple[Event, ...]:
        news = self.run.apply(command)
        if self.run.ending:
            self.stop_the_clock()
        return news

    def _keep(self, entry: Entry) -> None:
        self.entries.append(entry)

    def write_replay(self, path: Path) -> str:
        """Returns what must be said if the run is too long for one."""
        return replay.write(path, self.header, ContentCopy.of(self.run.content), self.entries)
