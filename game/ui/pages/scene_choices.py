"""The rows for the choices of a scene on the road, or of a person's topic."""

from collections.abc import Callable
from dataclasses import replace

from game.packs.definitions import Option
from game.play.commands import Command
from game.text.cards.powers import foreseen
from game.text.templates import sentence
from game.ui.pages.menu import Menu, odds_note
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, gold


def option_row(menu: Menu, option: Option, command: Callable[[int], Command]) -> Choice:
    """``command`` gives the one for so many pushes."""
    controller = menu.controller
    pushes = controller.pushes if option.roll else 0
    row = menu.command_row(plain(option.label), command(pushes), stay=True)
    outcomes = {"works" if option.roll else "does": option.effects, "fails": option.else_effects}
    told = {key: foreseen(controller.content, effects) for key, effects in outcomes.items()}
    detail = [plain(sentence(f"option.{key}", does=does)) for key, does in told.items() if does]
    detail = [plain(option.clue)] if option.clue else detail
    note = gold(option.price) if option.price else []
    if option.roll:
        odds = odds_note(controller, lambda n: controller.run.preview(command(n))[0])
        note += [(f" {option.roll.name} ", theme.FAINT), *odds]
    return replace(row, note=note, detail=detail)
