"""``-X utf8`` makes any Python do as 3.15 does by itself."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import locale, sys
locale.setlocale = lambda *_: "it_IT"  # Few machines have such a locale installed.
locale.getencoding = lambda: sys.argv[1]
from game.cli.encoding import suit_the_terminal
from game.ui.toolkit.asciify import speaks_unicode
suit_the_terminal()
print(speaks_unicode(), input() == "caff\\xe8", "\\xe8\\u2665", end="")
"""
UNICODE = "True True è♥".encode()
SETTINGS = ("LANG", "LC_ALL", "LC_CTYPE", "PYTHONUTF8", "PYTHONIOENCODING")


@pytest.mark.skipif(sys.platform == "win32", reason="its console has no locale")
@pytest.mark.parametrize(
    ("encoding", "environment", "typed", "printed"),
    [
        ("ISO-8859-1", {"LANG": "it_IT"}, b"caff\xe8", b"False True \xe8?"),
        ("ISO-8859-1", {"LANG": "it_IT", "PYTHONUTF8": "1"}, "caffè".encode(), UNICODE),
        ("UTF-8", {"LANG": "it_IT.UTF-8"}, "caffè".encode(), UNICODE),
        ("UTF-8", {"LANG": "C", "LC_CTYPE": "C.utf8"}, "caffè".encode(), UNICODE),
    ],
)
def test_the_locale_decides_and_not_pythons_utf_8_mode(encoding, environment, typed, printed):
    usual = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    call = [sys.executable, "-X", "utf8", "-c", PROGRAM, encoding]
    assert subprocess.check_output(call, input=typed, env=usual | environment) == printed
