"""How faults in packs are reported."""

import difflib
import unicodedata
from collections.abc import Iterable

from msgspec import Struct


class Problem(Struct, frozen=True, kw_only=True):
    """Something that is wrong in a pack."""

    file: str
    line: int | None = None
    entry: str = ""
    """Such as ``monster.rat``."""
    key: str = ""
    """Such as ``attacks[2].damage``."""
    message: str
    warning: bool = False
    """Whether the packs can be played all the same."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        where = ".".join(filter(None, (self.entry, self.key)))
        parts = (place, ("warning" if self.warning else ""), where, self.message)
        return printable(": ".join(filter(None, parts)))


class PackError(Exception):
    """The packs cannot be played. The message lists every problem found, one to a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[type, tuple[object]]:
        """So that it can come back from another process."""
        return type(self), (self.problems,)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, by file and line."""
    unique = list(dict.fromkeys(problems))
    files = {file: n for n, file in enumerate(dict.fromkeys(p.file for p in unique))}
    return sorted(unique, key=lambda problem: (files[problem.file], problem.line or 0))


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it is safe on a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def has_controls(text: str) -> bool:
    """Whether it holds a character that a terminal would obey, and not show."""
    return not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in text)


def nearest(word: str, known: Iterable[str]) -> str | None:
    # Comparing is slow, and a word that starts differently is seldom the one that was meant.
    choices = sorted(known)
    if len(choices) > 300:
        choices = [choice for choice in choices if choice[:2] == word[:2]][:100]
    return next(iter(difflib.get_close_matches(word[:60], choices, n=1)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint at what was meant: the nearest known word, or else the choices."""
    choices = sorted(known)
    if close := nearest(word, choices):
        return f"did you mean `{close}`?"
    if not choices:
        return "none is defined"
    more = ", ..." if len(choices) > 24 else ""
    return f"choose from {', '.join(choices[:24])}{more}"
