from random import Random

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's saves."""
    monkeypatch.setenv("DEEPWICK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def chance(monkeypatch):
    """Every test is dealt the same random seeds."""
    monkeypatch.setattr("game.play.seeds._CHANCE", Random(0))
