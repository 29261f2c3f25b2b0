"""Choosing the spell on a starting scroll (HERO-1)."""

from dataclasses import replace

from game.play.commands import Scroll
from game.ui.pages.menu import Menu
from game.ui.panels.cards import spell_lines
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice


class ScrollMenu(Menu):
    title = "What is on your scroll?"

    def choices(self) -> list[Choice]:
        content = self.controller.content
        return self.with_stable_letters(
            replace(
                self.command_row(plain(spell.name), Scroll(spell.id)),
                detail=spell_lines(content, spell),
            )
            for spell in content.spells.values()
        )
