"""Watching a replay, from what it recorded and with no help from the rules."""

import time
from functools import partial

from game.storage.replays.replay import Replay
from game.tools.ranking.verify import can_be_checked
from game.ui.pages.front.practice import PracticeMenu
from game.ui.panels.replay_screen import STEADY_PACE, ReplayScreen
from game.ui.shell import Page, Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.keys import label
from game.ui.toolkit.layout import layout
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, Chooser
from game.ui.widgets.dialogs import Prompt

_SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 64)
"""Times the speed of play, or the steady pace."""
_CHANGES = {"+": 1, "=": 1, "up": 1, "-": -1, "down": -1}
_STEPS = {"right": 1, "l": 1, ".": 1, "left": -1, "h": -1, ",": -1, "pagedown": 50, "pageup": -50}
_LONGEST_FRAME = 0.25
"""In seconds. It stands still under a menu, and must not leap when that closes."""


class WatchPage(Page):
    finishes_before_next_key = False
    uses_side_arrows = True

    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        self._replay, self._screen = replay, ReplayScreen(replay, shell.tiles)
        self._playback, self._last = self._screen.playback, self._screen.last
        self.as_played = self._screen.was_played_by_hand
        self._speed = _SPEEDS.index(1)
        self._at = self._ms = 0.0
        self._playing_since: float | None = time.monotonic()

    @property
    def number(self) -> int:
        """How many commands have been shown."""
        return int(self._at)

    @property
    def busy(self) -> bool:
        return self._playing_since is not None

    @property
    def can_be_practised(self) -> bool:
        """A save is watched without its content, and is practised from its list."""
        return bool(self._replay.content) and can_be_checked(self._replay.header)

    def tick(self) -> None:
        if self._playing_since is None:
            return
        now, times = time.monotonic(), self._screen.times
        seconds = min(now - self._playing_since, _LONGEST_FRAME) * _SPEEDS[self._speed]
        if self.as_played:
            self._ms = min(times[-1], self._ms + seconds * 1000)
            self._at = self._screen.frame_at(self._ms)
        else:
            self._at = min(self._last, self._at + seconds * STEADY_PACE)
            self._ms = times[self.number]
        self._playing_since = now if self._at < self._last else None

    def _go(self, number: int) -> None:
        self._at, self._playing_since = max(0, min(number, self._last)), None
        self._ms = self._screen.times[self.number]

    def _play_or_pause(self) -> None:
        if self._at == self._last:
            self._go(0)
        self._playing_since = None if self.busy else time.monotonic()

    def key(self, key: str) -> None:
        keyframes = self._playback.keyframes
        jumps = {
            "home": 0,
            "end": self._last,
            "e": self._last,
            ">": next((n for n in keyframes if n > self.number), self._last),
            "<": next((n for n in reversed(keyframes) if n < self.number), 0),
        }
        if key == "enter":
            self.shell.open(_Controls(self))
        elif key == " ":
            self._play_or_pause()
        elif key in _STEPS or key in jumps:
            self._go(jumps.get(key, self.number + _STEPS.get(key, 0)))
        elif key in _CHANGES:
            self._speed = max(0, min(self._speed + _CHANGES[key], len(_SPEEDS) - 1))
        elif key == "t":
            self.as_played, self._speed = not self.as_played, _SPEEDS.index(1)
        elif key == "f":
            self._go(self.number)
            self.shell.open(Prompt(self.shell, "Go to floor", self._to_floor, 2))
        elif key == "p" and self.can_be_practised:
            self.shell.open(PracticeMenu(self.shell, self._replay))
        elif key in ("escape", "q"):
            self.close() if len(self.shell.pages) > 1 else self.shell.quit()

    def _to_floor(self, text: str) -> str:
        number = self._playback.first_on(int(text)) if text.isdecimal() else None
        if number is None:
            return "This run never reached such a floor."
        self._go(number)
        return ""

    def paint(self, frame: Frame) -> None:
        speed = _SPEEDS[self._speed]
        pace = "as played" + (f", ×{speed:g}" if speed != 1 else "")
        pace = pace if self.as_played else f"{speed * STEADY_PACE:g} moves a second"
        self._screen.paint(frame, self.number, pace if self.busy else "paused", int(self._ms))

    def hints(self) -> list[Hint]:
        return [
            ("enter", "menu"),
            (" ", "pause" if self.busy else "play"),
            ("←→", "step"),
            ("+", "faster"),
            ("-", "slower"),
            ("t", "steady" if self.as_played else "as played"),
            ("f", "floor"),
            ("e", "end"),
            ("escape", "back"),
        ]


class _Controls(Chooser):
    opaque = False

    def __init__(self, watch: WatchPage) -> None:
        super().__init__(watch.shell)
        self._watch = watch

    def choices(self) -> list[Choice]:
        controls = {
            " ": "Pause" if self._watch.busy else "Play",
            ">": "To the next floor",
            "<": "To the floor before",
            "f": "To any floor",
            "e": "To the end",
            "home": "To the start",
            "t": "At a steady pace" if self._watch.as_played else "At the speed of play",
        }
        if self._watch.can_be_practised:
            controls["p"] = "Practise from a split"
        return [
            Choice(plain(does), partial(self._press, key), note=plain(label(key), theme.KEY))
            for key, does in controls.items()
        ]

    def _press(self, key: str) -> None:
        self.close()
        self._watch.key(key)

    def paint(self, frame: Frame) -> None:
        choices = self.choices()
        inside = frame.box(layout(frame.area).map.centred(36, len(choices) + 2), "Replay")
        self.paint_rows(frame, inside, choices, theme.SLATE)

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "choose"), ("escape", "back")]
