"""The actions that work in the village, on the road and in the mine alike."""

from collections.abc import Callable
from functools import partial

from game.play.commands import Abandon
from game.text.story.journal import journal
from game.text.templates import say
from game.ui.pages.menu import Menu
from game.ui.pages.reference.codex import CodexPage
from game.ui.pages.reference.command_palette import CommandPalette
from game.ui.pages.reference.full_log import LogPage
from game.ui.pages.reference.help import HelpPage
from game.ui.pages.reference.pause import PausePage
from game.ui.pages.reference.settings import SettingsPage
from game.ui.pages.reference.sheet import hero_sheet
from game.ui.pages.reference.standing_order_menu import OrderMenu
from game.ui.panels.splits import split_table
from game.ui.playing.controller import Controller
from game.ui.shell import Page
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.spans import Spans, plain
from game.ui.widgets.dialogs import Reader


def _codex(controller: Controller) -> Page:
    foe = controller.content.monsters[controller.foe.kind].name if controller.foe else ""
    controller.acquaintance.write_down()
    return CodexPage(controller.shell, controller.content, foe)


def _journal(controller: Controller) -> Page:
    lines: list[Spans] = []
    for title, texts in journal(controller.content, controller.view):
        lines += [plain(title, theme.TITLE), *map(plain, texts), []]
    return Reader(controller.shell, say("journal.title"), lines[:-1])


_PAGES: dict[str, Callable[[Controller], Page]] = {
    "sheet": lambda controller: Reader(
        controller.shell, controller.view.hero.name, hero_sheet(controller)
    ),
    "journal": _journal,
    "log": LogPage,
    "order": OrderMenu,
    "codex": _codex,
    "splits": lambda controller: Reader(controller.shell, "Splits", split_table(controller)),
    "pause": PausePage,
    "settings": lambda controller: SettingsPage(controller.shell),
    "help": lambda controller: HelpPage(controller.shell, off=controller.actions_off),
}
ANYWHERE = (*_PAGES, "restart", "save", "abandon")
AFTER_THE_END = ("log", "sheet", "splits")


def act_anywhere(controller: Controller, action: str) -> bool:
    """False if the action is not one of these."""
    shell = controller.shell
    if action in _PAGES:
        shell.open(_PAGES[action](controller))
    elif action == "restart":
        shell.restart()
    elif action == "save":
        shell.show_title()
    elif action == "abandon":
        controller.confirm_and_send(Abandon(), shell.show_run)
    elif action == "commands":
        shell.open(CommandPalette(controller, ANYWHERE, partial(act_anywhere, controller)))
    return action in (*ANYWHERE, "commands")


def anywhere_hints(page: Menu) -> list[Hint]:
    """Apart from any whose key has been rebound to one of the page's own letters."""
    words = {"journal": "journal"} if page.controller.view.threads else {}
    words |= {"sheet": "sheet", "log": "log", "commands": "more", "save": "leave", "help": "help"}
    taken = {choice.key for choice in page.choices()}
    hints = (page.shell.hint(action, does) for action, does in words.items())
    return [hint for hint in hints if hint[0] not in taken]
