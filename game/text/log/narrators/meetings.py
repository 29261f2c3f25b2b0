"""Meeting creatures: noticing, reactions, talk and morale."""

from msgspec.structs import replace

from game.engine import events
from game.packs.content import Content
from game.rules.npcs import Pretext, Reaction, Shock, Topic
from game.text.log.lines import Line, by_side, fill_template, line_for, rolled, summed
from game.text.log.tones import Rank, Tone
from game.text.templates import say
from game.text.words import a_thing, some_monster


@line_for.register
def _sighted(event: events.Sighted, content: Content) -> Line:
    them = some_monster(content.monsters[event.monster], event.count)
    variant = "asleep" if event.asleep else "more" if event.known else "awake"
    return Line(fill_template(event, content, variant, them=them), Tone.ALERT)


@line_for.register
def _heard(event: events.Heard, content: Content) -> Line:
    sound = content.monsters[event.monster].sound or say("words.sound")
    way = say(f"direction.{event.direction}")
    return Line(fill_template(event, content, sound=sound, way=way), Tone.STORY)


@line_for.register
def _reacted(event: events.Reacted, content: Content) -> Line:
    tones = {Reaction.HOSTILE: Tone.BAD, Reaction.UNFRIENDLY: Tone.ALERT}
    line = Line(fill_template(event, content, event.reaction), tones.get(event.reaction, Tone.GOOD))
    if not event.who.kind:
        hostile = event.reaction is Reaction.HOSTILE
        text = fill_template(event, content, "unseen") if hostile else line.text
        line = Line(text, line.tone, routine=not hostile)
    if not event.dice:
        return line
    shift = f"{event.shift:+}" if event.shift else ""
    total = sum(event.dice) + event.shift
    full = say("dice.reaction", dice="+".join(map(str, event.dice)) + shift, total=total)
    return replace(line, roll=say("dice.reaction_brief", total=total), dice=full)


@line_for.register
def _sneaked(event: events.Sneaked, content: Content) -> Line:
    text = fill_template(event, content, "unnoticed" if event.unnoticed else "noticed")
    return rolled(text, Tone.FAINT if event.unnoticed else Tone.ALERT, event.roll, event.against)


@line_for.register
def _talked(event: events.Talked, content: Content) -> Line:
    refusal = "unfed" if event.topic is Topic.FEED else "refused"
    agreement = event.topic if event.outright else f"partly.{event.topic}"
    text = fill_template(event, content, agreement if event.agreed else refusal)
    return rolled(text, Tone.STORY if event.agreed else Tone.ALERT, event.roll, event.against)


@line_for.register
def _rumoured(event: events.Rumoured, content: Content) -> Line:
    variant, way = "buried" if event.buried else "lying", say(f"direction.{event.direction}")
    return Line(
        fill_template(event, content, variant, what=a_thing(content, event.what), way=way),
        Tone.GOLD,
    )


@line_for.register
def _mind_changed(event: events.MindChanged, content: Content) -> Line:
    tone = Tone.ALERT if event.reaction is Reaction.UNFRIENDLY else Tone.GOOD
    return Line(fill_template(event, content, stance=say(f"attitude.{event.reaction}")), tone)


@line_for.register
def _outwitted(event: events.Outwitted, content: Content) -> Line:
    how = say(f"ruse.{event.ruse}")
    if not event.who.kind:
        return Line(
            fill_template(event, content, "unseen", how=how), Tone.GOLD, routine=not event.xp
        )
    them = some_monster(content.monsters[event.who.kind], event.count)
    text = fill_template(event, content, "paid" if event.xp else "vermin", them=them, how=how)
    return Line(text, Tone.GOLD)


@line_for.register
def _ordered(event: events.Ordered, content: Content) -> Line:
    return Line(fill_template(event, content, event.duty), Tone.FAINT)


@line_for.register
def _morale_rolled(event: events.MoraleRolled, content: Content) -> Line:
    others = event.shock in (Shock.HALF_DOWN, Shock.LEADER_FELL) and not event.who.friend
    variant = ("rest_" if others else "") + ("broke" if event.broke else "held")
    text = fill_template(event, content, variant, at=say(f"shock_at.{event.shock}"))
    brief = say("dice.morale_brief", total=sum(event.dice) + event.added, morale=event.morale)
    why = say(f"shock.{event.shock}")
    full = say(
        "dice.morale",
        why=why,
        dice=summed(event.dice) + (f"{event.added:+}" if event.added else ""),
        morale=event.morale,
    )
    return Line(text, by_side(event.who) if event.broke else Tone.FAINT, brief, full)


@line_for.register
def _escaped(event: events.Escaped, content: Content) -> Line:
    return Line(fill_template(event, content), Tone.FAINT)


@line_for.register
def _deserted(event: events.Deserted, content: Content) -> Line:
    return Line(fill_template(event, content, "laden" if event.with_load else "empty"), Tone.BAD)


@line_for.register
def _encounter_rolled(event: events.EncounterRolled, content: Content) -> Line:
    variant = "encounter" if event.encounter else "quiet"
    tone = Tone.ALERT if event.encounter else Tone.FAINT
    return Line(
        fill_template(event, content, variant), tone, f"d6 {event.die}", routine=not event.encounter
    )


@line_for.register
def _spoke(event: events.Spoke, content: Content) -> Line:
    return Line(fill_template(event, content), Tone.STORY)


@line_for.register
def _story_learnt(event: events.StoryLearnt, content: Content) -> Line:
    variant = "name" if event.story is Pretext.NAME else "overheard"
    return Line(fill_template(event, content, variant), Tone.GOOD)


@line_for.register
def _word_spread(event: events.WordSpread, content: Content) -> Line:
    text, roll = (
        fill_template(event, content, "warned" if event.warned else "quiet"),
        f"d6 {event.die}",
    )
    if event.warned:
        return Line(text, Tone.ALERT, roll, rank=Rank.VITAL)
    return Line(text, Tone.FAINT, roll, routine=True)


@line_for.register
def _roused(event: events.Roused, content: Content) -> Line:
    own = content.modes[event.mode].text.done if event.mode else ""
    return Line(f"{own} {fill_template(event, content)}".strip(), Tone.ALERT, rank=Rank.MAJOR)


@line_for.register
def _floor_told(event: events.FloorTold, content: Content) -> Line:
    text = content.modes[event.mode].floor[event.depth - 1].arrival
    return Line(fill_template(event, content, text=text), Tone.STORY, rank=Rank.MAJOR)


@line_for.register
def _rumour_told(event: events.RumourTold, content: Content) -> Line:
    text = content.modes[event.mode].text.rumours[event.number]
    return Line(fill_template(event, content, text=text), Tone.STORY, rank=Rank.MAJOR)
