"""Switching packs on and off."""

from functools import partial

from game.packs.problems import printable
from game.packs.reading.pack import Pack
from game.storage import installed_packs, settings
from game.storage.files import StorageError
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import plain, wrapped
from game.ui.widgets.chooser import Choice, Chooser, lettered

_IN_A_BROWSER = "These come with the game. New runs use those that are on."


class PacksPage(Chooser):
    title = "Packs"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._look()

    def _look(self) -> None:
        self._packs = {name: Pack(path) for name, path in installed_packs.installed().items()}
        self.shell.loaded_packs.reload()
        try:
            self._on = settings.load().packs
        except StorageError:
            self._on = ()

    def choices(self) -> list[Choice]:
        return lettered(map(self._row, self._packs), "123456789")

    def _row(self, name: str) -> Choice:
        pack, on = self._packs[name], name in self._on
        needed = not on and pack.id in self.shell.content.packs
        state = "on" if on else "off"
        if needed:
            state = "on, for now"
        return Choice(
            plain(printable(pack.name)),
            partial(self._switch, name),
            note=plain(state, theme.FAINT if state == "off" else theme.GOOD),
            detail=[
                plain(pack.header.description, theme.STORY),
                *([plain(pack.credits)] if pack.credits else []),
                plain("" if self.shell.in_browser else printable(str(pack.path)), theme.FAINT),
            ],
        )

    def _switch(self, name: str) -> None:
        try:
            installed_packs.switch(name)
        except StorageError as error:
            self.shell.tell("That cannot be saved", [str(error)])
        self._look()
        self._show_problems()

    def _show_problems(self) -> None:
        if problems := self.shell.loaded_packs.problems:
            self.shell.tell("These packs cannot be played", problems)

    def other_key(self, key: str) -> None:
        if key == "r":
            self._look()
            self._show_problems()
        else:
            super().other_key(key)

    def paint(self, frame: Frame) -> None:
        inside = frame.box(frame.area.centred(76, 20), self.title)
        folder = printable(str(installed_packs.folder()))
        where = f"Put packs, zipped or not, in {folder}. New runs use those that are on."
        intro = wrapped(plain(_IN_A_BROWSER if self.shell.in_browser else where), inside.width)
        if self.shell.loaded_packs.problems:
            intro.append(plain("Something is wrong with them. Press r to see what.", theme.BAD))
        frame.lines(inside, intro, theme.SLATE)
        rows, choices = inside.below(len(intro) + 1), self.choices()
        self.paint_rows(frame, rows._replace(height=rows.height - 6), choices, theme.SLATE)
        about = self.explanation(self.selected(choices), inside.width)
        frame.lines(rows.below(rows.height - 5), about, theme.SLATE)

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "on or off"), ("r", "look again"), ("escape", "back")]
