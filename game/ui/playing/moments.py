"""The big moments of a command: a roll that much hangs on, a stake settled, a keeper's fall."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine import events
from game.packs.content import Content
from game.rules.rolls import TARGET, Roll
from game.text.log.narrate import narrate
from game.text.templates import say
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import Span, plain, width_of, wrapped

_TUMBLE, _VERDICT = 0.4, 1.0
"""In seconds."""
_MOST_MOMENTS, _MOST_DICE = 2, 4
_WIDEST = 46


class Die(NamedTuple):
    sides: int
    face: int


class Moment(NamedTuple):
    title: str
    verdict: list[Span]
    dice: Sequence[Die] = ()
    needed: str = ""
    """What the dice came to, and what they had to beat."""

    @property
    def seconds(self) -> float:
        return _VERDICT + _TUMBLE * bool(self.dice)


def moments(content: Content, news: Sequence[events.Event]) -> list[Moment]:
    """The last few, in order."""
    return [moment for event in news for moment in _of(content, event)][-_MOST_MOMENTS:]


def _of(content: Content, event: events.Event) -> Iterator[Moment]:
    match event:
        case events.DeathRolled(who, faces, wounds, fatal) if who.hero and wounds >= len(faces):
            verdict = (
                plain(say("moment.dies"), theme.BAD)
                if fatal
                else plain(say("moment.lives"), theme.GOOD)
            )
            needed = say("moment.must-beat", total=sum(faces), n=wounds)
            yield Moment(say("moment.death"), verdict, [Die(6, face) for face in faces], needed)
        case events.StakeSettled(won=won):
            yield Moment(say("moment.won" if won else "moment.lost"), _told(content, event))
        case events.Died(who) | events.Transformed(who) if _is_named(content, who):
            yield Moment(content.monsters[who.kind].name, _told(content, event))
        case _ if rolls := _weighty(event):
            ours, theirs = rolls
            dice = [Die(20, ours.natural), *(Die(6, face) for face in ours.d6s)]
            against = theirs.total if theirs else TARGET
            title = say("moment.pushed" if ours.edge.pushes else "moment.roll")
            needed = say("moment.against", total=ours.total, n=against)
            yield Moment(title, _told(content, event), dice, needed)


def _is_named(content: Content, who: events.Who) -> bool:
    return bool(who.kind) and content.monsters[who.kind].is_named


def _weighty(event: events.Event) -> tuple[Roll, Roll | None] | None:
    """The hero's roll and any against it, if it was pushed or a stake may turn on it."""
    rolls = [x for name in event.__struct_fields__ if isinstance(x := getattr(event, name), Roll)]
    rolls.sort(key=lambda roll: not roll.edge.pushes)
    if rolls and (rolls[0].edge.pushes or isinstance(event, events.Dashed | events.CreptIn)):
        return rolls[0], rolls[1] if len(rolls) > 1 else None
    return None


def _told(content: Content, event: events.Event) -> list[Span]:
    return [(line.text, theme.TONES[line.tone]) for line in narrate(content, [event])]


def paint_moment(frame: Frame, area: Rect, hero_row: int, moment: Moment, age: float) -> None:
    """At the top or the foot of the map, whichever is further from the hero."""
    tumbling, width = bool(moment.dice) and age < _TUMBLE, min(area.width, _WIDEST)
    dice = _drawn(moment.dice[:_MOST_DICE], int(age * 20) if tumbling else None)
    indent = width_of(dice[0]) if dice else 0
    words = wrapped(plain(moment.needed, theme.BRIGHT), width - 4 - indent) if moment.needed else []
    words += wrapped(moment.verdict, width - 4 - indent)
    height = max(len(dice), len(words)) + 2
    top = area.y if hero_row > area.y + area.height // 2 else area.bottom - height
    inside = frame.box(Rect(area.x + (area.width - width) // 2, top, width, height), moment.title)
    frame.lines(inside, dice, theme.SLATE)
    beside = inside._replace(x=inside.x + indent, width=inside.width - indent)
    rolling = [[], plain(say("moment.rolling"), theme.FAINT)]
    frame.lines(beside, rolling if tumbling else words, theme.SLATE)


def _drawn(dice: Sequence[Die], spin: int | None) -> list[list[Span]]:
    """Three rows. While they ``spin``, their faces mean nothing."""
    rows: list[list[Span]] = [[], [], []] if dice else []
    for number, (sides, face) in enumerate(dice):
        shown = face if spin is None else (spin * 7 + number * 2) % sides + 1
        middle = f"{shown:^4}" if sides > 6 else f" {shown} "
        edge = "─" * len(middle)
        rows[0].append((f"╭{edge}╮ ", theme.TEXT))
        rows[1] += [("│", theme.TEXT), (middle, theme.BRIGHT), ("│ ", theme.TEXT)]
        rows[2].append((f"╰{edge}╯ ", theme.TEXT))
    return rows
