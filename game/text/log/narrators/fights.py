"""Attacks, harm and effects."""

from game.engine import events
from game.packs.content import Content
from game.text.cards.entries import gear_summary
from game.text.log.lines import (
    Line,
    by_side,
    fill_template,
    in_full,
    line_for,
    reasons,
    rolled,
    summed,
)
from game.text.log.tones import Rank, Tone
from game.text.templates import capitalised, say
from game.text.words import a_thing, duration, some_monster


@line_for.register
def _initiative(event: events.Initiative, content: Content) -> Line:
    text = fill_template(event, content, "ours" if event.hero_first else "theirs")
    roll = say("dice.against", a=event.ours, b=event.theirs)
    return Line(text, Tone.FAINT, roll, say("dice.initiative", roll=roll))


def missile(event: events.Attacked) -> str:
    return event.weapon if event.thrown else say("words.shot")


@line_for.register
def _attacked(event: events.Attacked, content: Content) -> Line:
    roll, defence = event.roll, event.defence
    if event.ranged:
        variant = "shot" if event.on_target else "dodged"
    elif event.on_target and event.on_attacker:
        variant = "traded"
    else:
        variant = "hit" if event.on_target else "countered"
    text = fill_template(event, content, variant, missile=missile(event))
    if roll.natural == 20 or (defence and defence.natural == 20 and not event.ranged):
        text = f"{text} {say('event.attacked.critical')}"
    # The brief gives the party's roll first, whoever attacked.
    ours, theirs = (defence, roll) if defence and event.target.friend else (roll, defence)
    why = reasons(ours.edge)
    brief = say("dice.against", a=ours.total, b=theirs.total) if theirs else say("dice.helpless")
    full = say("dice.against", a=in_full(roll), b=in_full(defence)) if defence else in_full(roll)
    hero_hurt = event.target.hero if event.on_target else event.on_attacker and event.who.hero
    tone = Tone.BAD if hero_hurt else Tone.PLAIN
    return Line(
        text,
        tone,
        f"{brief} {why}".strip(),
        full,
        pushed=bool(roll.edge.pushes or (defence and defence.edge.pushes)),
        rule="FIGHT-3" if event.ranged else "FIGHT-2",
    )


@line_for.register
def _harmed(event: events.Harmed, content: Content) -> Line:
    harm = event.harm
    variant = "armor" if harm.armor else "wounds"
    if harm.armor and harm.wounds:
        variant = "both"
    text = fill_template(event, content, variant, lost=harm.armor, taken=harm.wounds)
    tone = Tone.BAD if event.who.friend and harm.wounds else Tone.PLAIN
    return Line(text, tone, dice=say("dice.shield") if harm.shield else "")


@line_for.register
def _death_rolled(event: events.DeathRolled, content: Content) -> Line:
    text = fill_template(
        event, content, "fatal" if event.fatal else "survived", total=sum(event.dice)
    )
    dice = say("dice.death", count=len(event.dice), dice=summed(event.dice), wounds=event.wounds)
    foregone = event.wounds < len(event.dice)
    return Line(text, Tone.ALERT if event.who.friend else Tone.FAINT, dice=dice, routine=foregone)


@line_for.register
def _died(event: events.Died, content: Content) -> Line:
    species = content.monsters.get(event.who.kind)
    if species and species.is_named:
        return Line(fill_template(event, content, "named"), Tone.GOLD, rank=Rank.VITAL)
    rank = Rank.VITAL if event.who.friend else Rank.MAJOR
    return Line(fill_template(event, content, "common"), by_side(event.who), rank=rank)


@line_for.register
def _weapon_worn(event: events.WeaponWorn, content: Content) -> Line:
    rank = Rank.VITAL if event.who.hero else Rank.NORMAL
    return Line(fill_template(event, content), by_side(event.who), rank=rank)


@line_for.register
def _ammo_rolled(event: events.AmmoRolled, content: Content) -> Line:
    text = fill_template(event, content, "low" if event.low else "holds")
    return Line(text, Tone.ALERT if event.low else Tone.FAINT, f"d6 {event.die}")


@line_for.register
def _save_rolled(event: events.SaveRolled, content: Content) -> Line:
    text = fill_template(
        event, content, "made" if event.saved else "failed", name=event.attribute.name
    )
    return rolled(text, Tone.PLAIN, event.roll)


@line_for.register
def _afflicted(event: events.Afflicted, content: Content) -> Line:
    condition = content.conditions[event.condition]
    text = fill_template(event, content, span=duration(condition, event.rounds))
    return Line(text, by_side(event.who) if condition.harmful else Tone.PLAIN)


@line_for.register
def _drained(event: events.Drained, content: Content) -> Line:
    name = event.attribute.name if event.who.hero else say("words.skill")
    return Line(fill_template(event, content, name=name), by_side(event.who))


@line_for.register
def _summoned(event: events.Summoned, content: Content) -> Line:
    them = some_monster(content.monsters[event.monster], event.count)
    return Line(fill_template(event, content, them=them), Tone.ALERT)


@line_for.register
def _spell_cast(event: events.SpellCast, content: Content) -> Line:
    text = fill_template(event, content, "cast" if event.worked else "failed")
    return rolled(text, Tone.STORY if event.worked else Tone.PLAIN, event.roll)


@line_for.register
def _blundered(event: events.Blundered, content: Content) -> Line:
    blunder = content.blunders[str(event.number)]
    text = f"{fill_template(event, content, name=blunder.name)} {blunder.description}".strip()
    return Line(text, Tone.ALERT, f"d20 {event.number}")


@line_for.register
def _identified(event: events.Identified, content: Content) -> Line:
    summary = gear_summary(content, content.items[event.what.kind])
    text = fill_template(event, content, what=a_thing(content, event.what))
    return Line(f"{text} {capitalised(summary)}." if summary else text, Tone.GOLD)


@line_for.register
def _displaced(event: events.Displaced, content: Content) -> Line:
    return Line(fill_template(event, content, "shoved" if event.shoved else "moved"))


@line_for.register
def _gold_changed(event: events.GoldChanged, content: Content) -> Line:
    return Line(fill_template(event, content, "lost" if event.lost else "gained"), Tone.GOLD)


@line_for.register
def _gained(event: events.Gained, content: Content) -> Line:
    return Line(fill_template(event, content, what=a_thing(content, event.what)), Tone.GOLD)


@line_for.register
def _fight_ended(event: events.FightEnded, content: Content) -> Line:
    text = fill_template(event, content, "marks" if event.marks else "over")
    return Line(text, Tone.ALERT if event.marks else Tone.FAINT)
