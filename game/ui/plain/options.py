"""Any page but the mine's, as a numbered list of what can be done on it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.text.words import capitalised
from game.ui.footer import buttons
from game.ui.pages.aim import AimPage
from game.ui.pages.menu import Chooser
from game.ui.panels.cards import card_at
from game.ui.plain.speech import spoken
from game.ui.plain.surroundings import odds, thing_at, whereabouts
from game.ui.shell import Page
from game.ui.spans import Spans
from game.world.geometry import Pos


class Option(NamedTuple):
    """Without an action it is a heading."""

    words: str
    action: Callable[[], None] | None = None
    about: Sequence[Spans] = ()
    why_not: str = ""


def options(page: Page) -> list[Option]:
    hints = page.hints()
    if isinstance(page, AimPage):
        return [_target(page, pos) for pos in page.stops()]
    rows = _choices(page) if isinstance(page, Chooser) else []
    offered = buttons(hints) if rows else [hint for hint in hints if hint[0].isascii()]
    return rows + [Option(capitalised(does), partial(page.key, key)) for key, does in offered]


def _choices(page: Chooser) -> list[Option]:
    rows, number = [], 0
    for choice in page.choices():
        words = ", ".join(filter(None, (spoken(choice.label), spoken(choice.note))))
        action = partial(page.pick, number) if choice.action else None
        rows.append(Option(words, action, choice.detail, choice.why_not))
        number += bool(action)
    return rows


def _target(page: AimPage, pos: Pos) -> Option:
    seat, cursor = page.seat, page.cursor
    page.cursor = pos
    attack, why_not = page.option(), seat.why_not(page.command())
    chances = odds(seat.view, attack, seat.pushes) if attack else ""
    words = f"{thing_at(seat.content, seat.view, pos)}; {whereabouts(seat.view, pos)}. "
    words += spoken([*page.headline(), *page.warning()]) + chances
    page.cursor = cursor
    about = card_at(seat.content, seat.view, pos)
    return Option(capitalised(words.strip()), partial(aim_at, page, pos), about, why_not)


def aim_at(page: AimPage, pos: Pos) -> None:
    page.move_to(pos)
    if why_not := page.seat.why_not(page.command()):
        page.seat.say(why_not)
    page.confirm()
