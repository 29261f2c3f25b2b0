"""The daily seeds of the last weeks, with how the player did on each."""

from collections import defaultdict
from datetime import date, timedelta
from functools import partial

from game.play.seeds import daily_seed, today
from game.storage.records.run_labels import marks
from game.storage.records.summary import Listing
from game.ui.pages.front.records import RankedTable, figures
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice

_DAYS = 30


class DailiesPage(RankedTable):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = f"Dailies: {shell.loaded_packs.modes[shell.mode].name}"

    def look(self) -> None:
        history = self.shell.history
        self._runs: defaultdict[str, list[Listing]] = defaultdict(list)
        for run in history.attempts():
            if run.header.mode == self.shell.mode and history.is_mine(run):
                self._runs[run.header.seed].append(run)

    def choices(self) -> list[Choice]:
        return [self._row(today() - timedelta(days)) for days in range(_DAYS)]

    def _row(self, day: date) -> Choice:
        seed = daily_seed(day)
        runs = self._runs[seed]
        best = min(runs, key=_merit, default=None)
        ended = best if best and best.ending else None
        state = (best.ending or "unfinished") if best else "not played"
        ink = theme.GOOD if state == "won" else theme.FAINT
        about = f"Your best of {len(runs)}: {', '.join(marks(best))}." if best else ""
        return Choice(
            [(f"{day:%a %Y-%m-%d}  ", theme.TEXT), (state, ink)],
            partial(self.shell.start_run, seed),
            note=figures(ended, ended, ended, ended) if ended else (),
            detail=[plain(f"The seed is {seed}. {about}")],
        )

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "play"), ("escape", "back")]


def _merit(run: Listing) -> tuple[bool, bool, bool, int]:
    won = run.ending == "won"
    return run.unverified, not won, run.assisted, run.played_ms if won else -(run.score or 0)
