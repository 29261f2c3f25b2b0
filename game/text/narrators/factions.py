"""Dealings with factions and named foes."""

from game.engine import events
from game.packs.content import Content
from game.text.lines import Line, Tone, line_for, told
from game.text.words import errand_subject, listed, say


@line_for.register
def _greeted(event: events.Greeted, content: Content) -> Line:
    terms = content.monsters[event.monster].bargain
    return Line(told(event, content, offer=terms.offer if terms else ""), Tone.STORY)


@line_for.register
def _bargained(event: events.Bargained, content: Content) -> Line:
    terms = content.monsters[event.monster].bargain
    return Line(f"{told(event, content)} {terms.thanks if terms else ''}".strip(), Tone.STORY)


@line_for.register
def _favour_asked(event: events.FavourAsked, content: Content) -> Line:
    subject = errand_subject(content, event.errand, event.subject)
    way = say(f"direction.{event.direction}")
    text = told(event, content, event.errand, subject=subject, way=way)
    plea = content.factions[event.faction].plea
    return Line(f"{text} {say('words.quoted', text=plea)}" if plea else text, Tone.GOLD)


@line_for.register
def _standing_changed(event: events.StandingChanged, content: Content) -> Line:
    parts = [
        told(event, content, way, names=listed([content.factions[name].name for name in names]))
        for way, names in (("raised", event.raised), ("lowered", event.lowered))
        if names
    ]
    return Line(" ".join(parts), Tone.FAINT)
