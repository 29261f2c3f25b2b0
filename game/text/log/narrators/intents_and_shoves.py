"""Intents, shoves, bait and disguises."""

import re

from game.engine import events
from game.engine.events import Who
from game.packs.content import Content
from game.packs.definitions import RuleTag
from game.text.log.lines import Line, by_side, fill_template, line_for, rolled
from game.text.log.tones import Rank, Tone
from game.text.templates import capitalised, say
from game.text.words import noun, some_monster


def _authors(text: str, content: Content, who: Who) -> str:
    """An author's words are no template: only ``{user}`` and ``{user:trip/trips}`` are filled."""

    def fill(mark: re.Match[str]) -> str:
        words = format(noun(content, who), mark["forms"] or "")
        begins = re.search(r"(^|[.!?] )$", text[: mark.start()])
        return capitalised(words) if begins else words

    return capitalised(re.sub(r"\{user(?::(?P<forms>[^{}/]*/[^{}/]*))?\}", fill, text))


def _unowned(content: Content, name: str) -> str:
    """What goes off by itself is a thing, such as a keg, or else a trick with a title."""
    things = (*content.terrains.values(), *content.items.values())
    is_a_thing = any(entry.name == name for entry in things)
    return say("words.the" if is_a_thing else "words.title", name=name)


@line_for.register
def _ability_used(event: events.AbilityUsed, content: Content) -> Line:
    variant = "own" if event.who.hero and not event.action else "action"
    return Line(fill_template(event, content, variant), Tone.ALERT)


@line_for.register
def _foretold(event: events.Foretold, content: Content) -> Line:
    name = event.name if event.action else _unowned(content, event.name)
    stock = fill_template(event, content, "action" if event.action else "other", name=name)
    text = _authors(event.warning, content, event.who) or stock
    return Line(text, Tone.ALERT, rank=Rank.VITAL if event.at_hero else Rank.MAJOR)


@line_for.register
def _landed(event: events.Landed, content: Content) -> Line:
    variant = ("action" if event.who else "other") + ("_missed" if event.missed else "")
    name = event.name if event.who else _unowned(content, event.name)
    text = fill_template(event, content, variant, name=name)
    return Line(text, Tone.FAINT if event.missed else Tone.ALERT)


@line_for.register
def _told(event: events.Told, content: Content) -> Line:
    return Line(
        fill_template(event, content, text=_authors(event.text, content, event.who)),
        Tone.STORY,
        rank=Rank.MAJOR,
    )


@line_for.register
def _shoved(event: events.Shoved, content: Content) -> Line:
    text = fill_template(event, content, "won" if event.won else "lost")
    tone = by_side(event.target) if event.won else Tone.PLAIN
    return rolled(text, tone, event.roll if event.defence else None, event.defence)


@line_for.register
def _slammed(event: events.Slammed, content: Content) -> Line:
    reels = say("event.slammed.reels") if event.reels else ""
    gap = event.terrain and RuleTag.GAP in content.terrains[event.terrain].tags
    into = "edge" if gap else "terrain" if event.terrain else "creature"
    text = fill_template(event, content, into, reels=reels)
    return Line(text, by_side(event.who))


@line_for.register
def _transformed(event: events.Transformed, content: Content) -> Line:
    kind = some_monster(content.monsters[event.monster])
    return Line(fill_template(event, content, kind=kind), Tone.ALERT)


@line_for.register
def _tempted(event: events.Tempted, content: Content) -> Line:
    text = fill_template(event, content, "ignored" if event.roll.succeeds else "taken")
    return rolled(text, Tone.ALERT if event.roll.succeeds else Tone.GOOD, event.roll)


@line_for.register
def _suspected(event: events.Suspected, content: Content) -> Line:
    return Line(fill_template(event, content, way=say(f"direction.{event.direction}")), Tone.ALERT)


@line_for.register
def _unmasked(event: events.Unmasked, content: Content) -> Line:
    kind = some_monster(content.monsters[event.monster])
    return Line(fill_template(event, content, kind=kind), Tone.BAD)


@line_for.register
def _stood_back(event: events.StoodBack, content: Content) -> Line:
    text = fill_template(event, content, "fleeing" if event.fleeing else "idle")
    return Line(text, Tone.PLAIN if event.fleeing else Tone.BAD)
