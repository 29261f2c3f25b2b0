"""The last screen of a run: how it ended, and what it came to."""

from collections.abc import Sequence

from game.storage.records.marks import marks
from game.text.account import build_text, deeds, epitaph, to_hand
from game.text.chronicle import story
from game.text.companions import fates
from game.text.goals import last_words
from game.text.templates import say
from game.text.times import clock, gap
from game.ui.controller import Controller
from game.ui.pages.front.records import watch
from game.ui.pages.reference.global_actions import act_anywhere
from game.ui.panels.log import in_full
from game.ui.shell import Page
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Span, Spans, paragraphs, plain
from game.ui.widgets.dialogs import Reader
from game.world.state import FAILED, GAVE_UP, Fate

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
_WORDS = {
    Fate.WON: "D A Y L I G H T",
    Fate.RETIRED: "R E T I R E D",
    Fate.DIED: "S N U F F E D   O U T",
}
_DAMAGED = "Its journal was damaged, so it cannot be verified."
_ATTACKS = ("FIGHT-2", "FIGHT-3")
_FEWEST_LINES, _MOST_LINES = 4, 7


class EndingPage(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell)
        self._controller = controller

    @property
    def _fate(self) -> Fate:
        ending = self._controller.view.ending
        return ending.fate if ending else Fate.WON

    @property
    def _offers_heirlooms(self) -> bool:
        return bool(self._controller.content.heirlooms) and not self._controller.practising

    def paint(self, frame: Frame) -> None:
        """What killed the hero comes before the rest, and the rest is cut if room is short."""
        fate, width = self._fate, min(frame.area.width - 4, 84)
        banner = (_WORDS[fate],) if self.shell.preferences.settings.ascii else _BANNERS[fate]
        rows = paragraphs(self.prose(), width)
        area = frame.area._replace(height=frame.area.height - 1)
        area = area.centred(width, len(banner) + 1 + len(rows))
        for y, row in enumerate(banner, area.y):
            frame.centre(y, plain(row, theme.BAD if fate is Fate.DIED else theme.GOLD))
        frame.lines(area.below(len(banner) + 1), rows)

    def prose(self) -> Sequence[Spans]:
        view, content = self._controller.view, self._controller.content
        saved = self._controller.session
        details = f"   seed {view.seed}   {clock(saved.played_ms)}   {view.tally.rounds:,} rounds"
        costs = {"spent": view.tally.spent, "death_money": view.tally.death_money}
        less = "".join(say(f"account.{k}", gold=f"{gold:,}") for k, gold in costs.items() if gold)
        killed = (
            view.ending and self._fate is Fate.DIED and view.ending.cause not in (GAVE_UP, FAILED)
        )
        return [
            plain(epitaph(content, view), theme.BRIGHT),
            *([plain(words, theme.STORY)] if (words := last_words(content, view)) else []),
            *(self._last_moments() if killed else []),
            [],
            [
                (f"Score {view.tally.score:,}", theme.GOLD._replace(bold=True)),
                (f"   haul {view.tally.haul:,} GP{less}{details}", theme.FAINT),
            ],
            *([plain(build, theme.GOOD)] if (build := build_text(content, view)) else []),
            *([plain(" ".join(told), theme.STORY)] if (told := fates(content, view)) else []),
            *([plain(" ".join(tale), theme.STORY)] if (tale := story(content, view)) else []),
            plain(" ".join(deeds(content, view))),
            *self._standing(),
        ]

    def _standing(self) -> list[list[Span]]:
        session, race = self._controller.session, self._controller.race
        verdict = []
        if (mine := session.splits.get("exit")) and (pace := race.pace.get("exit")):
            lead, whom = mine - pace, "the ghost" if race.rival else "your best"
            against = f"{gap(lead.ms)} and {lead.rounds:+} rounds against {whom}. "
            verdict = plain(against, theme.GOOD if lead.ms < 0 else theme.TEXT)
        if self._controller.practising:
            return [[*verdict, ("That was practice, and is ranked nowhere.", theme.FAINT)]]
        if (run := session.published) is None:
            return []
        ranked = _DAMAGED if run.damaged else f"Ranked as: {', '.join(marks(run))}."
        place = self.shell.where(run.replay)
        return [
            [*verdict, (ranked, theme.FAINT)],
            plain(f"The replay, beside an account to share, is in {place}", theme.FAINT),
        ]

    def _last_moments(self) -> list[list[Span]]:
        lines = [line for line in self._controller.log.in_full(3) if not line.routine]
        last_attack = max((n for n, line in enumerate(lines) if line.rule in _ATTACKS), default=0)
        first = max(min(last_attack, len(lines) - _FEWEST_LINES), len(lines) - _MOST_LINES, 0)
        left = plain(to_hand(self._controller.content, self._controller.view), theme.ALERT)
        return [[], *in_full(lines[first:]), [], left]

    def key(self, key: str) -> None:
        if key == "n":
            self.shell.start_fresh_run()
        elif key == "r":
            self.shell.restart()
        elif key == "h" and self._offers_heirlooms:
            self.shell.restart(choosing=True)
        elif key == "s":
            self.shell.open(Reader(self.shell, "The story", self.prose()))
        elif key == "w" and self._controller.session.published:
            watch(self.shell, self._controller.session.published)
        elif key in ("enter", "escape"):
            self.shell.show_title()
        elif key == "q":
            self.shell.quit()
        elif (action := self.shell.keymap.action(key)) in ("log", "sheet", "splits"):
            act_anywhere(self._controller, action)

    def hints(self) -> list[Hint]:
        return [
            ("enter", "title"),
            ("n", "new"),
            ("r", "again"),
            *([("h", "other heirloom")] if self._offers_heirlooms else []),
            ("s", "story"),
            *(
                [("w", "watch"), self.shell.hint("splits", "splits")]
                if self._controller.session.published
                else []
            ),
            self.shell.hint("log", "log"),
        ]
