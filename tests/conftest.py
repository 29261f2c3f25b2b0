import gc
import io
import json
import os
import signal
from random import Random
from typing import NamedTuple

import pytest

from game.cli.main import main
from game.packs.reading.convert import Converter


def pytest_collection_finish():
    """Loading packs makes many objects, and Python would look through all of pytest's each time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def bytecode(tmp_path_factory):
    """The processes that tests start compile the game once, even where Python is told not to."""
    with pytest.MonkeyPatch.context() as patch:
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(autouse=True, scope="session")
def sound_entries():
    """Hundreds of tests load a little pack over the core. An entry that was sound is not converted
    again while it reads the same and all that it names is still there."""
    convert, sound = Converter.entry, {}

    def entry(self, raw, definition):
        key = definition, self._limits, repr(raw)
        if key in sound and all(name in self._ids[kind] for kind, name in sound[key][1].values()):
            self.faults, self.lacking, self.missing = [], set(), {}
            built, self.named = sound[key]
            return built
        built = convert(self, raw, definition)
        if not self.faults:
            sound[key] = built, self.named
        return built

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Converter, "entry", entry)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's saves."""
    monkeypatch.setenv("DEEPWICK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def sigterm():
    """A command that is run within this process leaves no handler for later tests."""
    handler = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, handler)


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


@pytest.fixture
def pack(tmp_path):
    """Writes text or bytes as a pack file, and gives its path."""

    def write(data, name="mine.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return write
