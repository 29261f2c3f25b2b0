"""Message files, and the little grammar that their templates use.

In a template, ``{who}`` is a creature's name, ``{who:hit/hits}`` picks the form for "you" or for
anyone else, ``{who:'s}`` is a possessive, and ``{n:# Wound/# Wounds}`` picks by number.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import tomli


@cache
def messages(name: str = "play") -> dict[str, Any]:
    """A file of ``messages/``, or all those in a folder of it."""
    from game.text.figures import FIGURES  # Here, since the title must start without the rules.

    path = Path(__file__).with_name("messages") / name
    parts = sorted(path.glob("*.toml")) or [path.with_suffix(".toml")]
    text = "\n".join(part.read_text("utf-8") for part in parts)
    return tomli.loads(re.sub(r"\$\{(\w+)\}", lambda match: str(FIGURES[match[1]]), text))


def say(key: str, /, **values: object) -> str:
    """The message under a dotted key, filled in. Values are never read as templates."""
    template: Any = messages()
    for part in key.split("."):
        template = template[part]
    counted = {k: _Count(v) if type(v) is int else v for k, v in values.items()}
    return str(template.format_map(counted))


def sentence(key: str, /, **values: object) -> str:
    return capitalised(say(key, **values))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Count(int):
    def __format__(self, spec: str) -> str:
        if "/" not in spec:
            return format(int(self), spec or ",")
        return spec.split("/")[self != 1].replace("#", f"{int(self):,}")


class Amount:
    """Dice as they are written, which count as one only if they are exactly 1."""

    def __init__(self, dice: object) -> None:
        self._text = str(dice)

    def __format__(self, spec: str) -> str:
        return spec.split("/")[self._text != "1"].replace("#", self._text) if spec else self._text


class Noun:
    def __init__(self, text: str, *, you: bool = False) -> None:
        self._text, self._you = text, you

    def __format__(self, spec: str) -> str:
        if spec == "'s":
            owner = "words.owners" if re.search(r"[^su]s$", self._text) else "words.owner"
            return say("words.your" if self._you else owner, name=self._text)
        return spec.split("/")[not self._you] if spec else self._text


def listed(parts: list[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return say("words.and", first=", ".join(parts[:-1]), last=parts[-1])


def percent(chance: float) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance + 1e-9:.0%}"
