"""A replay as an asciicast, version 2: a header, and then what to print at each moment."""

from collections.abc import Iterator

import msgspec

from game.packs.reading.control_characters import tamed
from game.storage.replays.replay import Replay
from game.storage.settings import Palette
from game.ui.panels.replay_screen import STEADY_PACE, ReplayScreen
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import changes
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.palettes import Scheme

_WIDTH, _HEIGHT = 100, 30
_FRAME_MS = 33
_LAST_LOOK_MS = 2000
_BEGIN, _END = "\x1b[?25l\x1b[2J", f"\x1b[{_HEIGHT};1H\x1b[?25h"
"""They hide the cursor, and bring it back at the foot."""


def asciicast(replay: Replay) -> Iterator[str]:
    """Its lines. It runs at the speed of play, unless a program played."""
    screen, header, scheme = ReplayScreen(replay), replay.header, Scheme(Palette.TRUECOLOR)
    steady = [number * 1000 // STEADY_PACE for number in range(screen.last + 1)]
    moments = screen.times if screen.was_played_by_hand else steady
    title = ", ".join(filter(None, (f"Deepwick {header.mode} {header.seed}", header.runner)))
    yield _line({"version": 2, "width": _WIDTH, "height": _HEIGHT, "title": tamed(title)})
    yield _line([0.0, "o", _BEGIN])
    before = Frame(_WIDTH, _HEIGHT)
    before.fill(before.area, theme.SLATE)  # Unlike the first frame, so that all of that is sent.
    for number, ms in enumerate(moments):
        if number < screen.last and moments[number + 1] // _FRAME_MS == ms // _FRAME_MS:
            continue
        screen.paint(frame := Frame(_WIDTH, _HEIGHT), number, "", screen.times[number])
        yield _line([ms / 1000, "o", changes(before, frame, scheme)])
        before = frame
    yield _line([(moments[-1] + _LAST_LOOK_MS) / 1000, "o", _END])


def _line(value: object) -> str:
    return msgspec.json.encode(value).decode()
