"""Dealings with factions and named foes."""

from game.engine import events
from game.packs.content import Content
from game.text.log.lines import Line, fill_template, line_for
from game.text.log.tones import Rank, Tone
from game.text.templates import listed, say
from game.text.words import errand_subject


@line_for.register
def _greeted(event: events.Greeted, content: Content) -> Line:
    terms = content.monsters[event.monster].bargain
    text = fill_template(event, content, offer=terms.offer if terms else "")
    return Line(text, Tone.STORY, rank=Rank.VITAL)


@line_for.register
def _bargained(event: events.Bargained, content: Content) -> Line:
    terms = content.monsters[event.monster].bargain
    text = f"{fill_template(event, content)} {terms.thanks if terms else ''}"
    return Line(text.strip(), Tone.STORY, rank=Rank.VITAL)


@line_for.register
def _favour_asked(event: events.FavourAsked, content: Content) -> Line:
    subject = errand_subject(content, event.errand, event.subject)
    way = say(f"direction.{event.direction}")
    text = fill_template(event, content, event.errand, subject=subject, way=way)
    plea = content.factions[event.faction].plea
    return Line(f"{text} {say('words.quoted', text=plea)}" if plea else text, Tone.GOLD)


@line_for.register
def _standing_changed(event: events.StandingChanged, content: Content) -> Line:
    parts = [
        fill_template(
            event, content, way, names=listed([content.factions[name].name for name in names])
        )
        for way, names in (("raised", event.raised), ("lowered", event.lowered))
        if names
    ]
    return Line(" ".join(parts), Tone.FAINT)
