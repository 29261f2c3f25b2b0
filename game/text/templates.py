"""Message files, and the little grammar that their templates use.

In a template, ``{who}`` is a creature's name, ``{who:hit/hits}`` picks the form for "you" or for
anyone else, ``{who:'s}`` is a possessive, and ``{n:# Wound/# Wounds}`` picks by number, as
does ``{n:once/twice/# times}``. For the name of a thing, ``{what:are/is}`` picks the form for a
plural or a singular, and ``{name:title}`` quotes it, so that it reads as a noun whatever it is.
"""

import re
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

import tomli


@cache
def messages(name: str = "play") -> dict[str, Any]:
    """A file of ``messages/``, or all those in a folder of it."""
    from game.text.quoted_figures import FIGURES

    path = Path(__file__).with_name("messages") / name
    parts = sorted(path.glob("*.toml")) or [path.with_suffix(".toml")]
    text = "\n".join(part.read_text("utf-8") for part in parts)
    return tomli.loads(re.sub(r"\$\{(\w+)\}", lambda match: str(FIGURES[match[1]]), text))


def say(key: str, /, **values: object) -> str:
    """The message under a dotted key, filled in. Values are never read as templates."""
    template: Any = messages()
    for part in key.split("."):
        template = template[part]
    return str(template.format_map({name: _with_grammar(v) for name, v in values.items()}))


def _with_grammar(value: object) -> object:
    if type(value) is int:
        return _Count(value)
    return _Name(value) if type(value) is str else value


def sentence(key: str, /, **values: object) -> str:
    return capitalised(say(key, **values))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Count(int):
    def __format__(self, spec: str) -> str:
        if "/" not in spec:
            return format(int(self), spec or ",")
        one, *two, many = spec.split("/")
        form = one if abs(self) == 1 else two[0] if two and self == 2 else many
        return form.replace("#", f"{int(self):,}")


class _Name(str):
    def __format__(self, spec: str) -> str:
        if spec == "title":
            return say("words.quoted", text=capitalised(self))
        return _either(spec, first=is_plural(self)) if "/" in spec else format(str(self), spec)


def _either(forms: str, *, first: bool) -> str:
    """One of two that are written with a slash between."""
    return forms.split("/")[0 if first else 1]


def head_of(name: str) -> str:
    """The word that a name's grammar goes by: "bag", in "the old bag of bones (5 GP)"."""
    words = name.lower().split()
    links = messages()["nouns"]["links"]
    rest = takewhile(lambda word: word not in links and word[0] not in "(+", words[1:])
    return [*words[:1], *rest][-1].rstrip(",") if words else ""


def is_plural(name: str) -> bool:
    """As "rations" and "iron bars" are, and "bag of bones", "glass" and "portcullis" are not."""
    head, nouns = head_of(name), messages()["nouns"]
    if name.startswith("“"):  # A title is one thing.
        return False
    if head.endswith("s"):
        return not (head.endswith(("ss", "us", "is", "'s")) or head in nouns["singular"])
    return head in nouns["plural"]


class Amount:
    """Dice as they are written, which count as one only if they are exactly 1."""

    def __init__(self, dice: object) -> None:
        self._text = str(dice)

    def __format__(self, spec: str) -> str:
        if not spec:
            return self._text
        return _either(spec, first=self._text == "1").replace("#", self._text)


class Noun:
    def __init__(self, text: str, *, you: bool = False) -> None:
        self._text, self._you = text, you

    def __format__(self, spec: str) -> str:
        if spec == "'s":
            owner = "words.owners" if re.search(r"[^su]s$", self._text) else "words.owner"
            return say("words.your" if self._you else owner, name=self._text)
        return _either(spec, first=self._you) if spec else self._text


def listed(parts: list[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return say("words.and", first=", ".join(parts[:-1]), last=parts[-1])


def percent(chance: float) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance + 1e-9:.0%}"
