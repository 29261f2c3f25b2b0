"""The last screen of a run: how it ended, and what it came to."""

from collections.abc import Sequence

from game.storage.records.run_labels import marks
from game.text.cards.companions import fates
from game.text.story.chronicle import homecoming, story
from game.text.story.epitaph_and_feats import build_text, epitaph, feats, to_hand
from game.text.story.goals import last_words
from game.text.story.journal import endings
from game.text.story.run_card import run_card
from game.text.templates import say
from game.text.times import clock, gap
from game.ui.pages.front.records import watch
from game.ui.pages.reference.global_actions import AFTER_THE_END, act_anywhere
from game.ui.panels.log import in_full
from game.ui.playing.controller import Controller
from game.ui.shell import Page
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Span, Spans, paragraphs, plain, width_of
from game.ui.widgets.dialogs import Reader
from game.world.state.run import FAILED, GAVE_UP, Fate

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
_LEAST_TALE = 20
"""The rows that there must be for a large banner and the tale."""


class EndingPage(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell)
        self._controller = controller
        self._copied = False

    @property
    def _fate(self) -> Fate:
        ending = self._controller.view.ending
        return ending.fate if ending else Fate.WON

    @property
    def _offers_heirlooms(self) -> bool:
        return bool(self._controller.content.heirlooms) and not self._controller.practising

    def paint(self, frame: Frame) -> None:
        """The card is always shown. The tale above it is cut if room is short."""
        fate, width = self._fate, min(frame.area.width - 4, 84)
        card = [plain(line, theme.GOLD) for line in self._card()]
        card, foot = paragraphs(card, width - 4), paragraphs(self._verdict(), width)
        tale = paragraphs([*self._tale(), *self._standing()], width)
        room = frame.area.height - 1 - (len(card) + 2 + len(foot))
        plainly = self.shell.preferences.settings.ascii or len(_BANNERS[fate][0]) > width
        banner = (_WORDS[fate],) if plainly or room < _LEAST_TALE else _BANNERS[fate]
        room -= len(banner) + 1
        more = [("s", theme.KEY), (f" {say('account.more')}", theme.FAINT)]
        tale = [*tale, []] if len(tale) < room else [*tale[: room - 1], more]
        area = frame.area._replace(height=frame.area.height - 1)
        area = area.centred(width, len(banner) + 1 + len(tale) + len(card) + 2 + len(foot))
        for y, row in enumerate(banner, area.y):
            frame.centre(y, plain(row, theme.BAD if fate is Fate.DIED else theme.GOLD))
        frame.lines(area := area.below(len(banner) + 1), tale)
        box = area.below(len(tale))._replace(height=len(card) + 2)
        box = box.centred(max(map(width_of, card)) + 4, box.height)
        frame.lines(frame.box(box, ""), card, theme.SLATE)
        frame.lines(area.below(box.bottom - area.y), foot)

    def prose(self) -> Sequence[Spans]:
        return [*self._tale(), [], *self._ledger(), *self._verdict(), *self._standing()]

    def _card(self) -> list[str]:
        controller = self._controller
        return run_card(controller.content, controller.view, controller.session.played_ms)

    def _tale(self) -> list[list[Span]]:
        """What killed the hero comes before the rest."""
        view, content = self._controller.view, self._controller.content
        lost_heart = view.ending and view.ending.cause in (GAVE_UP, FAILED)
        own_words = self._fate is Fate.WON and self._controller.mode.text.won
        in_the_mine = self._fate is Fate.WON and view.prize and not own_words
        scene = homecoming(content, view) if in_the_mine else last_words(content, view)
        epilogue = [
            [(f"{name}. " if name else "", theme.TITLE), (text, theme.STORY)]
            for name, text in endings(view)
        ]
        return [
            plain(epitaph(content, view), theme.BRIGHT),
            *epilogue,
            *([plain(scene, theme.STORY)] if scene and (own_words or not epilogue) else []),
            *(self._last_moments() if self._fate is Fate.DIED and not lost_heart else []),
            [],
            *map(plain, story(content, view)),
            *([plain(" ".join(told))] if (told := fates(content, view)) else []),
        ]

    def _ledger(self) -> list[list[Span]]:
        view, content = self._controller.view, self._controller.content
        time = clock(self._controller.session.played_ms)
        details = f"   seed {view.seed}   {time}   {view.tally.rounds:,} rounds"
        costs = {"spent": view.tally.spent, "death_money": view.tally.death_money}
        less = "".join(say(f"account.{k}", gold=f"{gold:,}") for k, gold in costs.items() if gold)
        return [
            [
                (f"Score {view.tally.score:,}", theme.GOLD._replace(bold=True)),
                (f"   haul {view.tally.haul:,} GP{less}{details}", theme.FAINT),
            ],
            *([plain(build, theme.GOOD)] if (build := build_text(content, view)) else []),
            plain(" ".join(feats(content, view))),
        ]

    def _verdict(self) -> list[list[Span]]:
        """What a runner looks for."""
        session, race, lines = self._controller.session, self._controller.race, []
        if (mine := session.splits.get("exit")) and (pace := race.pace.get("exit")):
            lead, whom = mine - pace, "the ghost" if race.rival else "your best"
            against = f"{gap(lead.ms)} and {lead.rounds:+} rounds against {whom}."
            lines.append(plain(against, theme.GOOD if lead.ms < 0 else theme.TEXT))
        if self._controller.practising:
            lines.append(plain("That was practice, and is ranked nowhere.", theme.FAINT))
        return [*lines, plain(say("run_card.copied"), theme.FAINT)] if self._copied else lines

    def _standing(self) -> list[list[Span]]:
        if self._controller.practising or (run := self._controller.session.published) is None:
            return []
        ranked = _DAMAGED if run.damaged else f"Ranked as: {', '.join(marks(run))}."
        place = self.shell.where(run.replay)
        return [
            plain(ranked, theme.FAINT),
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
        elif key in ("s", "down", "pagedown"):
            self.shell.open(Reader(self.shell, "The story", self.prose()))
        elif key == "c":
            self.shell.clipboard, self._copied = "\n".join(self._card()), True
        elif key == "w" and self._controller.session.published:
            watch(self.shell, self._controller.session.published)
        elif key in ("enter", "escape"):
            self.shell.show_title()
        elif key == "q":
            self.shell.quit()
        elif (action := self.shell.keymap.action(key)) in AFTER_THE_END:
            act_anywhere(self._controller, action)

    def scroll(self, rows: int) -> None:
        """Whatever did not fit is in the story."""
        if rows > 0:
            self.key("s")

    def hints(self) -> list[Hint]:
        return [
            ("enter", "title"),
            ("n", "new"),
            ("r", "again"),
            ("s", "story"),
            *([] if self.shell.preferences.plain else [("c", "copy card")]),
            *([("h", "heirloom")] if self._offers_heirlooms else []),
            *(
                [("w", "watch"), self.shell.hint("splits", "splits")]
                if self._controller.session.published
                else []
            ),
            self.shell.hint("log", "log"),
        ]
