"""The screen of a replay at any of its commands, for watching and for export."""

import re
from bisect import bisect_right
from itertools import accumulate

from game.packs.problems import printable
from game.storage.records.run_labels import split_rows
from game.storage.records.splits import splits_of
from game.storage.replays.playback import Playback
from game.storage.replays.replay import Replay
from game.storage.settings import Tiles
from game.text.times import clock
from game.ui.panels.hud import paint_rules
from game.ui.panels.replay_map import paint_picture
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import layout
from game.ui.toolkit.spans import Span, justified, plain, wrapped

STEADY_PACE = 8
"""Commands a second."""
_FASTEST_HAND = 50
"""Commands a second, over a whole run."""
_IDS = re.compile(r" \d+\b")
_LOOK_BACK = 300
_LONGEST_LINE = 1500


class ReplayScreen:
    def __init__(self, replay: Replay, tiles: Tiles = Tiles.AUTO) -> None:
        self._replay, self._tiles, self._camera = replay, tiles, Camera()
        self.playback = Playback(replay.frames())
        self.last = len(replay.entries)
        self.times = list(accumulate((0, *(entry.ms for entry in replay.entries)), max))
        """The milliseconds played at each frame."""

    @property
    def was_played_by_hand(self) -> bool:
        """If not, it would be gone in a flash at its own speed."""
        return self.last * 1000 <= _FASTEST_HAND * self.times[-1]

    def frame_at(self, ms: float) -> int:
        return bisect_right(self.times, ms) - 1

    def paint(self, frame: Frame, number: int, state: str, ms: int) -> None:
        """After so many commands. ``state`` is shown until the last."""
        places, picture = layout(frame.area), self.playback.picture(number)
        shown, header = picture.frame, self._replay.header
        paint_rules(frame, places)
        place = plain(printable(f"{shown.place or ''} {shown.depth or ''}"), theme.TITLE)
        whose = ", ".join(filter(None, (header.runner, printable(header.seed))))[:26]
        frame.write(1, 0, justified(place, plain(whose, theme.FAINT), places.stage.width - 2))
        if shown.hero:
            self._camera.choose_columns(self._tiles, places.map)
            self._camera.aim(places.map, Rect(0, 0, *picture.tiles.shape), shown.hero)
            paint_picture(frame, self._camera, picture)
        else:
            frame.lines(*self._above_ground(places.map, number))
        status = [plain(printable(line)) for line in (shown.status or ())[:20]]
        frame.lines(places.sidebar, [*status, [], *self._progress(number, state, ms)])
        if shown.hero:
            frame.lines(places.log, self._log(places.log, number))

    def _above_ground(self, stage: Rect, number: int) -> tuple[Rect, list[list[Span]]]:
        """There is no map, so the log has its place."""
        area = Rect(stage.x + 1, stage.y + 1, stage.width - 2, stage.height - 1)
        return area, self._log(area, number)

    def _progress(self, number: int, state: str, ms: int) -> list[list[Span]]:
        shown = self._replay.entries[:number]
        if number == self.last:
            state = "the file is damaged here" if self._replay.damage else "the end"
            state = printable(shown[-1].ending or state) if shown else state
            state += f", score {shown[-1].score:,}" if shown and shown[-1].score is not None else ""
        return [
            plain(state, theme.KEY),
            plain(f"{number:,} of {self.last:,}  {clock(ms)}"),
            plain(printable(_IDS.sub("", shown[-1].do[:60])) if shown else "", theme.FAINT),
            [],
            *(
                plain(printable(" ".join(row.split())), theme.FAINT)
                for row in split_rows(splits_of(shown))[:-9:-1]
            ),
        ]

    def _log(self, area: Rect, latest: int) -> list[list[Span]]:
        """The latest lines that fit whole."""
        rows: list[list[Span]] = []
        inks = {tone.value: ink for tone, ink in theme.TONES.items()}
        for number in range(latest, max(-1, latest - _LOOK_BACK), -1):
            for text, tone in reversed(self.playback.frames[number].text[-40:]):
                ink = inks.get(tone, theme.TEXT)
                line = plain(
                    printable(text[:_LONGEST_LINE]), ink if number == latest else ink.dimmed()
                )
                more = wrapped(line, area.width)
                if len(more) + len(rows) > area.height:
                    return rows or more[: area.height]
                rows[:0] = more
        return rows
