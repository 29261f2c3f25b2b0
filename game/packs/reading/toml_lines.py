"""The line on which each key of a sound TOML text stands. ``tomli`` does not say."""

import re
from bisect import bisect_left
from collections import Counter

import tomli

from game.packs.reading.spelling import as_key

_TOKEN = re.compile(
    r"""
      \#[^\n]*
    | \"{3} (?: [^\\"] | \\. | "(?!"") )*+ "{3,5}
    | '{3} .*? '{3,5}
    | " (?: [^\\"\n] | \\. )*+ "
    | '[^'\n]*'
    | [\[\]{},=.\n]
    | [^\s\[\]{},=.\#"']+
    """,
    re.VERBOSE | re.DOTALL,
)

KeyPath = tuple[str | int, ...]
"""Keys, and places in lists counted from 1."""


def path_of(dotted: str) -> KeyPath:
    """From the form in which problems name a key, such as ``attacks[2].damage``."""
    parts = re.findall(r"\[(\d+)\]|(?:^|\.)(.[^.\[]*)", dotted)
    return tuple(int(number) if number else key for number, key in parts)


class Lines:
    def __init__(self, text: str) -> None:
        self._breaks = [match.start() for match in re.finditer("\n", text)]
        self._tokens = [m for m in _TOKEN.finditer(text) if m[0][0] != "#"]
        self._at = 0
        self._lines: dict[KeyPath, int] = {}
        self._lengths: Counter[KeyPath] = Counter()
        self._document()

    def of(self, path: KeyPath) -> int | None:
        """The line of this key, or else of the nearest table that would hold it."""
        path = tuple(map(_folded, path))
        found = (self._lines.get(path[:n]) for n in range(len(path), 0, -1))
        return next(filter(None, found), None)

    def _document(self) -> None:
        table: KeyPath = ()
        while self._peek():
            if self._peek() == "\n":
                self._at += 1
            elif self._peek() == "[":
                table = self._heading()
            else:
                self._pair(table)

    def _heading(self) -> KeyPath:
        line = self._line()
        repeated = self._tokens[self._at + 1][0] == "["
        self._at += 1 + repeated
        *parents, last = self._keys()
        self._at += 1 + repeated
        path: KeyPath = ()
        for key in parents:
            path = self._note((*path, key), line)
            path += (self._lengths[path],) if self._lengths[path] else ()
        path += (last,)
        if repeated:
            self._lengths[self._note(path, line)] += 1
            path += (self._lengths[path],)
        self._lines[path] = line
        return path

    def _pair(self, path: KeyPath) -> None:
        line = self._line()
        for key in self._keys():
            path = self._note((*path, key), line)
        self._at += 1
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        opening, count = self._peek(), 0
        if opening not in ("[", "{"):
            while self._peek() not in ("", "\n", ",", "]", "}"):
                self._at += 1
            return
        self._at += 1
        while self._peek() not in ("]", "}"):
            if self._peek() in (",", "\n"):
                self._at += 1
            elif opening == "{":
                self._pair(path)
            else:
                count += 1
                self._value(self._note((*path, count), self._line()))
        self._at += 1

    def _keys(self) -> list[str | int]:
        keys = []
        while (token := self._peek()) not in ("=", "]"):
            if token != ".":
                keys.append(_folded(tomli.loads(f"k={token}")["k"] if token[0] in "\"'" else token))
            self._at += 1
        return keys

    def _note(self, path: KeyPath, line: int) -> KeyPath:
        self._lines.setdefault(path, line)
        return path

    def _peek(self) -> str:
        return self._tokens[self._at][0] if self._at < len(self._tokens) else ""

    def _line(self) -> int:
        return bisect_left(self._breaks, self._tokens[self._at].start()) + 1


def _folded(key: str | int) -> str | int:
    """A legend's glyphs are told apart by case, and nothing longer is."""
    return as_key(key) if isinstance(key, str) and len(key) > 1 else key
