"""Commands by name: the menu on Enter, and the palette that searches them all."""

from collections.abc import Callable, Iterable
from functools import partial

from game.ui.keymap import name_of
from game.ui.pages.menu import Menu
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.keys import label
from game.ui.toolkit.layout import layout
from game.ui.toolkit.search_box import SearchBox
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice


class CommandMenu(Menu):
    """``act`` carries out the action with a given id."""

    title = "What will you do?"

    def __init__(
        self, controller: Controller, actions: Iterable[str], act: Callable[[str], object]
    ) -> None:
        super().__init__(controller)
        self._actions, self._act = list(actions), act

    def choices(self) -> list[Choice]:
        return list(map(self._row, self._actions))

    def _row(self, action: str) -> Choice:
        key = plain(label(self.shell.keymap.key(action)), theme.KEY)
        note = [] if self.shell.preferences.plain else key
        return Choice(plain(name_of(action)), partial(self._do, action), note=note)

    def _do(self, action: str) -> None:
        self.close()
        self._act(action)

    def other_key(self, key: str) -> None:
        if (action := self.shell.keymap.action(key)) in self._actions:
            self._do(action)
        else:
            super().other_key(key)


class CommandPalette(CommandMenu):
    title = "All commands"
    takes_text = True

    def __init__(
        self, controller: Controller, actions: Iterable[str], act: Callable[[str], object]
    ) -> None:
        super().__init__(controller, actions, act)
        self._search = SearchBox()

    def choices(self) -> list[Choice]:
        found = [action for action in self._actions if self._search.finds(name_of(action), action)]
        typed = self._search.text.casefold()
        found.sort(
            key=lambda a: not (a.startswith(typed) or name_of(a).casefold().startswith(typed))
        )
        return list(map(self._row, found))

    def other_key(self, key: str) -> None:
        if self._search.take(key):
            self.cursor = 0
        elif key == "escape":
            self.close()

    def search_for(self, text: str) -> None:
        self._search = SearchBox(text)

    def paste(self, text: str) -> None:
        self._search.paste(text)

    def paint(self, frame: Frame) -> None:
        self.box = layout(frame.area).menus.centred(52, 24)
        inside, choices = frame.box(self.box, self.title), self.choices()
        frame.write(inside.x + 2, inside.y, self._search.spans(), bg=theme.SLATE)
        choices = choices or [Choice(plain("No command is called that.", theme.FAINT))]
        self.paint_list(frame, self.box, inside.below(1), choices, 0)

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "do it"), ("escape", "back")]
