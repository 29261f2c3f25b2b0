"""The encoding of the standard streams."""

import io
import locale
import os
import sys


def suit_the_terminal() -> None:
    """From 3.15 Python speaks UTF-8 in any locale, which a Latin-1 terminal shows as rubbish."""
    encoding = _legacy_encoding()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    if encoding and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=encoding, errors="replace")


def _legacy_encoding() -> str | None:
    """The locale's, if Python has passed it over without being asked to."""
    asked = os.environ.get("PYTHONUTF8") or os.environ.get("PYTHONIOENCODING")
    # A Windows console takes Unicode whatever the locale, and the C locale names no encoding.
    unnamed = sys.platform == "win32" or locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX")
    return locale.getencoding() if sys.flags.utf8_mode and not (asked or unnamed) else None
