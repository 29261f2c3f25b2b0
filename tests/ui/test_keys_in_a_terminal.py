"""Keys as terminals really send them, through a pseudo-terminal."""

import signal
import sys
import time

import pytest

pytest.importorskip("termios")
from benchmarks.terminal import Terminal
from game.play.live_run import LiveRun
from game.storage.saves.session import Session
from tests.support.saves import listed
from tests.support.screen import Screen

PLAY = [sys.executable, "-m", "game", "play", "--quick", "--seed", "foo"]
CTRL_Q, CTRL_L, CTRL_Z = "\x11", "\x0c", "\x1a"


@pytest.fixture
def terminal():
    with Terminal([*PLAY, "--mode", "delve"], 80, 24) as terminal:
        terminal.wait_for("Stress")
        yield terminal


def commands_on_leaving(terminal, keys=CTRL_Q):
    terminal.type(keys)
    assert terminal.wait_for_exit() == 0
    return listed()[0].commands


def test_esc_and_a_quick_key_are_two_keys(terminal):
    for key, shown in (("\r", "What will you do?"), ("@", "Hit Dice"), ("\t", "is after you")):
        terminal.type("Q")
        terminal.wait_for("Give this run up")
        terminal.type("\x1b" + key)
        terminal.wait_for(shown)
        terminal.type("\x1b")
        terminal.wait_for("Enter menu")
    assert commands_on_leaving(terminal) == 0


def test_text_from_an_input_method_and_unknown_sequences_are_no_steps(terminal):
    codes = ":".join(str(ord(character)) for character in "深い坑道の灯")
    terminal.type(f"深い坑道の\x1b[0;;{codes}u\x1b[1;2;3;4;5;6l\x1b[?62;4h")
    assert commands_on_leaving(terminal, "\x1b[99;5;99u") == 0


def test_the_numpads_centre_waits(terminal):
    assert commands_on_leaving(terminal, "\x1b[G\x1bOE\x1b[E" + CTRL_Q) == 3


def test_cyrillic_keys_work_by_their_place(terminal):
    terminal.type("юш")
    terminal.wait_for("slots free")
    assert commands_on_leaving(terminal, f"\x1b[{ord('й')};5u") == 1


def test_ctrl_l_and_a_stray_sigcont_repaint_and_do_no_harm(terminal):
    for repaint in (
        lambda: terminal.type(CTRL_L),
        lambda: terminal.process.send_signal(signal.SIGCONT),
    ):
        terminal.wipe()
        repaint()
        terminal.wait_for("Enter menu")
    assert commands_on_leaving(terminal, "." + CTRL_Q) == 1


@pytest.mark.parametrize("way", ["key", "signal"])
def test_suspending_hands_the_terminal_back_and_fg_repaints(terminal, way):
    terminal.type(CTRL_Z) if way == "key" else terminal.process.send_signal(signal.SIGTSTP)
    terminal.wait_until_stopped()
    assert terminal.is_restored()
    terminal.wipe()
    terminal.process.send_signal(signal.SIGCONT)
    terminal.wait_for("Enter menu")
    assert commands_on_leaving(terminal, "." + CTRL_Q) == 1


def test_a_walk_goes_on_however_late_its_timer_is(terminal):
    terminal.type("o")
    for _ in range(10):
        terminal.process.send_signal(signal.SIGSTOP)
        time.sleep(0.05)
        terminal.process.send_signal(signal.SIGCONT)
        terminal.read_until_quiet(0.01)
    terminal.read_until_quiet(0.4)
    terminal.process.terminate()
    terminal.wait_for_exit()
    unhurried = Screen(Session(LiveRun("foo", mode="delve", quick=True))).press("o")
    assert listed()[0].commands == unhurried.run.commands > 6


def test_lang_c_gets_ascii():
    with Terminal(PLAY, 80, 24, {"LANG": "C", "LC_ALL": "", "LC_CTYPE": ""}) as terminal:
        terminal.wait_for("Stress")
    assert terminal.output.isascii()


def test_a_dumb_terminal_is_pointed_to_plain_mode():
    with Terminal(PLAY, 80, 24, {"TERM": "dumb"}) as terminal:
        assert terminal.wait_for_exit() != 0
    assert (b"--plain" in terminal.output, b"\x1b" in terminal.output) == (True, False)


def test_old_mouse_reports_and_bytes_that_are_not_utf_8_are_no_keys_and_play_goes_on(terminal):
    terminal.type("\x1b[MC..\udcff\udce9.\x1b[MC\udcc8.")
    assert commands_on_leaving(terminal) == 1


def test_a_fault_in_reading_keys_is_a_crash_with_a_report():
    broken = "from game.ui.toolkit.key_parser import KeyParser; KeyParser._read = None"
    program = f"{broken}; from game.cli.main import main; raise SystemExit(main())"
    with Terminal([sys.executable, "-c", program, *PLAY[3:]], 80, 24) as terminal:
        terminal.wait_for("Stress")
        terminal.type(".")
        assert terminal.wait_for_exit() == 1
    assert b"A report for its makers" in terminal.output
