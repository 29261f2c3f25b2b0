"""Textual's reader of the terminal's input, mended where it would turn one key into another.

Textual takes Esc and a quick Enter for one Alt key and drops the Esc, and it types out as keys any
escape sequence that it does not know. In a roguelike those answer questions and take steps.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from time import monotonic

from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.events import Key
from textual.message import Message

_ESC = "\x1b"
_FOCUS_OUT = "\x1b[O"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = r"\x1b\[\[[A-E]|\x1b\[(?!\[)[0-?]*[ -/]*[@-~]|\x1b\[\d\$|\x1bO[ -~]"
_TOKEN = re.compile(rf"{_SEQUENCE}|\x1b|[^\x1b]+")
_UNFINISHED = re.compile(r"\x1b(\[\[?[0-?]*[ -/]*|O)?\Z")
_COMPOSED_TEXT = re.compile(r"\x1b\[[\d:]+;[\d:]*;(\d{1,7}(?::\d{1,7})+)u")
"""Several characters at once, from an input method."""
_LONGEST = 32
"""Textual types out a longer sequence without waiting for its end."""
_NUMPAD_CENTRE = ("\x1b[E", "\x1b[G", "\x1bOE", "\x1bOu")
_DRIVERS = ("linux_driver", "web_driver", "win32")


class KeyParser(XTermParser):
    _unfinished = ""
    _deadline = 0.0
    _pasting = False

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            yield from super().feed(data)
            return
        data, self._unfinished = self._unfinished + data, ""
        if tail := _UNFINISHED.search(data):
            data, self._unfinished = data[: tail.start()], tail[0]
            self._deadline = monotonic() + ESCAPE_DELAY
        for token in _TOKEN.findall(data):
            yield from self._read(token)

    def tick(self) -> Iterable[Message]:
        """What has stayed unfinished was the Esc key, and perhaps one other."""
        if self._unfinished and monotonic() > self._deadline:
            typed, self._unfinished = self._unfinished, ""
            if len(typed) <= 2:
                for token in typed:
                    yield from self._read(token)

    def _read(self, token: str) -> Iterator[Message]:
        if self._pasting or token == _PASTE_START:
            self._pasting = token != _PASTE_END
            if token in (_PASTE_START, _PASTE_END) or not token.startswith(_ESC):
                yield from super().feed(token)
        elif token == _ESC:
            yield Key("escape", _ESC)
        elif token in _NUMPAD_CENTRE:
            yield from super().feed("5")
        elif composed := _COMPOSED_TEXT.fullmatch(token):
            codes = (min(int(code), sys.maxunicode) for code in composed[1].split(":"))
            for character in filter(str.isprintable, map(chr, codes)):
                yield from super().feed(character)
        elif not token.startswith(_ESC):
            yield from super().feed(token)
        elif len(token) <= _LONGEST:
            if not (messages := list(super().feed(token))):
                list(super().feed(_FOCUS_OUT))  # Any sequence that it knows makes it give up.
            yield from messages


def install() -> None:
    """Textual's drivers each make their own parser, and offer no way to choose it."""
    for name in _DRIVERS:
        if driver := sys.modules.get(f"textual.drivers.{name}"):
            driver.XTermParser = KeyParser  # type: ignore[attr-defined]
