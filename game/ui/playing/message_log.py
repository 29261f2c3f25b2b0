"""The messages of recent commands, and which of them the player has had a chance to read."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.events import Event
from game.packs.content import Content
from game.text.log.brief import digest
from game.text.log.lines import Line
from game.text.log.narrate import narrate

_LENGTH = 150


class LogEntry(NamedTuple):
    """The news of one command."""

    full: tuple[Line, ...]
    brief: tuple[Line, ...]
    move: int
    """Which of the player's moves brought it. A walk is one move."""
    map_matters: bool = False
    """Whether it left the hero in a fight, or at an encounter."""


class MessageLog:
    def __init__(self, content: Content, history: Iterable[tuple[Event, ...]]) -> None:
        self.entries: list[LogEntry] = []
        self.move = 0
        self.remark: Line | None = None
        """An answer to the last key, which is no part of the run."""
        for news in history:
            self.mark_read()
            self.add_news(content, news)

    def add_news(
        self, content: Content, news: tuple[Event, ...], *, map_matters: bool = False
    ) -> None:
        if full := narrate(content, news):
            self.entries.append(
                LogEntry(tuple(full), tuple(digest(content, news)), self.move, map_matters)
            )

    def add(self, line: Line) -> None:
        map_matters = any(entry.map_matters for entry in self.entries[-1:])
        self.entries.append(LogEntry((line,), (line,), self.move, map_matters))

    def mark_read(self) -> None:
        """The player is making their next move."""
        del self.entries[:-_LENGTH]
        self.move += 1
        self.remark = None

    @property
    def last_read(self) -> LogEntry | None:
        return next((entry for entry in reversed(self.entries) if entry.move < self.move), None)

    def since(self, told: LogEntry | None) -> list[LogEntry]:
        place = next((n for n, entry in enumerate(self.entries) if entry is told), -1)
        return self.entries[place + 1 :]

    def in_full(self, last: int = _LENGTH) -> list[Line]:
        """Every line of so many commands."""
        return [line for entry in self.entries[-last:] for line in entry.full]
