"""Encounters and their stakes."""

from game.engine import events
from game.packs.content import Content
from game.text.lines import Line, fill_template, line_for, rolled
from game.text.stakes import stake_name
from game.text.templates import listed, say
from game.text.tones import Rank, Tone
from game.text.words import a_thing


@line_for.register
def _encounter_met(event: events.EncounterMet, content: Content) -> Line:
    encounter = content.encounters[event.encounter]
    text = fill_template(event, content, name=encounter.name, description=encounter.description)
    return Line(text.strip(), Tone.STORY, rank=Rank.VITAL)


@line_for.register
def _fuses_changed(event: events.FusesChanged, content: Content) -> Line:
    variant = ("longer" if event.goes > 0 else "shorter") + "-later" * event.later
    text = fill_template(event, content, variant, goes=abs(event.goes))
    return Line(text, Tone.GOOD if event.goes > 0 else Tone.BAD, rank=Rank.MAJOR)


@line_for.register
def _crept_in(event: events.CreptIn, content: Content) -> Line:
    text = fill_template(event, content, "won" if event.unseen else "lost")
    return rolled(text, Tone.GOOD if event.unseen else Tone.BAD, event.roll, event.against)


@line_for.register
def _dashed(event: events.Dashed, content: Content) -> Line:
    kind = "catch" if event.catch else "past" if event.target else "leap"
    text = fill_template(event, content, f"{kind}-{'won' if event.won else 'lost'}")
    return rolled(text, Tone.GOOD if event.won else Tone.BAD, event.roll, event.against)


@line_for.register
def _dealt(event: events.Dealt, content: Content) -> Line:
    things = listed([a_thing(content, what) for what in event.things])
    text = fill_template(event, content, "paid" if things else "bluffed", things=things)
    if (deal := content.encounters[event.encounter].deal) and deal.words:
        text += f" {say('words.quoted', text=deal.words)}"
    return Line(text, Tone.STORY, rank=Rank.MAJOR)


@line_for.register
def _stake_settled(event: events.StakeSettled, content: Content) -> Line:
    stake = content.encounters[event.encounter].stakes[event.number]
    if not event.won:
        return Line(stake.lost, Tone.BAD, rank=Rank.VITAL)
    text = stake.won or fill_template(event, content, name=stake_name(content, stake))
    return Line(text, Tone.GOLD, rank=Rank.VITAL)
