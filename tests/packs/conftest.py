import pytest


@pytest.fixture
def pack(tmp_path):
    """Writes text or bytes as a pack file, and gives its path."""

    def write(data, name="mine.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return write
