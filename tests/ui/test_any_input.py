import pytest

from game.ui.toolkit.frame import Frame
from game.ui.toolkit.keys import keys_of
from game.ui.toolkit.theme import TEXT
from tests.support.masher import mash_keys, mash_lines


@pytest.mark.parametrize("seed", range(4))
def test_random_keys_clicks_and_sizes_always_give_a_whole_frame(seed):
    assert len(mash_keys(f"keys-{seed}", 300)) > 5


@pytest.mark.parametrize("seed", range(2))
def test_random_lines_always_get_a_printable_answer(seed):
    assert len(mash_lines(f"lines-{seed}", 200)) > 3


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
