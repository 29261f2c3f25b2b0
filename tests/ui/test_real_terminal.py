import re
import signal
import sys

import pytest

from game.storage import settings

pytest.importorskip("termios")
from benchmarks.terminal import Terminal
from tests.support.saves import listed

PLAY = [sys.executable, "-m", "game", "play"]
QUICK = [*PLAY, "--seed", "1", "--quick"]


@pytest.mark.parametrize("way", ["ctrl+q", "SIGHUP", "SIGTERM", "SIGKILL"])
def test_leaving_in_any_way_resumes_at_the_same_move(way):
    with Terminal(QUICK, 80, 24) as terminal:
        terminal.wait_for("Stress")
        # One write, through a menu that opens and closes, and ending on the hero sheet.
        terminal.type("lhl@qh@")
        terminal.wait_for("Hit Dice")
        if way == "ctrl+q":
            terminal.type("\x11")
        else:
            terminal.process.send_signal(getattr(signal, way))
        assert terminal.wait_for_exit() == (-9 if way == "SIGKILL" else 0)
        assert terminal.is_restored() == (way != "SIGKILL")
    with Terminal([*PLAY, "--continue"], 80, 24) as terminal:
        terminal.wait_for("Stress")
        terminal.type(".@")
        terminal.wait_for("Hit Dice")
    [run] = listed()
    assert run.commands == 5


def test_any_resize_is_survived():
    with Terminal(QUICK, 80, 24) as terminal:
        terminal.wait_for("Stress")
        for size in ((1, 1), (300, 90), (2, 200), (79, 23), (200, 3)):
            terminal.resize(*size)
            terminal.type("l")
            terminal.read_until_quiet(0.1)
        terminal.wait_for("needs a terminal of 80 by 24")
        terminal.resize(100, 30)
        terminal.wait_for("Stress")


def test_the_mouse_reaches_the_game():
    with Terminal(QUICK, 80, 24) as terminal:
        terminal.wait_for("Enter menu")
        terminal.type("\x1b[<0;3;24M\x1b[<0;3;24m")
        terminal.wait_for("What will you do?")
        terminal.type("\x1b[<2;3;3M\x1b[<2;3;3m")
        terminal.wait_for("Enter menu")


@pytest.mark.parametrize(
    ("env", "used"),
    [
        ({}, {"true"}),
        ({"COLORTERM": ""}, {"256"}),
        ({"COLORTERM": "", "TERM": "linux"}, {"16"}),
        ({"NO_COLOR": "1"}, set()),
    ],
)
def test_only_the_colours_that_the_terminal_has_are_sent(env, used):
    with Terminal(QUICK, 80, 24, env) as terminal:
        terminal.wait_for("Stress")
    kinds = {"true": rb"[34]8;2;", "256": rb"[34]8;5;", "16": rb"\[(\d;)*(3[0-7]|9[0-7])[;m]"}
    assert {kind for kind, code in kinds.items() if re.search(code, terminal.output)} == used


def test_ascii_only_sends_nothing_else():
    settings.change(ascii=True)
    with Terminal(QUICK, 80, 24) as terminal:
        terminal.wait_for("Stress")
        terminal.type("i")
        terminal.wait_for("slots free")
    assert terminal.output.isascii()


def test_a_signal_is_not_lost_in_a_flood_of_keys():
    with Terminal(QUICK, 80, 24) as terminal:
        terminal.wait_for("Stress")
        terminal.type("lh" * 1500)
        terminal.read_until_quiet(0.1)
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0
