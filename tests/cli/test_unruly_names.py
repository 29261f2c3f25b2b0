"""Line breaks and changes of direction, in seeds and in runners' names."""

import pytest

from game.storage import settings
from game.storage.replays import replay
from game.ui.asciicast import asciicast
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import plain
from tests.support.runners import replay_by
from tests.support.saves import listed

UNRULY = ["\u202e", "\u2028", "\u2029", "\u2067"]
BOTH = "a\u202eb\u2028c"


def is_tame(text):
    return not set(UNRULY) & set(text)


@pytest.mark.parametrize("character", UNRULY)
def test_a_seed_with_one_is_refused(deepwick, character):
    call = deepwick("play", "--plain", "--seed", f"a{character}b")
    assert (call.status, call.err) == (2, "deepwick: a seed cannot hold control characters\n")


def test_a_name_in_old_settings_loses_them_and_nothing_else_is_lost(deepwick):
    settings.change(name=BOTH, ascii=True)
    call = deepwick("play", "--plain", "--quick", stdin=b"wait\nabandon\nyes\n")
    [run] = listed()
    assert (run.header.runner, settings.load().ascii) == ("a?b?c", True)
    assert is_tame(call.out)


def test_the_screen_shows_a_question_mark():
    frame = Frame(5, 1)
    frame.write(0, 0, plain(BOTH))
    assert frame.text() == "a?b?c"


def test_anothers_replay_brings_none_to_the_terminal_or_the_cast(deepwick, tmp_path):
    path = replay_by(tmp_path / "one.dwr", BOTH, change=lambda entries: entries[:3], seed=BOTH)
    cast = "".join(asciicast(replay.read(path)))
    assert is_tame(cast)
    assert "a?b?c, a?b?c" in cast
    won = replay_by(tmp_path / "two.dwr", BOTH)
    for call in (["verify", path], ["verify", won], ["board", tmp_path], ["compare", won, won]):
        done = deepwick(*call)
        assert done.out + done.err
        assert is_tame(done.out + done.err), call
