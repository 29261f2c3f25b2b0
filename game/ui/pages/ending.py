"""The last screen of a run: how it ended, and what it came to."""

from game.play.seeds import random_seed
from game.storage.report import marks
from game.text.account import deeds, epitaph
from game.text.times import clock, gap
from game.ui import theme
from game.ui.frame import Frame
from game.ui.pages.records import watch
from game.ui.pages.sheet import open_reference
from game.ui.panels.log import in_full
from game.ui.seat import Seat
from game.ui.shell import Hint, Page
from game.ui.spans import Span, paragraphs, plain
from game.world.state import Fate

_BANNERS = {
    Fate.WON: (
        "█▀▀▄ ▄▀▀▄ █  █ █    ▀█▀ ▄▀▀▀ █  █ ▀▀█▀▀",
        "█  █ █▀▀█  ▀▀█ █     █  █ ▀█ █▀▀█   █  ",
        "▀▀▀  ▀  ▀ ▀▀▀  ▀▀▀▀ ▀▀▀  ▀▀▀ ▀  ▀   ▀  ",
    ),
    Fate.RETIRED: (
        "█▀▀▄ █▀▀▀ ▀▀█▀▀ ▀█▀ █▀▀▄ █▀▀▀ █▀▀▄",
        "█▀▀▄ █▀▀    █    █  █▀▀▄ █▀▀  █  █",
        "▀  ▀ ▀▀▀▀   ▀   ▀▀▀ ▀  ▀ ▀▀▀▀ ▀▀▀ ",
    ),
    Fate.DIED: (
        "▄▀▀▀ █▄ █ █  █ █▀▀▀ █▀▀▀ █▀▀▀ █▀▀▄   ▄▀▀▄ █  █ ▀▀█▀▀",
        " ▀▀▄ █ ▀█ █  █ █▀▀  █▀▀  █▀▀  █  █   █  █ █  █   █  ",
        "▀▀▀  ▀  ▀  ▀▀  ▀    ▀    ▀▀▀▀ ▀▀▀     ▀▀   ▀▀    ▀  ",
    ),
}
_LAST_LINES = 6


class EndingPage(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.shell)
        self._seat = seat

    def paint(self, frame: Frame) -> None:
        view = self._seat.view
        fate = view.ending.fate if view.ending else Fate.WON
        width = min(frame.area.width - 4, 84)
        story = paragraphs(self._story(fate), width)
        room = frame.area.height - 7 - len(story)
        rolls = (
            paragraphs(self._last_rolls(), width)[-room:] if room > 0 and fate is Fate.DIED else []
        )
        area = frame.area._replace(height=frame.area.height - 1).centred(
            width, 5 + len(story) + len(rolls)
        )
        for y, row in enumerate(_BANNERS[fate], area.y):
            frame.centre(y, plain(row, theme.BAD if fate is Fate.DIED else theme.GOLD))
        frame.lines(area.below(4), [*story, [], *rolls])

    def _story(self, fate: Fate) -> list[list[Span]]:
        view, content = self._seat.view, self._seat.content
        saved = self._seat.saved
        details = f"   seed {view.seed}   {clock(saved.played_ms)}   {view.tally.rounds:,} rounds"
        prize = plain(content.items[view.prize].description, theme.STORY)
        return [
            plain(epitaph(content, view), theme.BRIGHT),
            *[prize] * (fate is Fate.WON),
            [],
            [
                (f"Haul {view.tally.haul:,} GP", theme.GOLD._replace(bold=True)),
                (details, theme.FAINT),
            ],
            *self._standing(),
            plain(" ".join(deeds(content, view))),
        ]

    def _standing(self) -> list[list[Span]]:
        run, race = self._seat.saved.published, self._seat.race
        if run is None:
            return []
        verdict = []
        if (mine := run.splits.get("exit")) and (pace := race.pace.get("exit")):
            lead, whom = mine - pace, "the ghost" if race.rival else "your best"
            against = f"{gap(lead.ms)} and {lead.rounds:+} rounds against {whom}. "
            verdict = plain(against, theme.GOOD if lead.ms < 0 else theme.TEXT)
        return [
            [*verdict, (f"Ranked as: {', '.join(marks(run))}.", theme.FAINT)],
            plain(f"The replay, and an account to share, are in {run.replay.parent}", theme.FAINT),
        ]

    def _last_rolls(self) -> list[list[Span]]:
        lines = [line for lines in self._seat.log[-3:] for line in lines if not line.routine]
        last_attack = max((n for n, line in enumerate(lines) if line.opens), default=0)
        return in_full(lines[min(last_attack, max(0, len(lines) - _LAST_LINES)) :])

    def key(self, key: str) -> None:
        if key == "n":
            self.shell.start_run(random_seed())
        elif key == "r":
            self.shell.restart()
        elif key == "w" and self._seat.saved.published:
            watch(self.shell, self._seat.saved.published)
        elif key in ("enter", "escape"):
            self.shell.show_title()
        elif key == "q":
            self.shell.quit()
        elif key in ("m", "@", "="):
            open_reference(self._seat, key)

    def hints(self) -> list[Hint]:
        return [
            ("n", "new run"),
            ("r", "same seed"),
            *[("w", "watch"), ("=", "splits")] * bool(self._seat.saved.published),
            ("m", "log"),
            ("enter", "title"),
            ("q", "quit"),
        ]
