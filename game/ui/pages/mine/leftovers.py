"""What exploring has left on a floor, with a key to walk to each."""

from functools import partial
from typing import Protocol

from game.play.advice.landmarks import Leftover, leftovers
from game.text.sights import whereabouts
from game.text.templates import capitalised, say
from game.ui.keymap import STEPS
from game.ui.pages.menu import Menu
from game.ui.panels.cards import card_at
from game.ui.panels.sidebar.party import item_label, item_note
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, lettered
from game.world.grid.geometry import Pos

_MOST = 12
_STAIRS = {"way-on": "descend", "sanctuary": "descend", "way-out": "ascend"}
_LETTERS = "acdefimqrstvwxz"
"""None is a step, or a key that is often pressed straight after exploring."""


class MapPage(Protocol):
    def key(self, key: str) -> None: ...
    def act(self, action: str) -> None: ...
    def go_to(self, goal: Pos) -> None: ...


class LeftoversMenu(Menu):
    """It opens by itself, so any key that is not its own goes to the map."""

    title = "Explored. What is left"

    def __init__(self, controller: Controller, page: MapPage) -> None:
        super().__init__(controller)
        self._page = page

    def choices(self) -> list[Choice]:
        view, keymap = self.controller.view, self.shell.keymap
        left = leftovers(self.controller.content, view, view.chart) if view.chart else []
        letters = "".join(key for key in _LETTERS if keymap.action(key) not in STEPS)
        return lettered(map(self._row, left[:_MOST]), letters)

    def _row(self, left: Leftover) -> Choice:
        view, content = self.controller.view, self.controller.content
        if left.find:
            item = left.find.item
            label = [*item_label(content, None, item), (" ", theme.TEXT)]
            label += item_note(content, item) if item.value else []
        elif left.why == view.goal:
            species = content.monsters[view.quarry]
            label = [(f"{species.glyph} ", theme.Ink(species.color)), (species.name, theme.TEXT)]
        elif left.why == "unexplored":
            label = plain("  unexplored ground")
        else:
            assert view.chart is not None
            terrain = content.terrains[view.chart.terrain_at(left.pos)]
            label = [(f"{terrain.glyph} ", theme.Ink(terrain.color)), (terrain.name, theme.TEXT)]
        place = plain(f"{capitalised(whereabouts(view, left.pos))}.", theme.FAINT)
        card = card_at(content, view, left.pos)
        about = card[1:2] if left.find else card[:1]  # A thing's first line is its label again.
        about = [] if left.pos == view.hero.pos else about
        return Choice(
            label,
            partial(self._go, left),
            note=plain(say(f"left.{left.why}"), theme.FAINT),
            detail=[place, *about],
        )

    def _go(self, left: Leftover) -> None:
        """A hero who is on the stairs already takes them."""
        self.close()
        if left.pos == self.controller.view.hero.pos and left.why in _STAIRS:
            self._page.act(_STAIRS[left.why])
        else:
            self._page.go_to(left.pos)

    def other_key(self, key: str) -> None:
        self.close()
        if key != "escape":
            self._page.key(key)
