"""The pushes that the standing order made, which the player pressed no key for."""

from collections import Counter
from collections.abc import Iterable

from game.engine import events
from game.engine.events import Event
from game.text.log.lines import Line
from game.text.log.tones import Rank, Tone
from game.text.templates import listed, say


def automatic_pushes(news: Iterable[Event]) -> list[Line]:
    """One line for them all, which is never folded away. None if there were none."""
    pushed = [(kind, stress) for kind, stress in map(_pushes_in, news) if stress]
    if not pushed:
        return []
    kinds = Counter(kind for kind, _ in pushed)
    rolls = listed([say(f"pushed.{kind}", n=count) for kind, count in kinds.items()])
    text = say("pushed.line", rolls=rolls, stress=sum(stress for _, stress in pushed))
    return [Line(text, Tone.ALERT, rank=Rank.VITAL)]


def _pushes_in(event: Event) -> tuple[str, int]:
    match event:
        case events.Attacked() | events.Shoved() if event.target.hero and event.defence:
            return "defence", event.defence.edge.pushes
        case events.SaveRolled() if event.who.hero:
            return "save", event.roll.edge.pushes
        case events.Sneaked():
            return "sneak", event.roll.edge.pushes
    return "", 0
