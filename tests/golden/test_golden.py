import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_committed_seeds_and_replays_give_what_they_always_have(hash_seed):
    done = subprocess.run(
        [sys.executable, "-m", "tests.golden"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, ""), (
        "if it is meant: python -m tests.golden --renew"
    )
