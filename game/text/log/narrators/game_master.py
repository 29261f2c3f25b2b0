"""Pace, the clock, moves and rivals."""

from game.engine import events
from game.packs.content import Content
from game.packs.occasions import Occasion
from game.text.cards.moves import terms
from game.text.log.lines import Line, fill_template, line_for, rolled
from game.text.log.tones import Rank, Tone
from game.text.templates import messages, say
from game.text.words import a_thing, some_monster, the_monster, thing
from game.world.state.rivals import RivalStage


@line_for.register
def _pace_changed(event: events.PaceChanged, content: Content) -> Line:
    return Line(fill_template(event, content, event.pace))


@line_for.register
def _looked_over(event: events.LookedOver, content: Content) -> Line:
    return Line(fill_template(event, content), Tone.FAINT, routine=True)


@line_for.register
def _overheard(event: events.Overheard, content: Content) -> Line:
    species, way = content.monsters[event.monster], say(f"direction.{event.direction}")
    them = some_monster(species, event.count)
    by_smell = species.smell and (event.asleep or not species.sound)
    sound = say("event.overheard.still") if event.asleep else species.sound or say("words.sound")
    text = fill_template(
        event,
        content,
        "smell" if by_smell else "sound",
        hint=species.smell if by_smell else sound,
        way=way,
        them=say("event.overheard.mixed", them=them, n=event.others) if event.others else them,
        state=say("event.overheard.asleep" if event.asleep else "event.overheard.awake"),
    )
    return Line(text, Tone.STORY, rank=Rank.MAJOR)


@line_for.register
def _drawn(event: events.Drawn, content: Content) -> Line:
    sound = content.monsters[event.monster].sound or say("words.sound")
    way = say(f"direction.{event.direction}")
    return Line(fill_template(event, content, sound=sound, way=way), Tone.ALERT, rank=Rank.MAJOR)


@line_for.register
def _situation_met(event: events.SituationMet, content: Content) -> Line:
    situation = content.situations[event.situation]
    text = situation.description or fill_template(event, content, name=situation.name)
    for mark, way in (("{short}", event.short), ("{long}", event.long)):
        text = text.replace(mark, say(f"direction.{way}"))
    return Line(text, Tone.STORY, rank=Rank.VITAL)


@line_for.register
def _place_entered(event: events.PlaceEntered, content: Content) -> Line:
    sight = content.situations[event.situation].settings[event.place].sight
    text = sight or fill_template(event, content, event.place)
    return Line(text, Tone.STORY, description=True, routine=not sight)


@line_for.register
def _clock_filled(event: events.ClockFilled, content: Content) -> Line:
    text = fill_template(event, content, event.cause)
    return Line(
        text,
        Tone.FAINT if event.cause is Occasion.TIME else Tone.ALERT,
        routine=event.cause in (Occasion.TIME, Occasion.FAILED),
    )


@line_for.register
def _move_foretold(event: events.MoveForetold, content: Content) -> Line:
    move = content.moves[event.move]
    whom = the_monster(content.monsters[event.monster]) if event.monster else ""
    if event.cause is Occasion.STANDING:
        whom = content.factions[content.monsters[event.monster].faction or ""].name
    key = event.cause if event.cause in messages()["because"] else "other"
    noun = say(f"occasion.{event.cause}.noun")
    why = say(f"because.{key if event.sides else 'waiting'}", name=whom, noun=noun)
    text = f"{why} {move.warning} {terms(move, event.rounds, event.price)}"
    return Line(text, Tone.ALERT, dice=_lot(event) if event.sides else "", rank=Rank.VITAL)


@line_for.register
def _move_landed(event: events.MoveLanded, content: Content) -> Line:
    move = content.moves[event.move]
    return Line(
        move.text,
        Tone.GOOD if move.when is Occasion.KINDNESS or move.standing > 0 else Tone.BAD,
        rank=Rank.VITAL,
    )


@line_for.register
def _move_averted(event: events.MoveAverted, content: Content) -> Line:
    move = content.moves[event.move]
    stock = fill_template(event, content, "answered" if event.answer else "paid", name=move.name)
    return Line(f"{stock} {move.averted}".strip(), Tone.GOOD, rank=Rank.VITAL)


@line_for.register
def _mine_changed(event: events.MineChanged, content: Content) -> Line:
    text = fill_template(event, content, warning=content.moves[event.move].warning)
    return Line(text, Tone.ALERT, dice=_lot(event), rank=Rank.VITAL)


@line_for.register
def _heading(event: events.HoardMoved | events.RivalsSetOut, content: Content) -> Line:
    text = fill_template(event, content, way=say(f"direction.{event.direction}"))
    return Line(text, Tone.ALERT, rank=Rank.MAJOR)


@line_for.register
def _rivals_moved(event: events.RivalsMoved, content: Content) -> Line:
    text = fill_template(event, content, "first" if event.first else event.stage)
    grave = event.first or event.stage is not RivalStage.DELVING
    return Line(text, Tone.ALERT, rank=Rank.VITAL if grave else Rank.MAJOR)


@line_for.register
def _rivals_seen(event: events.RivalsSeen, content: Content) -> Line:
    text = f"{fill_template(event, content)} {content.companies[event.company].description}"
    return Line(text.strip(), Tone.ALERT, rank=Rank.VITAL)


@line_for.register
def _rivals_took(event: events.RivalsTook, content: Content) -> Line:
    if event.prize:
        text = fill_template(event, content, "prize", name=content.items[event.what.kind].name)
        return Line(text, Tone.BAD, rank=Rank.VITAL)
    text = fill_template(event, content, "treasure", what=a_thing(content, event.what))
    return Line(text, Tone.ALERT, rank=Rank.MAJOR)


@line_for.register
def _rivals_beaten(event: events.RivalsBeaten, content: Content) -> Line:
    text = fill_template(event, content, "laden" if event.count else "empty")
    return Line(text, Tone.GOLD, rank=Rank.VITAL)


@line_for.register
def _rivals_parted(event: events.RivalsParted, content: Content) -> Line:
    what = thing(content, event.what) if event.what else ""
    text = fill_template(event, content, "laden" if what else "empty", what=what)
    if farewell := content.companies[event.company].farewell:
        text += f" {say('words.quoted', text=farewell)}"
    return Line(text, Tone.STORY, rank=Rank.VITAL)


@line_for.register
def _lifted(event: events.Lifted, content: Content) -> Line:
    text = fill_template(event, content, "won" if event.what else "lost")
    return rolled(text, Tone.GOLD if event.what else Tone.BAD, event.roll, event.against)


def _lot(event: events.MoveForetold | events.MineChanged) -> str:
    return say("words.drawn", lot=event.die, lots=event.sides)
