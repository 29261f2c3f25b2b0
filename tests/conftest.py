import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's saves."""
    monkeypatch.setenv("DEEPWICK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
