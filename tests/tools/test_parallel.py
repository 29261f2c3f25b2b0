import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from game.cli.main import main
from game.tools.parallel import on_all_cores
from game.tools.ranking import board
from game.tools.simulation import sim
from tests.support.saves import WIN


def test_a_worker_can_be_stopped_whatever_its_parent_does_with_sigterm():
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    assert list(on_all_cores(signal.getsignal, [signal.SIGTERM])) == [signal.SIG_DFL]


def test_results_keep_their_order_however_many_tasks_there_are():
    results = on_all_cores(abs, itertools.count(0, -1))
    assert list(itertools.islice(results, 1100)) == list(range(1100))
    results.close()


def test_stopping_early_stops_the_work():
    results = on_all_cores(time.sleep, [0, 600, 600, 600])
    next(results)
    results.close()
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    ("tool", "call"), [(sim, ["sim", "--runs", "2"]), (board, ["board", str(WIN.parent)])]
)
def test_a_worker_that_is_killed_is_an_error(tool, call, monkeypatch, capsys):
    def killed(job, tasks):
        return on_all_cores(signal.raise_signal, [signal.SIGTERM for _ in tasks])

    monkeypatch.setattr(tool, "on_all_cores", killed)
    assert main(call) == 1
    assert "a worker process was killed" in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="elsewhere workers do not share the pipe")
def test_workers_leave_with_a_parent_that_is_killed():
    program = """if True:
        import os, time
        from game.tools.parallel import on_all_cores
        for _ in on_all_cores(time.sleep, [0, 60, 60]):
            os._exit(7)
    """
    # The output ends only when no worker has it open.
    done = subprocess.run([sys.executable, "-c", program], stdout=subprocess.PIPE, timeout=30)
    assert done.returncode == 7
