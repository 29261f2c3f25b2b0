"""How faults in packs are reported."""

import difflib
from collections.abc import Iterable

from msgspec import Struct


class Problem(Struct, frozen=True):
    file: str
    where: str
    message: str

    def __str__(self) -> str:
        line = ": ".join(part for part in (self.file, self.where, self.message) if part)
        return printable(line)


class PackError(Exception):
    """The packs cannot be played. The message lists every problem found, one to a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__("\n".join(map(str, self.problems)))


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it is safe on a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint at what was meant: the nearest known word, or else the choices."""
    choices = sorted(known)
    if close := difflib.get_close_matches(word, choices, n=1):
        return f"did you mean `{close[0]}`?"
    if not choices:
        return "none is defined"
    more = ", ..." if len(choices) > 24 else ""
    return f"choose from {', '.join(choices[:24])}{more}"
