"""The installed packs that are whole adventures, each with a key to start it."""

from functools import partial

from game.packs.reading.pack import Pack
from game.packs.reading.spelling import as_meant
from game.storage import installed_packs
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, Chooser, lettered
from game.ui.widgets.dialogs import Reader

_ROOM_TO_EXPLAIN = 6


class AdventuresPage(Chooser):
    title = "Adventures"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        paths = dict.fromkeys([*installed_packs.installed().values(), *shell.loaded_packs.given])
        self._packs = [pack for pack in map(Pack, paths) if pack.adventure]

    def choices(self) -> list[Choice]:
        return lettered(
            Choice(
                plain(pack.name),
                partial(self._start, pack),
                detail=[
                    plain(_blurb(pack), theme.STORY),
                    plain(pack.credits, theme.FAINT),
                ],
            )
            for pack in self._packs
        )

    def _start(self, pack: Pack) -> None:
        """Its mode then stays on the title screen, for a seed of the player's choosing."""
        if problems := self.shell.loaded_packs.add(pack.path):
            self.shell.open(Reader(self.shell, "It cannot be played", list(map(plain, problems))))
        else:
            self.shell.mode = as_meant(pack.adventure, [pack.id], self.shell.loaded_packs.modes)
            self.shell.start_fresh_run()

    def paint(self, frame: Frame) -> None:
        choices = self.choices()
        height = min(20, len(choices) + _ROOM_TO_EXPLAIN + 3)
        inside = frame.box(frame.area.centred(76, height), self.title)
        rows = inside._replace(height=inside.height - _ROOM_TO_EXPLAIN - 1)
        self.paint_rows(frame, rows, choices, theme.SLATE)
        about = self.explanation(self.selected(choices), inside.width)
        frame.lines(inside.below(rows.height + 1), about, theme.SLATE)

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "play"), ("escape", "back")]


def _blurb(pack: Pack) -> str:
    mode = pack.entries.get(("mode", pack.adventure))
    return pack.header.description or str(mode.keys.get("description", "") if mode else "")
