"""The hero's spells, and the ways to cast one."""

from collections.abc import Callable
from dataclasses import replace

from game.packs.definitions import Spell
from game.play.commands import Cast, Command, Prepare, Ritual
from game.ui import theme
from game.ui.pages.aim import aim_power
from game.ui.pages.menu import Choice, Menu, lettered, odds_note
from game.ui.panels.cards import spell_lines
from game.ui.seat import Seat
from game.ui.spans import Span, plain
from game.world.geometry import Pos


class SpellMenu(Menu):
    empty = "You know no spells. One can come with each Hit Die."
    pushable = True

    def choices(self) -> list[Choice]:
        hero = self.seat.view.hero
        self.title = f"Cast, with X = {hero.spell_x}"
        return lettered(self._row(self.seat.content.spells[name]) for name in hero.spells)

    def _row(self, spell: Spell) -> Choice:
        seat = self.seat

        def choose() -> None:
            self.close()
            if seat.view.fight or spell.id == seat.view.hero.readied:
                cast_now(seat, spell)
            else:
                seat.shell.open(WayToCastMenu(seat, spell))

        return Choice(
            plain(spell.name),
            choose,
            note=_odds(seat, spell),
            detail=spell_lines(seat.content, spell),
        )


class WayToCastMenu(Menu):
    pushable = True

    def __init__(self, seat: Seat, spell: Spell) -> None:
        super().__init__(seat)
        self._spell, self.title = spell, spell.name

    def choices(self) -> list[Choice]:
        seat, spell = self.seat, self._spell

        def aim(make: Callable[[Pos], Command]) -> Callable[[], None]:
            def action() -> None:
                self.close()
                aim_power(seat, spell.name, spell, make)

            return action

        sure = plain("100%", theme.GOOD)
        hold = self.order(plain("Take ten minutes, and hold it"), Prepare(spell.id))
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
                aim(lambda at: Cast(spell.id, *at, seat.pushes)),
                "c",
                _odds(seat, spell),
                [plain("A WIL roll: 1 Stress if it works, and a Blunder on a natural 1.")],
            ),
        ]


def cast_now(seat: Seat, spell: Spell) -> None:
    aim_power(seat, spell.name, spell, lambda at: Cast(spell.id, *at, seat.pushes))


def _odds(seat: Seat, spell: Spell) -> list[Span]:
    if spell.id == seat.view.hero.readied:
        return plain("held ready", theme.GOOD)
    return odds_note(seat, lambda pushes: seat.run.preview(Cast(spell.id, push=pushes))[0])
