import signal
import sys

import pytest

from game.storage.catalog import list_runs

pytest.importorskip("termios")
from benchmarks.terminal import Terminal

PLAY = [sys.executable, "-m", "game", "play"]


@pytest.mark.parametrize("way", ["ctrl+q", "SIGHUP", "SIGTERM", "SIGKILL"])
def test_leaving_in_any_way_resumes_at_the_same_move(way):
    with Terminal([*PLAY, "--seed", "1", "--quick"], 80, 24) as terminal:
        terminal.wait_for("Stress")
        # One write, through a menu that opens and closes, and ending on the hero sheet.
        terminal.type("lhl@qh@")
        terminal.wait_for("Hit Dice")
        if way == "ctrl+q":
            terminal.type("\x11")
        else:
            terminal.process.send_signal(getattr(signal, way))
        while terminal.process.poll() is None:
            terminal.read_until_quiet(0.05)
        assert terminal.process.returncode == (-9 if way == "SIGKILL" else 0)
    with Terminal([*PLAY, "--continue"], 80, 24) as terminal:
        terminal.wait_for("Stress")
        terminal.type(".@")
        terminal.wait_for("Hit Dice")
    [run] = list_runs()[0]
    assert run.commands == 5
