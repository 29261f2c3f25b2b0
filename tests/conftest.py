import io
import json
import os
from random import Random
from typing import NamedTuple

import pytest

from game.cli.main import main


@pytest.fixture(autouse=True, scope="session")
def bytecode(tmp_path_factory):
    """The processes that tests start compile the game once, even where Python is told not to."""
    with pytest.MonkeyPatch.context() as patch:
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's saves."""
    monkeypatch.setenv("DEEPWICK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def chance(monkeypatch):
    """Every test is dealt the same random seeds."""
    monkeypatch.setattr("game.play.seeds._CHANCE", Random(0))


@pytest.fixture
def now(monkeypatch):
    """The seconds that the clock reads."""
    seconds = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: seconds[0])
    return seconds


class Call(NamedTuple):
    status: int
    out: str
    err: str

    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def deepwick(capsys, monkeypatch):
    def call(*args, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as leaving:
            status = leaving.code
        return Call(status, *capsys.readouterr())

    return call
