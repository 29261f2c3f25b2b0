"""Watching a replay, from what it recorded and with no help from the rules."""

import time
from functools import partial

from game.packs.problems import printable
from game.storage.records.report import split_rows
from game.storage.records.splits import splits_of
from game.storage.replays.playback import Playback
from game.storage.replays.replay import Replay
from game.text.times import clock
from game.ui.panels.hud import paint_rules
from game.ui.panels.replay_map import paint_picture
from game.ui.shell import Page, Shell
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.keys import label
from game.ui.toolkit.layout import layout
from game.ui.toolkit.spans import Span, justified, plain, wrapped
from game.ui.widgets.chooser import Choice, Chooser
from game.ui.widgets.dialogs import Prompt

_SPEEDS = (1, 2, 4, 8, 15, 30, 60, 150, 500)
"""Commands a second."""
_STEPS = {"right": 1, "l": 1, ".": 1, "left": -1, "h": -1, ",": -1, "pagedown": 50, "pageup": -50}
_LONGEST_FRAME = 0.25
"""In seconds. It stands still under a menu, and must not leap when that closes."""
_LOOK_BACK = 300
_LONGEST_LINE = 1500


class WatchPage(Page):
    finishes_before_next_key = False
    uses_side_arrows = True

    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        self._replay, self._playback = replay, Playback(replay.frames())
        self._last = len(self._playback.frames) - 1
        self._camera, self._speed = Camera(), 3
        self._at = 0.0
        self._playing_since: float | None = time.monotonic()

    @property
    def number(self) -> int:
        """How many commands have been shown."""
        return int(self._at)

    @property
    def busy(self) -> bool:
        return self._playing_since is not None

    def tick(self) -> None:
        if self._playing_since is not None:
            now = time.monotonic()
            passed = min(now - self._playing_since, _LONGEST_FRAME)
            self._at = min(self._last, self._at + passed * _SPEEDS[self._speed])
            self._playing_since = now if self._at < self._last else None

    def _go(self, number: int) -> None:
        self._at, self._playing_since = max(0, min(number, self._last)), None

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
            self._at = 0 if self._at == self._last else self._at
            self._playing_since = None if self.busy else time.monotonic()
        elif key in _STEPS or key in jumps:
            self._go(jumps.get(key, self.number + _STEPS.get(key, 0)))
        elif change := {"+": 1, "=": 1, "up": 1, "-": -1, "down": -1}.get(key):
            self._speed = max(0, min(self._speed + change, len(_SPEEDS) - 1))
        elif key == "f":
            self._go(self.number)
            self.shell.open(Prompt(self.shell, "Go to floor", self._to_floor, 2))
        elif key in ("escape", "q"):
            self.close() if len(self.shell.pages) > 1 else self.shell.quit()

    def _to_floor(self, text: str) -> str:
        number = self._playback.first_on(int(text)) if text.isdecimal() else None
        if number is None:
            return "This run never reached such a floor."
        self._go(number)
        return ""

    def paint(self, frame: Frame) -> None:
        places, picture = layout(frame.area), self._playback.picture(self.number)
        shown, header = picture.frame, self._replay.header
        paint_rules(frame, places)
        place = printable(f"{shown.place or ''} {shown.depth or ''}")
        seed = plain(printable(header.seed)[:24], theme.FAINT)
        frame.write(1, 0, justified(plain(place, theme.TITLE), seed, places.stage.width - 2))
        if shown.hero:
            self._camera.aim(places.map, Rect(0, 0, *picture.tiles.shape), shown.hero)
            paint_picture(frame, self._camera, picture)
        status = [plain(printable(line)) for line in (shown.status or ())[:20]]
        frame.lines(places.sidebar, [*status, [], *self._progress()])
        self._paint_log(frame, places.log)

    def _progress(self) -> list[list[Span]]:
        shown = self._replay.entries[: self.number]
        state = f"playing, {_SPEEDS[self._speed]} a second" if self.busy else "paused"
        if self.number == self._last:
            state = "the file is damaged here" if self._replay.damage else "the end"
            state = printable(shown[-1].ending or state) if shown else state
        return [
            plain(state, theme.KEY),
            plain(f"{self.number:,} of {self._last:,}  {clock(shown[-1].ms if shown else 0)}"),
            plain(printable(shown[-1].do[:60]) if shown else "", theme.FAINT),
            [],
            *(
                plain(printable(" ".join(row.split())), theme.FAINT)
                for row in split_rows(splits_of(shown))[:-9:-1]
            ),
        ]

    def _paint_log(self, frame: Frame, area: Rect) -> None:
        rows: list[list[Span]] = []
        inks = {tone.value: ink for tone, ink in theme.TONES.items()}
        for number in range(self.number, max(-1, self.number - _LOOK_BACK), -1):
            lines = self._playback.frames[number].text[-40:]
            spans = [
                (printable(t[:_LONGEST_LINE]) + " ", inks.get(tone, theme.TEXT))
                for t, tone in lines
            ]
            if number < self.number:
                spans = [(text, ink.dimmed()) for text, ink in spans]
            rows[:0] = wrapped(spans, area.width) if spans else []
            if len(rows) >= area.height:
                break
        frame.lines(area, rows[-area.height :])

    def hints(self) -> list[Hint]:
        return [
            ("enter", "menu"),
            (" ", "pause" if self.busy else "play"),
            ("←→", "step"),
            ("+", "faster"),
            ("-", "slower"),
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
            "e": "To the end",
            "home": "To the start",
        }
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
