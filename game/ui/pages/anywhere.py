"""The actions that work in the village, on the road and in the mine alike."""

from collections.abc import Callable
from functools import partial

from game.play.commands import Abandon
from game.ui.footer import Hint
from game.ui.pages.codex import CodexPage
from game.ui.pages.commands import CommandPalette
from game.ui.pages.dialogs import Reader
from game.ui.pages.full_log import LogPage
from game.ui.pages.help import HelpPage
from game.ui.pages.menu import Chooser
from game.ui.pages.settings import SettingsPage
from game.ui.pages.sheet import OrderMenu, hero_sheet
from game.ui.panels.splits import split_table
from game.ui.seat import Seat
from game.ui.shell import Page


def _codex(seat: Seat) -> Page:
    foe = seat.content.monsters[seat.foe.kind].name if seat.foe else ""
    return CodexPage(seat.shell, seat.content, foe)


_PAGES: dict[str, Callable[[Seat], Page]] = {
    "sheet": lambda seat: Reader(seat.shell, seat.view.hero.name, hero_sheet(seat)),
    "log": LogPage,
    "order": OrderMenu,
    "codex": _codex,
    "splits": lambda seat: Reader(seat.shell, "Splits", split_table(seat)),
    "settings": lambda seat: SettingsPage(seat.shell),
    "help": lambda seat: HelpPage(seat.shell),
}
ANYWHERE = (*_PAGES, "restart", "save", "abandon")


def act_anywhere(seat: Seat, action: str) -> bool:
    """False if the action is not one of these."""
    shell = seat.shell
    if action in _PAGES:
        shell.open(_PAGES[action](seat))
    elif action == "restart":
        shell.restart()
    elif action == "save":
        shell.show_title()
    elif action == "abandon":
        seat.ask(Abandon(), shell.show_run)
    elif action == "commands":
        shell.open(CommandPalette(seat, ANYWHERE, partial(act_anywhere, seat)))
    return action in (*ANYWHERE, "commands")


def anywhere_hints(page: Chooser) -> list[Hint]:
    """Apart from any whose key has been rebound to one of the page's own letters."""
    words = {"sheet": "sheet", "log": "log", "commands": "more", "save": "leave", "help": "help"}
    taken = {choice.key for choice in page.choices()}
    hints = (page.shell.hint(action, does) for action, does in words.items())
    return [hint for hint in hints if hint[0] not in taken]
