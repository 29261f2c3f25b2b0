"""Creatures, things, terrain and dates in words."""

from game.engine.events import What, Who
from game.packs.content import Content
from game.packs.definitions import Condition, ItemKind, RuleTag, Species, Terrain
from game.packs.goals import Goal
from game.rules.time import day_of, time_of_day
from game.text.templates import Noun, head_of, is_plural, messages, say
from game.world.state.items import Item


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
    if (name[:1].isupper() and " " in name) or name.startswith(_nouns("only_one")):
        return say("words.the", name=name)
    return _one(name)


def _one(name: str) -> str:
    """With "a" or "an", unless it is a plural or cannot be counted."""
    if is_plural(name) or head_of(name) in _nouns("mass"):
        return name
    start = name.lower()
    vowel = start.startswith(_nouns("after_an")) and not start.startswith(_nouns("after_a"))
    return say("words.an" if vowel else "words.a", name=name)


def _nouns(kind: str) -> tuple[str, ...]:
    return tuple(messages()["nouns"][kind])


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
    suit = gear.kind is ItemKind.ARMOR and head_of(name) not in _nouns("garments")
    if gear.id in content.ransoms:
        name = say("words.the", name=name)
    elif gear.kind is ItemKind.TREASURE:
        name = some(name)
    elif not (suit or gear.kind is ItemKind.AMMO):
        name = _one(name)
    return _valued(content, what, name)


def _valued(content: Content, what: What, name: str) -> str:
    if what.value and not content.items[what.kind].slots:
        return say("words.gold", gold=what.value)
    return say("words.worth", name=name, gold=what.value) if what.value else name


def errand_subject(content: Content, errand: Goal, kind: str) -> str:
    """What a favour is about."""
    if errand is Goal.FETCH:
        return content.items[kind].name
    return the_monster(content.monsters[kind])


def countable(terrain: Terrain) -> bool:
    """A door, a trap or a bed of puffballs is one thing; fire, lava and caltrops are not."""
    name, head = terrain.name, head_of(terrain.name)
    if is_plural(name) or head in _nouns("mass"):
        return False
    built = terrain.solid or terrain.opens or terrain.closes or terrain.descends or terrain.fixtures
    return bool(built or RuleTag.TRAP in terrain.tags or " of " in name or head in _nouns("count"))


def terrain_name(terrain: Terrain) -> str:
    return _one(terrain.name) if countable(terrain) else terrain.name


def is_a_surface(terrain: Terrain) -> bool:
    """One stands on ice, and in water."""
    return head_of(terrain.name) in _nouns("surfaces")


def being(condition: Condition) -> str:
    """As a noun: "being stuck", but "rotting"."""
    name = condition.name
    return name if name.split()[0].endswith("ing") else say("account.being", name=name)


def duration(condition: Condition, count: int) -> str:
    return say("words.rests" if condition.rests else "words.rounds", n=count)


def date(clock: int) -> str:
    hour, minute = time_of_day(clock)
    return say("words.date", day=day_of(clock), hour=hour, minute=minute)
