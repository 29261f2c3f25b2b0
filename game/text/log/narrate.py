"""Events and refusals into words."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.events import Event
from game.packs.content import Content
from game.play.commands import Refused
from game.text.log import narrators  # noqa: F401  (registers them)
from game.text.log.lines import Line, line_for
from game.text.templates import messages, sentence


def narrate(content: Content, happenings: Iterable[Event]) -> list[Line]:
    """Each line names the rule behind it, where there is one."""
    rules = messages()["rules"]
    lines = ((event, line_for(event, content)) for event in happenings)
    return [
        line if line.rule else replace(line, rule=rules.get(event.__struct_config__.tag, ""))
        for event, line in lines
        if line.text
    ]


def explain(refused: Refused) -> str:
    return sentence(f"refused.{refused.reason}", **refused.details)
