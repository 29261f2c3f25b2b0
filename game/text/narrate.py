"""Events into lines of the log. Most need only a template named after the event."""

from collections.abc import Iterable
from enum import StrEnum
from functools import singledispatch

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.engine import events
from game.engine.events import Event, What, Who
from game.packs.content import Content
from game.play.commands import Refused
from game.rules.npcs import Reaction
from game.rules.rolls import TARGET, Edge, Roll
from game.text.words import listed, messages, noun, say, sentence, some, thing


class Tone(StrEnum):
    PLAIN = "plain"
    FAINT = "faint"
    GOOD = "good"
    BAD = "bad"
    ALERT = "alert"
    GOLD = "gold"
    STORY = "story"


class Line(Struct, frozen=True):
    """``roll`` is the dice in brief, ``dice`` in full. A ``routine`` line is for the full log.

    One that ``opens`` a new action starts a row, where there is room.
    """

    text: str
    tone: Tone = Tone.PLAIN
    roll: str = ""
    dice: str = ""
    routine: bool = False
    opens: bool = False


def narrate(content: Content, happenings: Iterable[Event]) -> list[Line]:
    return [line for event in happenings if (line := line_for(event, content)).text]


def explain(refused: Refused) -> str:
    return sentence(f"refused.{refused.reason}", **refused.details)


def reasons(edge: Edge) -> str:
    """A roll's Buffs and Breaks by name (ROLL-6)."""
    named = [f"+{say(f'edge.{reason}')}" for reason in edge.buffs]
    named += [f"+{say('edge.push', n=edge.pushes)}"] if edge.pushes else []
    return " ".join(named + [f"-{say(f'edge.{reason}')}" for reason in edge.breaks])


def _told(event: Event, content: Content, variant: str = "", **more: object) -> str:
    values: dict[str, object] = {}
    for name, value in asdict(event).items():
        if isinstance(value, Who):
            value = noun(content, value)
        values[name] = thing(content, value) if isinstance(value, What) else value
    key = ".".join(filter(None, ("event", str(event.__struct_config__.tag), variant)))
    return sentence(key, **values | more)


def _by_side(who: Who) -> Tone:
    """The tone for something that is bad for ``who``."""
    return Tone.BAD if who.friend else Tone.GOOD


def _summed(dice: tuple[int, ...]) -> str:
    total = "+".join(map(str, dice))
    return f"{total} = {sum(dice)}" if len(dice) > 1 else total


def _in_full(roll: Roll) -> str:
    text = f"d20 {roll.natural}{roll.score:+}"
    if roll.d6s:
        text += f"{roll.swing:+}"
    if len(roll.d6s) > 1:
        text += " " + say("dice.best", dice=",".join(map(str, roll.d6s)))
    why = reasons(roll.edge)
    return f"{text} = {roll.total}" + (f" [{why}]" if why else "")


@singledispatch
def line_for(event: Event, content: Content) -> Line:
    tone = messages()["tones"].get(event.__struct_config__.tag, "plain")
    return Line(_told(event, content), Tone(tone))


@line_for.register
def _initiative(event: events.Initiative, content: Content) -> Line:
    text = _told(event, content, "ours" if event.hero_first else "theirs")
    roll = say("dice.against", a=event.ours, b=event.theirs)
    return Line(text, Tone.FAINT, roll, say("dice.initiative", roll=roll))


@line_for.register
def _attacked(event: events.Attacked, content: Content) -> Line:
    roll, defence = event.roll, event.defence
    if event.ranged:
        variant = "shot" if event.on_target else "dodged"
    elif event.on_target and event.on_attacker:
        variant = "traded"
    else:
        variant = "hit" if event.on_target else "countered"
    text = _told(event, content, variant)
    if roll.natural == 20 or (defence and defence.natural == 20 and not event.ranged):
        text = f"{text} {say('event.attacked.critical')}"
    why = reasons(roll.edge) or (reasons(defence.edge) if defence else "")
    brief = say("dice.against", a=roll.total, b=defence.total) if defence else say("dice.helpless")
    full = say("dice.against", a=_in_full(roll), b=_in_full(defence)) if defence else _in_full(roll)
    hurt = event.target if event.on_target else event.who if event.on_attacker else None
    tone = Tone.BAD if hurt and hurt.hero else Tone.PLAIN
    return Line(text, tone, f"{brief} {why}".strip(), full, opens=True)


@line_for.register
def _harmed(event: events.Harmed, content: Content) -> Line:
    harm = event.harm
    variant = "both" if harm.armor and harm.wounds else "armor" if harm.armor else "wounds"
    text = _told(event, content, variant, lost=harm.armor, taken=harm.wounds)
    tone = Tone.BAD if event.who.friend and harm.wounds else Tone.PLAIN
    return Line(text, tone, dice=say("dice.shield") if harm.shield else "")


@line_for.register
def _death_rolled(event: events.DeathRolled, content: Content) -> Line:
    text = _told(event, content, "fatal" if event.fatal else "survived", total=sum(event.dice))
    dice = say("dice.death", count=len(event.dice), dice=_summed(event.dice), wounds=event.wounds)
    return Line(text, Tone.ALERT if event.who.friend else Tone.FAINT, dice=dice)


@line_for.register
def _died(event: events.Died, content: Content) -> Line:
    return Line(_told(event, content), _by_side(event.who))


@line_for.register
def _weapon_worn(event: events.WeaponWorn, content: Content) -> Line:
    return Line(_told(event, content), _by_side(event.who))


@line_for.register
def _ammo_rolled(event: events.AmmoRolled, content: Content) -> Line:
    text = _told(event, content, "low" if event.low else "holds")
    return Line(text, Tone.ALERT if event.low else Tone.FAINT, f"d6 {event.die}")


@line_for.register
def _save_rolled(event: events.SaveRolled, content: Content) -> Line:
    text = _told(event, content, "made" if event.saved else "failed", name=event.attribute.name)
    brief = f"{say('dice.against', a=event.roll.total, b=TARGET)} {reasons(event.roll.edge)}"
    return Line(
        text, Tone.PLAIN, brief.strip(), say("dice.against", a=_in_full(event.roll), b=TARGET)
    )


@line_for.register
def _condition(event: events.Afflicted | events.Recovered, content: Content) -> Line:
    text = _told(event, content, name=content.conditions[event.condition].name)
    return Line(text, _by_side(event.who) if isinstance(event, events.Afflicted) else Tone.PLAIN)


@line_for.register
def _drained(event: events.Drained, content: Content) -> Line:
    name = event.attribute.name if event.who.hero else say("words.skill")
    return Line(_told(event, content, name=name), _by_side(event.who))


@line_for.register
def _summoned(event: events.Summoned, content: Content) -> Line:
    them = some(content.monsters[event.monster].name, event.count)
    return Line(_told(event, content, them=them), Tone.ALERT)


@line_for.register
def _picked_up(event: events.PickedUp, content: Content) -> Line:
    return Line(_told(event, content), Tone.GOLD if event.what.value else Tone.PLAIN)


@line_for.register
def _dropped(event: events.Dropped, content: Content) -> Line:
    if event.forced:
        return Line(_told(event, content, "forced"), Tone.ALERT)
    return Line(_told(event, content, "chosen"))


@line_for.register
def _new_thing(event: events.SupplyTraded | events.Lit, content: Content) -> Line:
    return Line(_told(event, content, what=some(content.items[event.what.kind].name)))


@line_for.register
def _light_out(event: events.LightOut, content: Content) -> Line:
    name = content.items[event.what.kind].name
    text = _told(event, content, "spent" if event.spent else "covered", name=name)
    return Line(text, Tone.ALERT if event.spent else Tone.PLAIN)


@line_for.register
def _searched(event: events.Searched, content: Content) -> Line:
    if not event.found:
        return Line(_told(event, content, "nothing"))
    found = listed([thing(content, what) for what in event.found])
    return Line(_told(event, content, "found", found=found), Tone.GOLD)


@line_for.register
def _sighted(event: events.Sighted, content: Content) -> Line:
    them = some(content.monsters[event.monster].name, event.count)
    return Line(_told(event, content, "asleep" if event.asleep else "awake", them=them), Tone.ALERT)


@line_for.register
def _heard(event: events.Heard, content: Content) -> Line:
    sound = content.monsters[event.monster].sound or say("words.sound")
    way = say(f"direction.{event.direction}")
    return Line(_told(event, content, sound=sound, way=way), Tone.STORY)


@line_for.register
def _reacted(event: events.Reacted, content: Content) -> Line:
    tones = {Reaction.HOSTILE: Tone.BAD, Reaction.UNFRIENDLY: Tone.ALERT}
    line = Line(_told(event, content, event.reaction), tones.get(event.reaction, Tone.GOOD))
    if not event.who.kind:
        hostile = event.reaction is Reaction.HOSTILE
        text = _told(event, content, "unseen") if hostile else line.text
        line = Line(text, line.tone, routine=not hostile)
    if not event.dice:
        return line
    shift = f"{event.shift:+}" if event.shift else ""
    total = sum(event.dice) + event.shift
    full = say("dice.reaction", dice="+".join(map(str, event.dice)) + shift, total=total)
    return replace(line, roll=say("dice.reaction_brief", total=total), dice=full)


@line_for.register
def _morale_rolled(event: events.MoraleRolled, content: Content) -> Line:
    text = _told(event, content, "broke" if event.broke else "held")
    brief = say("dice.morale_brief", total=sum(event.dice), morale=event.morale)
    why = say(f"shock.{event.shock}")
    full = say("dice.morale", why=why, dice=_summed(event.dice), morale=event.morale)
    return Line(text, _by_side(event.who) if event.broke else Tone.FAINT, brief, full)


@line_for.register
def _escaped(event: events.Escaped, content: Content) -> Line:
    return Line(_told(event, content), Tone.FAINT, routine=True)


@line_for.register
def _deserted(event: events.Deserted, content: Content) -> Line:
    return Line(_told(event, content, "laden" if event.with_load else "empty"), Tone.BAD)


@line_for.register
def _encounter_rolled(event: events.EncounterRolled, content: Content) -> Line:
    variant = "encounter" if event.encounter else "quiet"
    tone = Tone.ALERT if event.encounter else Tone.FAINT
    return Line(
        _told(event, content, variant), tone, f"d6 {event.die}", routine=not event.encounter
    )


@line_for.register
def _road_walked(event: events.RoadWalked, content: Content) -> Line:
    if not event.scene:
        return Line(_told(event, content), Tone.FAINT, f"d6 {event.die}")
    return Line(
        content.villages[event.village].road[event.scene - 1], Tone.STORY, f"d6 {event.die}"
    )


@line_for.register
def _arrived(event: events.Arrived, content: Content) -> Line:
    if not event.region:
        return Line(_told(event, content, "village"), Tone.STORY)
    region = content.regions[event.region]
    text = _told(event, content, "floor", name=region.name)
    return Line(f"{text} {region.description}" if event.first_time else text, Tone.STORY)


@line_for.register
def _banked(event: events.Banked, content: Content) -> Line:
    variant = "both" if event.gold and event.monster_xp else "gold" if event.gold else "xp"
    return Line(_told(event, content, variant, xp=event.gold + event.monster_xp), Tone.GOLD)


@line_for.register
def _share_paid(event: events.SharePaid, content: Content) -> Line:
    return Line(_told(event, content, "living" if event.who else "kin"))


@line_for.register
def _hired(event: events.Hired, content: Content) -> Line:
    return Line(_told(event, content, event.role))


@line_for.register
def _parted(event: events.Parted, content: Content) -> Line:
    if event.unpaid:
        return Line(_told(event, content, "unpaid"), Tone.BAD)
    return Line(_told(event, content, "dismissed"))


@line_for.register
def _improved(event: events.Improved, content: Content) -> Line:
    return Line(_told(event, content, name=event.attribute.name), Tone.GOOD)


@line_for.register
def _ended(event: events.Ended, content: Content) -> Line:
    return Line(_told(event, content, event.ending.fate), Tone.STORY, routine=True)
