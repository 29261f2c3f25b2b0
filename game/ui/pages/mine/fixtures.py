"""The menu of a lever, a shrine or the like."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.packs.definitions import Terrain
from game.packs.powers import Fixture, as_answer
from game.play.commands import Work
from game.play.commands.fixtures import LONGEST_ANSWER
from game.text.cards.powers import foreseen, power_text
from game.text.templates import capitalised, sentence
from game.ui.pages.menu import Menu, odds_note
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Spans, plain
from game.ui.widgets.chooser import Choice, gold
from game.ui.widgets.dialogs import Prompt
from game.world.grid.geometry import Direction


class FixtureMenu(Menu):
    """No hotkeys, since a letter or a digit might be a step that is still being held down."""

    def __init__(self, controller: Controller, direction: Direction, terrain: Terrain) -> None:
        super().__init__(controller)
        self._direction, self._terrain = direction, terrain
        self.title = capitalised(terrain.name)
        self.pushable = any(fixture.roll for fixture in terrain.fixtures)

    def choices(self) -> list[Choice]:
        terrain = self._terrain
        rows = list(action_rows(self, self._direction, terrain))
        leave = Choice(plain("Leave it"), self.close, detail=_described(terrain))
        return [leave, *rows] if terrain.fixtures[0].price else [*rows, leave]


def action_rows(menu: Menu, direction: Direction, terrain: Terrain) -> Iterator[Choice]:
    """One for each action that is open."""
    controller = menu.controller
    for action, fixture in enumerate(terrain.fixtures, 1):
        work = Work(direction, action, push=controller.pushes if fixture.roll else 0)
        refused = controller.run.refusal(work)
        if refused and refused.reason == "nothing-to-work":
            continue
        row = menu.command_row(plain(fixture.label), work)
        note = gold(fixture.price * controller.view.depth) if fixture.price else []
        if fixture.roll:
            odds = odds_note(controller, partial(_chance, controller, work))
            note += [(f" {fixture.roll.name} ", theme.FAINT), *odds]
        detail = _described(terrain) + [plain(line) for line in _outlook(controller, fixture)]
        pick = partial(_ask, menu, fixture, work) if fixture.riddle else row.action
        yield replace(row, action=pick, note=note, detail=detail)


def _described(terrain: Terrain) -> list[Spans]:
    return [plain(terrain.description, theme.STORY)] if terrain.description else []


def _chance(controller: Controller, work: Work, pushes: int) -> float | None:
    return controller.run.preview(Work(work.direction, work.action, push=pushes))[0]


def _outlook(controller: Controller, fixture: Fixture) -> Iterator[str]:
    if fixture.clue or fixture.riddle:
        yield from filter(None, (fixture.clue, fixture.riddle))
        return
    if fixture.effects:
        yield f"It {power_text(controller.content, fixture)}."
    if does := foreseen(controller.content, fixture.else_effects):
        yield sentence("option.fails", does=does)


def _ask(menu: Menu, fixture: Fixture, work: Work) -> None:
    def accept(text: str) -> str:
        if not as_answer(text):
            return "Type a word, or go back."
        menu.close_menus()
        menu.controller.log.mark_read()
        menu.controller.confirm_and_send(Work(work.direction, work.action, text, work.push))
        return ""

    menu.shell.open(Prompt(menu.shell, "Your answer", accept, LONGEST_ANSWER, fixture.riddle))
