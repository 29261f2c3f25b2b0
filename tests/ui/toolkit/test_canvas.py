from itertools import pairwise

import pyte
import pytest

from game.play.live_run import LiveRun
from game.storage.saves.session import Session
from game.storage.settings import Palette
from game.ui.toolkit.canvas import changes
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.palettes import Scheme
from tests.support.screen import Screen


def shown(*updates):
    terminal = pyte.Screen(80, 24)
    pyte.Stream(terminal).feed("".join(updates))
    return [[terminal.buffer[y][x] for x in range(80)] for y in range(24)]


def unpainted():
    frame = Frame(80, 24)
    frame.rows = [[None] * 80 for _ in range(24)]
    return frame


@pytest.mark.parametrize("palette", [Palette.TRUECOLOR, Palette.C16, Palette.NONE])
def test_sending_only_changes_leaves_the_same_screen_as_sending_all(palette):
    run = LiveRun("a")
    for command in ("name 龍の子", "kit", "depart"):
        run.apply(command)
    screen, scheme = Screen(Session(run)), Scheme(palette)
    frames = [unpainted(), *(screen.press(key).frame() for key in "lho@@oi")]
    updates = [changes(*pair, scheme) for pair in pairwise(frames)]
    assert shown(*updates) == shown(changes(unpainted(), frames[-1], scheme))
    assert changes(frames[-1], frames[-1], scheme) == ""
