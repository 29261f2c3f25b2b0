"""The menu of a lever, a shrine or the like."""

from dataclasses import replace

from game.packs.definitions import Terrain
from game.play.commands import Work
from game.text.cards.powers import power_text
from game.text.templates import capitalised
from game.ui.pages.menu import Menu
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, gold
from game.world.grid.geometry import Direction


class FixtureMenu(Menu):
    """No hotkeys, since a letter or a digit might be a step that is still being held down."""

    def __init__(self, controller: Controller, direction: Direction, terrain: Terrain) -> None:
        super().__init__(controller)
        self._direction, self._terrain = direction, terrain
        self.title = capitalised(terrain.name)

    def choices(self) -> list[Choice]:
        terrain, fixture = self._terrain, self._terrain.use
        assert fixture is not None
        about = [plain(terrain.description, theme.STORY)] if terrain.description else []
        if fixture.effects:
            about.append(plain(f"It {power_text(self.controller.content, fixture)}."))
        work = self.command_row(plain(fixture.label), Work(self._direction))
        note = gold(fixture.price * self.controller.view.depth) if fixture.price else []
        rows = [replace(work, note=note, detail=about)]
        rows.insert(0 if fixture.price else 1, Choice(plain("Leave it"), self.close, detail=about))
        return rows
