"""A run whose every command is noted, with its time and with what the player saw."""

import hashlib
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import msgspec
import tomli_w
from msgspec import Raw

from game.engine.events import Event
from game.packs.content import Content
from game.packs.load import load_packs
from game.play.commands import Command, parse
from game.play.run import EDITION, Run
from game.storage import replay
from game.storage.files import FORMAT
from game.storage.journal import Entry, Header
from game.storage.sitting import Sitting
from game.storage.splits import Split, splits_of
from game.storage.stills import Photographer


def digest(content: Content) -> str:
    """The same for the same entries, whichever files and order they came in."""
    source = msgspec.json.encode(content.source, order="sorted")
    return hashlib.blake2b(source, digest_size=8).hexdigest()


def as_a_pack(content: Content) -> str:
    return tomli_w.dumps(content.source)


def stock_if_same(text: str) -> Content | None:
    """The stock pack, if ``as_a_pack`` made this text of it. That saves parsing it again."""
    stock = load_packs()
    return stock if text == as_a_pack(stock) else None


def header_for(run: Run, *, quick: bool, practised: bool = False, assisted: bool = False) -> Header:
    view = run.view()
    return Header(
        format=FORMAT,
        edition=EDITION,
        seed=view.seed,
        mode=view.mode,
        quick=quick,
        started=datetime.now(UTC).isoformat("T", "seconds"),
        packs=run.content.packs,
        content=digest(run.content),
        practised=practised,
        assisted=assisted,
        saw=Raw(msgspec.json.encode(Photographer(run.content).take(view))),
    )


class Recording(Sitting):
    """It keeps its ``entries`` in memory. ``earlier`` are those from before it was resumed."""

    def __init__(self, run: Run, header: Header, earlier: Sequence[Entry] = ()) -> None:
        super().__init__(run, earlier[-1].ms if earlier else 0)
        self.header: Header = header
        self.entries: list[Entry] = []
        self.splits = splits_of(earlier)
        self._resuming = bool(earlier)
        self._photographer = Photographer(run.content)
        if run.ending:
            self.stop_the_clock()

    def apply(self, command: Command | str) -> tuple[Event, ...]:
        command = parse(command) if isinstance(command, str) else command
        news = self._play(command)
        run, view, ms = self.run, self.run.view(), self.played_ms
        passed = {name: n for name, n in view.tally.splits.items() if name not in self.splits}
        self.splits |= {name: Split(ms, rounds) for name, rounds in passed.items()}
        self._keep(
            Entry(
                str(command),
                run.hash,
                ms,
                run.ending,
                haul=view.tally.haul if run.ending else 0,
                rounds=view.tally.rounds if run.ending else 0,
                splits=passed or None,
                resumed=self._resuming,
                assisted=self.assisted,
                saw=Raw(msgspec.json.encode(self._photographer.take(view))),
            )
        )
        self._resuming = self.assisted = False
        return news

    def _play(self, command: Command) -> tuple[Event, ...]:
        news = self.run.apply(command)
        if self.run.ending:
            self.stop_the_clock()
        return news

    def _keep(self, entry: Entry) -> None:
        self.entries.append(entry)

    def write_replay(self, path: Path) -> None:
        replay.write(path, self.header, as_a_pack(self.run.content), self.entries)
