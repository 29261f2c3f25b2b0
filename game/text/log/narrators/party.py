"""Heirlooms and companions."""

from game.engine import events
from game.packs.content import Content
from game.packs.occasions import Occasion
from game.text.log.lines import Line, fill_template, line_for
from game.text.log.tones import Rank, Tone
from game.text.templates import listed, messages, say
from game.text.words import the_monster


@line_for.register
def _offered(event: events.Offered, content: Content) -> Line:
    name = the_monster(content.monsters[event.monster]) if event.monster else ""
    text = fill_template(
        event, content, "foe" if name else "sanctuary" if event.sanctuary else "found", name=name
    )
    return Line(text, Tone.GOLD, rank=Rank.VITAL)


@line_for.register
def _inherited(event: events.Inherited, content: Content) -> Line:
    return Line(fill_template(event, content, "swapped" if event.instead else "added"), Tone.GOOD)


@line_for.register
def _loyalty_moved(event: events.LoyaltyMoved, content: Content) -> Line:
    text = fill_template(
        event,
        content,
        "raised" if event.change > 0 else "lowered",
        names=listed(list(event.names)),
        count=len(event.names),
        why=messages()["loyalty_for"].get(event.why) or say(f"occasion.{event.why}.noun"),
    )
    return Line(text, Tone.FAINT if event.change > 0 else Tone.ALERT)


@line_for.register
def _keepsake_near(event: events.KeepsakeNear, content: Content) -> Line:
    keepsake = content.personas[event.persona].seeks
    assert keepsake is not None
    name, way = content.items[keepsake.item].name, say(f"direction.{event.direction}")
    text = fill_template(event, content, words=keepsake.near, name=name, way=way)
    return Line(text, Tone.STORY, rank=Rank.VITAL)


@line_for.register
def _keepsake_found(event: events.KeepsakeFound, content: Content) -> Line:
    keepsake = content.personas[event.persona].seeks
    assert keepsake is not None
    gains = (
        say("companion.gains", name=content.conditions[keepsake.gains].name)
        if keepsake.gains
        else ""
    )
    found = keepsake.found.replace("{name}", event.who.name)
    name = content.items[keepsake.item].name
    text = fill_template(event, content, name=name, words=found, gains=gains)
    return Line(text, Tone.GOOD, rank=Rank.VITAL)


@line_for.register
def _mourned(event: events.Mourned, content: Content) -> Line:
    words = content.personas[event.persona].says.get(Occasion.DEATH) if event.persona else ""
    text = fill_template(event, content, "speaks" if words else "silent", words=words)
    return Line(text, Tone.BAD, rank=Rank.VITAL)
