"""Each fault befalls a real process in a pseudo-terminal."""

import re
import shlex
import signal
import subprocess
import sys
import time

import pytest

from game.storage import journal
from game.storage.saves import snapshot
from game.storage.saves.saved_run import SavedRun

if sys.platform != "linux":
    pytest.skip("these need Linux's limits and pseudo-terminals", allow_module_level=True)

import resource

from benchmarks.kills import kill_often
from benchmarks.terminal import Terminal
from tests.support.saves import files, listed, rewrite

MAIN = "import sys; from game.cli.main import main; sys.exit(main())"
# Even root obeys a folder's permissions, once it has given up CAP_DAC_OVERRIDE.
UNPRIVILEGED = f"""
import ctypes, os, sys
ctypes.CDLL(None).prctl(24, 1)
os.execv(sys.executable, [sys.executable, "-c", {MAIN!r}, *sys.argv[1:]])
"""
FAULTY = f"""
from game.gm import rounds
def take_ten_minutes(context, *_):
    context.world.hero.gold = 999_999
    raise ZeroDivisionError("the planted fault")
rounds.take_ten_minutes = take_ten_minutes
{MAIN}
"""


STUCK = f"""
from game.gm import rounds
from game.storage.files import home
from game.ui import signals
def take_ten_minutes(*_):
    (home() / "stuck").touch()
    while True:
        pass
rounds.take_ten_minutes, signals._PATIENCE = take_ten_minutes, 1
{MAIN}
"""
SLOW = f"""
import time
from game.storage.files import home
from game.ui.game_shell import GameShell
def key(shell, key, *_):
    (home() / key).touch()
    time.sleep(0.1)
GameShell.key = key
{MAIN}
"""


def game(*arguments, program=MAIN):
    return Terminal([sys.executable, "-c", program, *arguments], 200, 30)


def test_kills_lose_nothing(tmp_path):
    seen = kill_often(tmp_path, 6)
    assert [seen[name] for name in ("SIGKILL", "SIGHUP", "SIGTERM")] == [2, 2, 2]


@pytest.mark.parametrize("room_again", [False, True])
def test_a_full_disk_is_told_and_spoils_nothing(saved, room_again):
    saved.close()
    before = files(saved.folder)
    with game("play", "--continue") as terminal:
        terminal.wait_for("Stress")
        pid, unlimited = terminal.process.pid, resource.RLIM_INFINITY
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (len(before[journal.NAME]) + 9, unlimited))
        terminal.type(".")
        terminal.wait_for("The run is not being saved")
        if room_again:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        terminal.type("\x11")
        assert terminal.wait_for_exit() == 0
        assert ("is lost" in terminal.output.decode()) != room_again
    assert before[snapshot.NAME] in files(saved.folder).values()
    again = SavedRun.resume(saved.folder)
    again.close()
    assert again.run.commands == saved.run.commands + room_again


@pytest.mark.parametrize("how", ["--continue", "--quick"])
def test_a_read_only_folder_is_told_and_left_alone(saved, home, how):
    saved.close()
    before, paths = files(saved.folder), [home, *home.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    with game("play", how, program=UNPRIVILEGED) as terminal:
        assert terminal.wait_for_exit() == 1
        assert re.match(r"deepwick: cannot write .*: Permission denied", terminal.text())
    for path in paths:
        path.chmod(0o755)
    assert files(saved.folder) == before


def test_a_second_copy_is_turned_away(saved):
    before = files(saved.folder)
    with game("play", "--continue") as terminal:
        assert terminal.wait_for_exit() == 1
        assert "open in another copy of Deepwick" in terminal.text()
    assert files(saved.folder) == before


def test_a_save_from_a_newer_release_is_told_and_left_alone(saved):
    saved.close()
    rewrite(saved.folder, 0, format=99)
    before = files(saved.folder)
    with game("play", "--continue") as terminal:
        assert terminal.wait_for_exit() == 1
        assert b"saved by a newer Deepwick; upgrade to open it" in terminal.output
    assert files(saved.folder) == before


@pytest.mark.parametrize(
    ("name", "told"), [(journal.NAME, "from its snapshot"), (snapshot.NAME, "is damaged")]
)
def test_a_cut_file_is_told_and_the_run_goes_on(saved, name, told):
    saved.close()
    (saved.folder / name).write_bytes((saved.folder / name).read_bytes()[:-20])
    with game("play", "--continue") as terminal:
        terminal.wait_for("About this save")
        assert told in " ".join(terminal.text().replace("│", " ").split())
        terminal.type("\r.@")
        terminal.wait_for("Hit Dice")
    assert listed()[0].commands == saved.run.commands + 1


def test_a_fault_in_the_engine_leaves_the_terminal_the_run_and_a_report(home):
    with game("play", "--seed", "1", "--quick", "--mode", "delve", program=FAULTY) as terminal:
        terminal.wait_for("Stress")
        terminal.type("lhsl")
        assert terminal.wait_for_exit() == 1
        assert terminal.is_restored()
        assert b"Your run is safe" in terminal.output
        assert b"Traceback" not in terminal.output
    [report] = (home / "crashes").glob("*.txt")
    assert "the planted fault" in report.read_text()
    recipe = re.search(r"deepwick (verify \S+)", report.read_text())[1].split()
    argv = [sys.executable, "-c", FAULTY, *recipe]
    again = subprocess.run(argv, cwd=report.parent, capture_output=True, text=True)
    assert again.stderr.endswith("ZeroDivisionError: the planted fault\n")
    saved = SavedRun.resume(listed()[0].folder)
    assert (saved.run.commands, saved.notices) == (2, [])
    assert saved.run.view().hero.gold < 999_999
    saved.apply("search")
    saved.close()


@pytest.mark.parametrize("plain", [[], ["--plain"]])
def test_an_idle_player_gets_a_snapshot(saved, plain):
    saved.close()
    with game("play", "--continue", *plain) as terminal:
        terminal.wait_for("Exits:" if plain else "Stress")
        terminal.type("wait\n" if plain else ".")
        deadline = time.monotonic() + 30
        while snapshot.read(saved.folder / snapshot.NAME).progress.commands == saved.run.commands:
            assert time.monotonic() < deadline
            terminal.read_until_quiet(0.1)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_ends_a_game_that_is_stuck(home, how):
    with game("play", "--seed", "1", "--quick", "--mode", "delve", program=STUCK) as terminal:
        terminal.wait_for("Stress")
        terminal.type(".s")
        while not (home / "stuck").exists():
            terminal.read_until_quiet(0.05)
        terminal.process.send_signal(how)
        assert terminal.wait_for_exit() == 1
        assert terminal.is_restored()
    assert [run.commands for run in listed()] == [1]


def test_a_signal_does_not_wait_for_keys_typed_ahead(home):
    with game("play", "--seed", "1", "--quick", program=SLOW) as terminal:
        terminal.wait_for("Stress")
        terminal.type("hhh" + "l" * 100)
        while not (home / "l").exists():
            terminal.read_until_quiet(0.05)
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored()


@pytest.mark.parametrize(
    ("call", "status", "told"),
    [
        ("runs >/dev/full", 1, "No space left"),
        ("runs >&-", 2, "standard output is closed"),
        ("bot <&-", 2, "standard input is closed"),
        ("play --plain <&-", 2, "standard input is closed"),
        ("play --plain </dev/null >/dev/full", 1, "No space left"),
        ("<&-", 2, "needs a terminal"),
    ],
)
def test_a_closed_or_full_stream_gets_a_message(call, status, told):
    command = f"{shlex.quote(sys.executable)} -m game {call}"
    done = subprocess.run(command, shell=True, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, told in done.stderr, done.stderr.count("\n")) == (status, True, 1)
