"""Creatures, things, terrain and dates in words."""

from game.engine.events import What, Who
from game.packs.content import Content
from game.packs.definitions import Condition, ItemKind, Species, Terrain
from game.rules.time import day_of, time_of_day
from game.text.templates import Noun, messages, say
from game.world.items import Item
from game.world.state import Errand


def noun(content: Content, who: Who) -> Noun:
    if who.hero:
        return Noun(say("words.you"), you=True)
    if who.name or not who.kind:
        return Noun(who.name or say("words.something"))
    species = content.monsters[who.kind]
    if who.friend and not species.proper_name:
        return Noun(say("words.pet", name=species.name))
    return Noun(the_monster(species))


def the_monster(species: Species) -> str:
    return species.name if species.proper_name else say("words.the", name=species.name)


def some_monster(species: Species, count: int = 1) -> str:
    """There is only one of whatever has a capital."""
    unique = count == 1 and (species.proper_name or species.name[:1].isupper())
    return the_monster(species) if unique else some(species.name, count)


def some(name: str, count: int = 1) -> str:
    """As in "a rat", "3 rats", or "the Eel Queen" for a name of several capitals."""
    if count > 1:
        return say("words.many", count=count, name=_plural(name))
    if name[:1].isupper() and " " in name:
        return say("words.the", name=name)
    vowel = name[:1].lower() in "aeiou" and not name.startswith(("uni", "use", "one "))
    return say("words.an" if vowel else "words.a", name=name)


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
        name if gear.kind in (ItemKind.ARMOR, ItemKind.AMMO) or _is_plural(name) else some(name),
    )


def _valued(content: Content, what: What, name: str) -> str:
    if what.value and not content.items[what.kind].slots:
        return say("words.gold", gold=what.value)
    return say("words.worth", name=name, gold=what.value) if what.value else name


def errand_subject(content: Content, errand: Errand, kind: str) -> str:
    """What a favour is about."""
    if errand is Errand.FETCH:
        return content.items[kind].name
    return the_monster(content.monsters[kind])


def countable(terrain: Terrain) -> bool:
    """A door or a wall is one thing; fire and caltrops are not."""
    return bool(terrain.solid or terrain.opens or terrain.closes or terrain.descends)


def terrain_name(terrain: Terrain) -> str:
    return (
        some(terrain.name) if countable(terrain) and not _is_plural(terrain.name) else terrain.name
    )


def _is_plural(name: str) -> bool:
    """As "rations" and "iron bars" are, and "bag of bones", "glass" and "lens" are not."""
    head = name.partition(" of ")[0]
    return head.endswith("s") and not head.endswith(("ss", "us", "lens"))


def duration(condition: Condition, count: int) -> str:
    return say("words.rests" if condition.rests else "words.rounds", n=count)


def date(clock: int) -> str:
    hour, minute = time_of_day(clock)
    return say("words.date", day=day_of(clock), hour=hour, minute=minute)
