"""Choosing what comes with a new Hit Die (HERO-3)."""

from dataclasses import replace

from game.packs.definitions import Spell
from game.play.commands import Command, Improve, Learn
from game.rules.rolls import Attribute
from game.ui.pages.menu import Menu
from game.ui.panels.cards import spell_lines
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, lettered

_GAINS = {
    Attribute.STR: "Better in melee, and one more slot.",
    Attribute.DEX: "Better at shooting, throwing and dodging.",
    Attribute.WIL: "Better at talk and spells, and one more hireling.",
}


class ImproveMenu(Menu):
    title = "A new Hit Die, and one of these"

    def choices(self) -> list[Choice]:
        haven = self.controller.view.haven
        spells = [self.controller.content.spells[name] for name in (haven.spells if haven else ())]
        return lettered([*map(self._raise, Attribute), *map(self._learn, spells)])

    def _raise(self, attribute: Attribute) -> Choice:
        hero = self.controller.view.hero
        score = hero.scores[attribute] + hero.drained.get(attribute, 0)
        row = self._row(f"{attribute.name} {score} → {score + 1}", Improve(attribute))
        return replace(row, key=attribute.value[0], detail=[plain(_GAINS[attribute])])

    def _learn(self, spell: Spell) -> Choice:
        row = self._row(f"Learn {spell.name}", Learn(spell.id))
        return replace(row, detail=spell_lines(self.controller.content, spell))

    def _row(self, label: str, command: Command) -> Choice:
        def improve() -> None:
            self.controller.log.mark_read()
            self.controller.send(command)
            if not self.controller.view.hero.can_improve:
                self.close()

        return Choice(plain(label), improve, why_not=self.controller.why_not(command))
