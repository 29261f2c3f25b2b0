"""Choosing the split of a run from which to practise."""

from functools import partial

from game.storage.records.splits import splits_of
from game.storage.replays.replay import Replay
from game.text.times import clock, split_name
from game.tools.practice import starting_points
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, Chooser, lettered


class PracticeMenu(Chooser):
    title = "Practise from"
    opaque = False

    def __init__(self, shell: Shell, source: Replay) -> None:
        super().__init__(shell)
        self._source, self._splits = source, splits_of(source.entries)
        self._points = starting_points(source)

    def choices(self) -> list[Choice]:
        return lettered(map(self._row, self._points)) or [
            Choice(plain("This run passed no split.", theme.FAINT))
        ]

    def _row(self, name: str) -> Choice:
        split = self._splits[name]
        return Choice(
            plain(split_name(name)),
            partial(self.shell.practise, self._source, name),
            note=plain(f"{clock(split.ms)}{split.rounds:7,} rounds", theme.FAINT),
            detail=[plain("Against its ghost. Nothing is saved or ranked.")],
        )

    def paint(self, frame: Frame) -> None:
        choices = self.choices()
        box = frame.area.centred(52, min(len(choices) + 4, frame.area.height - 2))
        self.paint_list(frame, box, frame.box(box, self.title), choices, 1)

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "practise"), ("escape", "back")]
