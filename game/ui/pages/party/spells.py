"""The hero's spells, and the ways to cast one."""

from collections.abc import Callable
from dataclasses import replace

from game.packs.definitions import Spell
from game.play.commands import Cast, Command, Prepare, Ritual
from game.ui.pages.cursor.aim import aim_power
from game.ui.pages.menu import Menu, odds_note
from game.ui.panels.cards import spell_lines
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, plain
from game.ui.widgets.chooser import Choice, lettered
from game.world.grid.geometry import Pos


class SpellMenu(Menu):
    empty = "You know no spells. One can come with each Hit Die."
    pushable = True

    def choices(self) -> list[Choice]:
        hero = self.controller.view.hero
        self.title = f"Cast, with X = {hero.spell_x}"
        return lettered(self._row(self.controller.content.spells[name]) for name in hero.spells)

    def _row(self, spell: Spell) -> Choice:
        controller = self.controller

        def choose() -> None:
            self.close()
            if controller.view.fight or spell.id == controller.view.hero.readied:
                cast_now(controller, spell)
            else:
                controller.shell.open(WayToCastMenu(controller, spell))

        return Choice(
            plain(spell.name),
            choose,
            note=_odds(controller, spell),
            detail=spell_lines(controller.content, spell),
        )


class WayToCastMenu(Menu):
    pushable = True

    def __init__(self, controller: Controller, spell: Spell) -> None:
        super().__init__(controller)
        self._spell, self.title = spell, spell.name

    def choices(self) -> list[Choice]:
        controller, spell = self.controller, self._spell

        def aim(make: Callable[[Pos], Command]) -> Callable[[], None]:
            def action() -> None:
                self.close()
                aim_power(controller, spell.name, spell, make)

            return action

        sure = plain("100%", theme.GOOD)
        hold = self.command_row(plain("Take ten minutes, and hold it"), Prepare(spell.id))
        return [
            Choice(
                plain("Take ten minutes over it"),
                aim(lambda at: Ritual(spell.id, *at)),
                "t",
                sure,
                [plain("1 Stress, and no roll.")],
            ),
            replace(
                hold,
                key="h",
                note=sure,
                detail=[plain("1 Stress now. Later it takes one action, and cannot fail.")],
            ),
            Choice(
                plain("Cast it now"),
                aim(lambda at: Cast(spell.id, *at, controller.pushes)),
                "c",
                _odds(controller, spell),
                [plain("A WIL roll: 1 Stress if it works, and a Blunder on a natural 1.")],
            ),
        ]


def cast_now(controller: Controller, spell: Spell) -> None:
    aim_power(controller, spell.name, spell, lambda at: Cast(spell.id, *at, controller.pushes))


def _odds(controller: Controller, spell: Spell) -> list[Span]:
    if spell.id == controller.view.hero.readied:
        return plain("held ready", theme.GOOD)
    return odds_note(
        controller, lambda pushes: controller.run.preview(Cast(spell.id, push=pushes))[0]
    )
