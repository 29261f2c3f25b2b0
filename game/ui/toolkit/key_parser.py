"""Textual's reader of the terminal's input, mended where it would turn one key into another.

Textual takes Esc and a quick Enter for one Alt key and drops the Esc, and it types out as keys any
escape sequence that it does not know. In a roguelike those answer questions and take steps. It also
dies of a byte that is not UTF-8.
"""

import re
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator
from functools import partial
from time import monotonic

from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.events import Key
from textual.message import Message

_ESC = "\x1b"
_FOCUS_OUT = "\x1b[O"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = r"\x1b\[\[[A-E]|\x1b\[(?!\[)[0-?]*[ -/]*[@-~]|\x1b\[\d\$|\x1bO[ -~]"
_OLD_MOUSE = r"\x1b\[M[^\x1b]"
_TOKEN = re.compile(rf"{_OLD_MOUSE}{{0,3}}|{_SEQUENCE}|\x1b|[^\x1b]+")
_UNFINISHED = re.compile(rf"({_OLD_MOUSE}{{0,2}}|\x1b(\[\[?[0-?]*[ -/]*|O)?)\Z")
_RXVT_MOUSE = re.compile(r"\x1b\[(\d+);(\d+);(\d+)M")
_MOUSE_OFFSET = 32
"""What the older forms add to a number, to make it a character."""
_SECONDS_TO_FINISH = 5.0
"""For what can only be the start of a sequence, whose end a slow link is holding up."""
_COMPOSED_TEXT = re.compile(r"\x1b\[[\d:]+;[\d:]*;(\d{1,7}(?::\d{1,7})+)u")
"""Several characters at once, from an input method."""
_LONGEST = 32
"""Textual types out a longer sequence without waiting for its end."""
_NUMPAD_CENTRE = ("\x1b[E", "\x1b[G", "\x1bOE", "\x1bOu")


class ParserFault(Message):
    """Textual would leave with no report and a status of 0, or go deaf."""

    def __init__(self, error: Exception) -> None:
        super().__init__()
        self.error = error


class KeyParser(XTermParser):
    """It is fed a character for each byte, since a mouse report in the old form is not text."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._unfinished = ""
        self._deadline = 0.0
        self._pasting = False

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            yield from super().feed(data)
            return
        data, self._unfinished = self._unfinished + data, ""
        if tail := _UNFINISHED.search(data):
            data, self._unfinished = data[: tail.start()], tail[0]
            self._deadline = monotonic() + self._patience()
        try:
            for token in _TOKEN.findall(data):
                yield from self._read(token)
        except Exception as error:
            yield ParserFault(error)

    def _patience(self) -> float:
        return ESCAPE_DELAY if len(self._unfinished) <= 2 else _SECONDS_TO_FINISH

    def tick(self) -> Iterable[Message]:
        if self._unfinished and monotonic() > self._deadline:
            yield from self._finish()

    def _finish(self) -> Iterator[Message]:
        """What has stayed unfinished was the Esc key, and perhaps one other."""
        typed, self._unfinished = self._unfinished, ""
        if len(typed) <= 2:
            for token in typed:
                yield from self._read(token)

    def _read(self, token: str) -> Iterator[Message]:
        if not token.startswith(_ESC):
            if text := self._decode(token.encode(errors="surrogateescape")):
                yield from super().feed(text)
        elif self._pasting or token == _PASTE_START:
            self._pasting = token != _PASTE_END
            if token in (_PASTE_START, _PASTE_END):
                yield from super().feed(token)
        elif token == _ESC:
            yield Key("escape", _ESC)
        elif token in _NUMPAD_CENTRE:
            yield from super().feed("5")
        elif composed := _COMPOSED_TEXT.fullmatch(token):
            codes = (min(int(code), sys.maxunicode) for code in composed[1].split(":"))
            for character in filter(str.isprintable, map(chr, codes)):
                yield from super().feed(character)
        elif len(token) <= _LONGEST:
            yield from self._sequence(_in_todays_form(token))

    def _sequence(self, token: str) -> list[Message]:
        try:
            if not (messages := list(super().feed(token))):
                list(super().feed(_FOCUS_OUT))  # Any sequence that it knows makes it give up.
        except (ValueError, ArithmeticError):  # Its numbers are nonsense.
            super().__init__()
            return []
        return messages


class PageKeyParser(KeyParser):
    """A browser sends each key whole, so a lone Esc need not wait."""

    def feed(self, data: str) -> Iterable[Message]:
        yield from super().feed(data)
        yield from self._finish()


def _in_todays_form(token: str) -> str:
    """Textual reads only the newest of the three forms of a mouse report."""
    if rxvt := _RXVT_MOUSE.fullmatch(token):
        button, x, y = int(rxvt[1]) - _MOUSE_OFFSET, int(rxvt[2]), int(rxvt[3])
    elif token.startswith("\x1b[M"):
        # The low byte of an escaped byte is that byte. A report that was cut short is off screen.
        button, x, y = ((ord(c) & 0xFF) - _MOUSE_OFFSET for c in token[3:].ljust(3))
    else:
        return token
    return f"\x1b[<{max(button, 0)};{x};{y}M"


def install() -> None:
    """Textual's drivers each make their own parser and decoder, and offer no way to choose them."""
    each_byte = partial(getincrementaldecoder("ascii"), "surrogateescape")
    for name in ("linux_driver", "win32"):
        if driver := sys.modules.get(f"textual.drivers.{name}"):
            vars(driver).update(XTermParser=KeyParser, getincrementaldecoder=lambda _: each_byte)
