"""A line of the log, and the parts that narrators build one from."""

from functools import singledispatch
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.engine.events import Event, What, Who
from game.packs.content import Content
from game.rules.rolls import TARGET, Edge, Roll
from game.text.log.tones import Rank, Tone
from game.text.templates import messages, say, sentence
from game.text.words import noun, thing


class Line(Struct, frozen=True):
    """A line of the log."""

    text: str
    tone: Tone = Tone.PLAIN
    roll: str = ""
    """The dice in brief."""
    dice: str = ""
    """The dice in full."""
    routine: bool = False
    """Whether it is only for the full log."""
    rank: Rank = Rank.NORMAL
    description: bool = False
    """Whether it is the GM describing a place, and not something that happened."""
    pushed: bool = False
    """Whether the hero pushed its roll."""
    rule: str = ""
    """The id of the rule behind it."""


def reasons(edge: Edge, buff: str = "+", hindrance: str = "-") -> str:
    """A roll's Buffs and Breaks by name (ROLL-6)."""
    named = [f"{buff}{_reason(reason)}" for reason in edge.buffs]
    named += [f"{buff}{say('edge.push', n=edge.pushes)}"] if edge.pushes else []
    return " ".join(named + [f"{hindrance}{_reason(reason)}" for reason in edge.breaks])


def _reason(reason: str) -> str:
    """A condition's name stands for itself."""
    return say(f"edge.{reason}") if reason in messages()["edge"] and reason != "push" else reason


def fill_template(event: Event, content: Content, variant: str = "", **more: object) -> str:
    """The event's template, with its creatures, things and ids put into words."""
    values: dict[str, object] = {}
    tables: dict[str, Any] = {
        "spell": content.spells,
        "terrain": content.terrains,
        "condition": content.conditions,
        "faction": content.factions,
        "company": content.companies,
    }
    for name, value in asdict(event).items():
        if isinstance(value, Who):
            value = noun(content, value)
        if name in tables and value:
            value = tables[name][value].name
        values[name] = thing(content, value) if isinstance(value, What) else value
    key = ".".join(filter(None, ("event", str(event.__struct_config__.tag), variant)))
    return sentence(key, **values | more)


def by_side(who: Who) -> Tone:
    """The tone for something that is bad for ``who``."""
    return Tone.BAD if who.friend else Tone.GOOD


def summed(dice: tuple[int, ...]) -> str:
    total = "+".join(map(str, dice))
    return f"{total} = {sum(dice)}" if len(dice) > 1 else total


def in_full(roll: Roll) -> str:
    text = f"d20 {roll.natural}{roll.score:+}"
    if roll.d6s:
        text += f"{roll.swing:+}"
    if len(roll.d6s) > 1:
        text += " " + say("dice.best", dice=",".join(map(str, roll.d6s)))
    why = reasons(roll.edge)
    return f"{text} = {roll.total}" + (f" [{why}]" if why else "")


def rolled(text: str, tone: Tone, roll: Roll | None, against: Roll | None = None) -> Line:
    """A line for an action roll, an opposed one, or one that was not needed."""
    if roll is None:
        return Line(text, tone)
    brief = say("dice.against", a=roll.total, b=against.total if against else TARGET)
    full = say("dice.against", a=in_full(roll), b=in_full(against) if against else TARGET)
    return Line(
        text, tone, f"{brief} {reasons(roll.edge)}".strip(), full, pushed=bool(roll.edge.pushes)
    )


@singledispatch
def line_for(event: Event, content: Content) -> Line:
    """Most events need only the template that is named after them."""
    tone = messages()["tones"].get(event.__struct_config__.tag, "plain")
    return Line(fill_template(event, content), Tone(tone))
