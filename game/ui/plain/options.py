"""Any page but the mine's, as a numbered list of what can be done on it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.text.sights import whereabouts
from game.text.templates import capitalised
from game.ui.pages.cursor.aim import AimPage
from game.ui.panels.cards import card_at
from game.ui.plain.speech import spoken
from game.ui.plain.surroundings import odds, thing_at
from game.ui.shell import Page
from game.ui.toolkit.footer import buttons
from game.ui.toolkit.spans import Spans
from game.ui.widgets.chooser import Chooser
from game.world.grid.geometry import Pos


class ListedOption(NamedTuple):
    """Without an action it is a heading."""

    words: str
    action: Callable[[], None] | None = None
    about: Sequence[Spans] = ()
    why_not: str = ""


def options(page: Page) -> list[ListedOption]:
    hints = page.hints()
    if isinstance(page, AimPage):
        return [_target(page, pos) for pos in page.stops()]
    rows = _choices(page) if isinstance(page, Chooser) else []
    offered = buttons(hints) if rows else [hint for hint in hints if hint[0].isascii()]
    return rows + [ListedOption(capitalised(does), partial(page.key, key)) for key, does in offered]


def _choices(page: Chooser) -> list[ListedOption]:
    rows, number = [], 0
    for choice in page.choices():
        words = ", ".join(filter(None, (spoken(choice.label), spoken(choice.note))))
        action = partial(page.pick, number) if choice.action else None
        rows.append(ListedOption(words, action, choice.detail, choice.why_not))
        number += bool(action)
    return rows


def _target(page: AimPage, pos: Pos) -> ListedOption:
    controller, cursor = page.controller, page.cursor
    page.cursor = pos
    attack, why_not = page.option(), controller.why_not(page.command())
    chances = odds(controller.view, attack, controller.pushes) if attack else ""
    view = controller.view
    words = f"{thing_at(controller.content, view, pos)}; {whereabouts(view, pos)}. "
    words += spoken([*page.headline(), *page.warning()]) + chances
    page.cursor = cursor
    about = card_at(controller.content, controller.view, pos)
    return ListedOption(capitalised(words.strip()), partial(aim_at, page, pos), about, why_not)


def aim_at(page: AimPage, pos: Pos) -> None:
    page.move_to(pos)
    if why_not := page.controller.why_not(page.command()):
        page.controller.say(why_not)
    page.confirm()
