import random

import pytest

from game.packs.load import load_packs
from game.storage.saved_run import SavedRun
from game.ui.frame import Frame
from game.ui.keys import keys_of
from game.ui.theme import TEXT
from tests.support.screen import Screen

KEYS = [
    *"hjklyubnHL.osgiadfTcpPxm@?Fvztrew<>12 ",
    *("enter", "escape", "tab", "up", "down", "pagedown", "backspace", "f5"),
    *("o", "o", "tab", "tab", "enter", "enter", "escape"),
]
SIZES = [(80, 24), (120, 40), (72, 22), (200, 60), (30, 8), (1, 1)]


@pytest.mark.parametrize("seed", range(4))
def test_random_keys_clicks_and_sizes_always_give_a_whole_frame(seed):
    chance = random.Random(seed)
    screen = Screen(SavedRun.start(f"keys-{seed}", load_packs(), quick=seed > 0))
    for _ in range(500):
        screen.size = chance.choice(SIZES)
        frame = screen.frame()
        assert {len(row) for row in frame.rows} == {screen.size[0]}
        spot = chance.randrange(screen.size[0]), chance.randrange(screen.size[1])
        if chance.random() < 0.1:
            screen.shell.hover(*spot)
            screen.shell.click(frame, *spot)
        else:
            screen.press(chance.choice(KEYS))
        if screen.shell.done:
            screen = Screen()


def test_wide_characters_are_never_cut_in_half():
    frame = Frame(6, 1)
    frame.write(0, 0, [("龍龍龍", TEXT)])
    frame.write(1, 0, [("ab", TEXT)])
    assert frame.text() == " ab 龍"


@pytest.mark.parametrize(
    ("name", "character", "keys"),
    [
        ("alt+h", "h", ["escape", "h"]),
        ("left_shift", None, []),
        ("kp_begin", None, ["5"]),
        ("question_mark", "?", ["?"]),
        ("enter", "\r", ["enter"]),
    ],
)
def test_terminal_keys_are_normalised(name, character, keys):
    assert keys_of(name, character) == keys
