"""Items, lights and money."""

from game.engine import events
from game.packs.content import Content
from game.text.log.lines import Line, fill_template, line_for
from game.text.log.tones import Tone
from game.text.words import a_thing, some_monster


@line_for.register
def _picked_up(event: events.PickedUp, content: Content) -> Line:
    return Line(fill_template(event, content), Tone.GOLD if event.what.value else Tone.PLAIN)


@line_for.register
def _dropped(event: events.Dropped, content: Content) -> Line:
    if event.forced:
        return Line(
            fill_template(event, content, "forced", what=a_thing(content, event.what)), Tone.ALERT
        )
    by_a_friend = event.who.friend and not event.who.hero
    return Line(fill_template(event, content, "chosen"), Tone.FAINT if by_a_friend else Tone.PLAIN)


@line_for.register
def _new_thing(event: events.SupplyTraded | events.Lit, content: Content) -> Line:
    return Line(fill_template(event, content, what=a_thing(content, event.what)))


@line_for.register
def _light_out(event: events.LightOut, content: Content) -> Line:
    name = content.items[event.what.kind].name
    text = fill_template(event, content, "spent" if event.spent else "covered", name=name)
    return Line(text, Tone.ALERT if event.spent else Tone.PLAIN)


@line_for.register
def _banked(event: events.Banked, content: Content) -> Line:
    variant = "gold" if event.gold else "xp"
    if event.gold and event.monster_xp:
        variant = "both"
    return Line(fill_template(event, content, variant), Tone.GOLD)


@line_for.register
def _share_paid(event: events.SharePaid, content: Content) -> Line:
    return Line(fill_template(event, content, "living" if event.who else "kin"))


@line_for.register
def _hired(event: events.Hired, content: Content) -> Line:
    return Line(fill_template(event, content, event.role))


@line_for.register
def _parted(event: events.Parted, content: Content) -> Line:
    if event.unpaid:
        return Line(fill_template(event, content, "unpaid"), Tone.BAD)
    return Line(fill_template(event, content, "dismissed"))


@line_for.register
def _improved(event: events.Improved, content: Content) -> Line:
    return Line(fill_template(event, content, name=event.attribute.name), Tone.GOOD)


@line_for.register
def _bought(event: events.Bought, content: Content) -> Line:
    variant = "own" if event.who.hero else "gift"
    return Line(fill_template(event, content, variant, what=a_thing(content, event.what)))


@line_for.register
def _cracked(event: events.Cracked, content: Content) -> Line:
    return Line(fill_template(event, content), Tone.BAD, f"d6 {event.die}" if event.die else "")


@line_for.register
def _poached(event: events.Poached, content: Content) -> Line:
    return Line(fill_template(event, content, what=a_thing(content, event.what)), Tone.ALERT)


@line_for.register
def _gossiped(event: events.Gossiped, content: Content) -> Line:
    parts = [fill_template(event, content, "round")]
    if event.monster:
        name = some_monster(content.monsters[event.monster])
        parts.append(fill_template(event, content, "monster", name=name))
    if event.what:
        parts.append(fill_template(event, content, "treasure", what=a_thing(content, event.what)))
    return Line(" ".join(parts), Tone.STORY)
