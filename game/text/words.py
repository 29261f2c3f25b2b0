"""Message files, and the little grammar that their templates use.

In a template, ``{who}`` is a creature's name, ``{who:hit/hits}`` picks the form for "you" or for
anyone else, ``{who:'s}`` is a possessive, and ``{n:# Wound/# Wounds}`` picks by number.
"""

from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from game.engine.events import What, Who
from game.packs.content import Content
from game.packs.definitions import ItemKind, Terrain
from game.rules.time import day_of, time_of_day
from game.world.state import Errand
from game.world.things import Item


@cache
def messages(name: str = "play") -> dict[str, Any]:
    return tomli.loads((files("game.text") / "messages" / f"{name}.toml").read_text("utf-8"))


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


class Noun:
    def __init__(self, text: str, *, you: bool = False) -> None:
        self._text, self._you = text, you

    def __format__(self, spec: str) -> str:
        if spec == "'s":
            return say("words.your") if self._you else say("words.owner", name=self._text)
        return spec.split("/")[not self._you] if spec else self._text


def noun(content: Content, who: Who) -> Noun:
    if who.hero:
        return Noun(say("words.you"), you=True)
    if who.name or not who.kind:
        return Noun(who.name or say("words.something"))
    name = content.monsters[who.kind].name
    return Noun(say("words.pet" if who.friend else "words.the", name=name))


def some(name: str, count: int = 1) -> str:
    """As in "a rat", "3 rats", or "the Eel Queen" for a name of several capitals."""
    if count > 1:
        return say("words.many", count=count, name=_plural(name))
    if name[:1].isupper() and " " in name:
        return say("words.the", name=name)
    return say("words.an" if name[:1].lower() in "aeiou" else "words.a", name=name)


def _plural(name: str) -> str:
    head, of, rest = name.partition(" of ")
    if of:
        return _plural(head) + of + rest
    for ending, plural in messages()["plurals"].items():
        if name.endswith(ending):
            return str(name.removesuffix(ending) + plural)
    return name + "s"


def item_name(content: Content, item: What | Item) -> str:
    name = content.items[item.kind].name
    return (
        say("words.scroll", name=name, spell=content.spells[item.spell].name)
        if item.spell
        else name
    )


def thing(content: Content, what: What) -> str:
    return _valued(content, what, say("words.the", name=item_name(content, what)))


def a_thing(content: Content, what: What) -> str:
    gear, name = content.items[what.kind], item_name(content, what)
    return _valued(
        content,
        what,
        name if gear.kind in (ItemKind.ARMOR, ItemKind.AMMO) else some(name),
    )


def _valued(content: Content, what: What, name: str) -> str:
    if what.value and not content.items[what.kind].slots:
        return say("words.gold", gold=what.value)
    return say("words.worth", name=name, gold=what.value) if what.value else name


def errand_subject(content: Content, errand: Errand, kind: str) -> str:
    """What a favour is about."""
    if errand is Errand.FETCH:
        return content.items[kind].name
    return say("words.the", name=content.monsters[kind].name)


def countable(terrain: Terrain) -> bool:
    """A door or a wall is one thing; fire and caltrops are not."""
    return bool(terrain.solid or terrain.opens or terrain.closes or terrain.descends)


def terrain_name(terrain: Terrain) -> str:
    return some(terrain.name) if countable(terrain) else terrain.name


def listed(parts: list[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return say("words.and", first=", ".join(parts[:-1]), last=parts[-1])


def percent(chance: float) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance + 1e-9:.0%}"


def date(clock: int) -> str:
    hour, minute = time_of_day(clock)
    return say("words.date", day=day_of(clock), hour=hour, minute=minute)
