"""Encounters and their stakes."""

from collections import Counter

from game.engine import events
from game.packs.content import Content
from game.text.cards.powers import condition_text
from game.text.log.lines import Line, fill_template, line_for, rolled
from game.text.log.tones import Rank, Tone
from game.text.templates import listed, say
from game.text.words import a_thing, some_monster, the_monster


@line_for.register
def _encounter_met(event: events.EncounterMet, content: Content) -> Line:
    encounter = content.encounters[event.encounter]
    text = fill_template(event, content, name=encounter.name, description=encounter.description)
    return Line(text.strip(), Tone.STORY, rank=Rank.VITAL)


@line_for.register
def _fuses_changed(event: events.FusesChanged, content: Content) -> Line:
    variant = ("longer" if event.goes > 0 else "shorter") + ("-later" if event.later else "")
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
    if (deal := content.encounters[event.encounter].deal) and deal.words and event.answered:
        text += f" {say('words.quoted', text=deal.words)}"
    return Line(text, Tone.STORY, rank=Rank.MAJOR)


@line_for.register
def _stake_settled(event: events.StakeSettled, content: Content) -> Line:
    stake = content.encounters[event.encounter].stakes[event.number]
    name = content.stake_name(event.encounter, event.number, event.subject)
    if not event.won:
        return Line(stake.lost, Tone.BAD, rank=Rank.VITAL)
    text = stake.won or fill_template(event, content, name=name)
    return Line(text, Tone.GOLD, rank=Rank.VITAL)


@line_for.register
def _grudge_held(event: events.GrudgeHeld, content: Content) -> Line:
    text = fill_template(event, content, "bolder" if event.bolder else "plain")
    return Line(text, Tone.ALERT, rank=Rank.MAJOR)


@line_for.register
def _waylaid(event: events.Waylaid, content: Content) -> Line:
    who = listed([some_monster(content.monsters[x], n) for x, n in Counter(event.kinds).items()])
    name = content.encounters[event.encounter].name.lower()
    return Line(fill_template(event, content, who=who, name=name), Tone.ALERT, rank=Rank.VITAL)


@line_for.register
def _keeper_changed(event: events.KeeperChanged, content: Content) -> Line:
    condition, who = content.conditions[event.condition], content.monsters[event.monster]
    tricks = condition.description if condition.abilities else ""
    does = tricks.rstrip(".") or condition_text(content, condition, say("words.it"))
    text = fill_template(event, content, who=the_monster(who), does=does)
    return Line(text, Tone.GOOD if condition.harmful else Tone.BAD, rank=Rank.VITAL)


@line_for.register
def _ran_ahead(event: events.RanAhead, content: Content) -> Line:
    foe = the_monster(content.monsters[event.foe])
    return Line(fill_template(event, content, foe=foe), Tone.ALERT, rank=Rank.MAJOR)


@line_for.register
def _threat_moved(event: events.ThreatMoved, content: Content) -> Line:
    text = fill_template(event, content, "move" if event.move else "hire")
    text += f" {content.moves[event.move].text}" if event.move else ""
    return Line(text, Tone.BAD, rank=Rank.VITAL)


@line_for.register
def _threat_waits(event: events.ThreatWaits, content: Content) -> Line:
    text = fill_template(event, content, "laden" if event.gold else "empty")
    return Line(text, Tone.BAD, rank=Rank.VITAL)
