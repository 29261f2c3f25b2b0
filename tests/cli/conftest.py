import io
import json
from typing import NamedTuple

import pytest

from game.cli.main import main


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
