"""Knowledge for sale: gossip, maps, research and scrolls."""

from collections.abc import Sequence
from dataclasses import replace

from game.play.commands import Command, Gossip, Inscribe, Map, Research
from game.rules.magic import SCROLL_PRICE
from game.ui.pages.menu import Menu
from game.ui.panels.cards import spell_lines
from game.ui.toolkit.spans import Spans, plain
from game.ui.widgets.chooser import Choice, gold, heading

_GOSSIP = [plain("A round at the inn names its worst monster, and marks its best treasure.")]
_MAP = [plain("Every wall, door and stair of it, but not who lives there.")]


class ScribeMenu(Menu):
    title = "Maps, gossip and spells"

    def choices(self) -> list[Choice]:
        view, content = self.controller.view, self.controller.content
        if (haven := view.haven) is None:
            return []

        def spell_row(name: str, command: Command, price: int) -> Choice:
            spell = content.spells[name]
            return self._row(spell.name, command, price, spell_lines(content, spell))

        return self.with_stable_letters(
            [
                *(
                    self._row(f"Gossip of floor {n}", Gossip(n), gp, _GOSSIP)
                    for n, gp in haven.gossip.items()
                ),
                *(self._row(f"Map of floor {n}", Map(n), gp, _MAP) for n, gp in haven.maps.items()),
                *([heading("Write a scroll", "a day")] if view.hero.spells else []),
                *(spell_row(name, Inscribe(name), SCROLL_PRICE) for name in view.hero.spells),
                *([heading("Research a spell", "a day")] if haven.research else []),
                *(spell_row(name, Research(name), gp) for name, gp in haven.research.items()),
            ]
        )

    def _row(self, label: str, command: Command, price: int, about: Sequence[Spans]) -> Choice:
        return replace(
            self.command_row(plain(label), command, stay=True), note=gold(price), detail=about
        )
