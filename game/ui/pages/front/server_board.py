"""The server's board, for a visitor: one seed's standings, and what to do with a run on it."""

from functools import partial

from game.play.seeds import LONGEST_SEED, checked_seed, daily_seed
from game.storage import seen_seeds
from game.storage.files import StorageError, home
from game.storage.replays import replay
from game.storage.server_board import Placing, ServerBoard
from game.text.templates import capitalised
from game.ui.pages.front.seed_spoiler_warning import before_seeing
from game.ui.pages.front.watch import WatchPage
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, Chooser, heading
from game.ui.widgets.dialogs import Confirm, Prompt
from game.versions import EDITION

_ABOUT = (
    "Watching or racing a run marks its seed as practised. "
    "To be shown here, take a name in Settings."
)
_OTHER_SEEDS = 10


def open_run(shell: Shell, board: ServerBoard, file: str, *, race: bool) -> None:
    try:
        if (path := board.run(file)) is None:
            raise StorageError("that run is no longer on the board")
        found = replay.read(path)
        if race and found.header.edition != EDITION:
            raise StorageError("that run was played under other rules, and can only be watched")
    except StorageError as error:
        shell.tell("The board", [capitalised(f"{error}.")])
        return

    def begin() -> None:
        seen_seeds.add(found.header.seed)
        shell.show_title()
        if race:
            shell.start_run(found.header.seed, quick=found.header.quick, rival=found)
        else:
            shell.open(WatchPage(shell, found))

    before_seeing(shell, found.header.seed, begin)


class ServerBoardPage(Chooser):
    def __init__(self, shell: Shell, board: ServerBoard) -> None:
        super().__init__(shell)
        self._board, self._seed = board, daily_seed()
        self._tables = board.standings()
        self._places: list[Placing] = []
        """In the order of the first rows."""

    def choices(self) -> list[Choice]:
        self.title = f"The board: {self._seed}"
        tables = [table for table in self._tables if table.seed == self._seed]
        self._places = [place for table in tables for place in table.places]
        rows = [x for t in tables for x in (heading(t.title), *map(self._row, t.places))]
        others = dict.fromkeys((daily_seed(), *(table.seed for table in self._tables)))
        seeds = [seed for seed in others if seed != self._seed][:_OTHER_SEEDS]
        ask = Prompt(self.shell, "Seed", self._accept, LONGEST_SEED)
        return [
            *(rows or [heading("Nobody has finished this seed")]),
            heading("Other seeds"),
            *(Choice(plain(seed), partial(self._show, seed)) for seed in seeds),
            Choice(
                plain("Type a seed"), partial(self.shell.open, ask), "s", detail=[plain(_ABOUT)]
            ),
        ]

    def _accept(self, text: str) -> str:
        try:
            self._show(checked_seed(text))
        except ValueError as error:
            return capitalised(f"{error}.")
        return ""

    def _show(self, seed: str) -> None:
        self._seed, self._tables, self.cursor = seed, self._board.standings(), 0

    def _row(self, place: Placing) -> Choice:
        mine = self._board.is_by(place.file, home())
        return Choice(
            plain(f"{place.rank}. {place.runner}", theme.GOOD if mine else theme.TEXT),
            partial(open_run, self.shell, self._board, place.file, race=False),
            note=[(f"{place.notes} ", theme.FAINT), (place.result, theme.BRIGHT)],
            detail=[plain(_ABOUT)],
        )

    @property
    def _place(self) -> Placing | None:
        return self._places[self.cursor] if 0 <= self.cursor < len(self._places) else None

    def other_key(self, key: str) -> None:
        place = self._place
        if place and key == "g":
            open_run(self.shell, self._board, place.file, race=True)
        elif place and key == "w" and self._board.is_by(place.file, home()):
            question = "Take this run off the board for good? You keep its replay."
            self.shell.open(Confirm(self.shell, question, partial(self._withdraw, place)))
        else:
            super().other_key(key)

    def _withdraw(self, place: Placing) -> None:
        self._board.withdraw(place.file, home())
        self._show(self._seed)

    def paint(self, frame: Frame) -> None:
        choices = self.choices()
        box = Rect(0, 0, frame.area.width, frame.area.height - 1).centred(72, 36)
        self.paint_list(frame, box, frame.box(box, self.title), choices, 72 // box.width + 1)

    def hints(self) -> list[Hint]:
        if (place := self._place) is None:
            return [("enter", "choose"), ("escape", "back")]
        mine = [("w", "withdraw")] * self._board.is_by(place.file, home())
        return [("enter", "watch"), ("g", "race"), *mine, ("escape", "back")]
