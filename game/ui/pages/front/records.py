"""The table of records, from which a run can be watched, raced or taken up again."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import product

from game.packs.problems import printable
from game.storage import seen_seeds
from game.storage.files import StorageError, replays_folder, write_safely
from game.storage.records import ranking
from game.storage.records.history import open_run
from game.storage.records.livesplit import file_name, lss
from game.storage.records.ranking import Course, League, Record
from game.storage.records.run_labels import BROKEN_OFF, UNVERIFIED, marked_time, marks
from game.storage.records.splits import landmarks
from game.storage.records.summary import Listing
from game.storage.replays.replay import Replay
from game.storage.saves import owed_replays
from game.text.templates import capitalised
from game.text.times import clock
from game.tools.ranking import referee
from game.ui.pages.front.practice import PracticeMenu
from game.ui.pages.front.seed_spoiler_warning import before_seeing
from game.ui.pages.front.watch import WatchPage
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import Span, Spans, plain
from game.ui.widgets.chooser import Choice, Chooser, heading
from game.versions import EDITION

_ORDERS = ("time", "haul", "score")


def watch(shell: Shell, run: Listing) -> None:
    """A save shows the player nothing that they have not seen."""

    def show(replay: Replay) -> None:
        if not run.is_save:
            seen_seeds.add(run.header.seed)
        shell.open(WatchPage(shell, replay))

    begin = partial(_with_replay, shell, partial(open_run, run), show)
    if run.is_save:
        begin()
    else:
        before_seeing(shell, run.header.seed, begin)


def practise(shell: Shell, run: Listing) -> None:
    read = partial(referee.with_content, run)
    _with_replay(shell, read, lambda replay: shell.open(PracticeMenu(shell, replay)))


def _race(shell: Shell, run: Listing) -> None:
    header = run.header

    def start(replay: Replay) -> None:
        begin = partial(shell.start_run, header.seed, quick=header.quick, rival=replay)
        before_seeing(shell, header.seed, begin)

    if header.edition == EDITION:
        _with_replay(shell, partial(referee.with_content, run), start)
    else:
        _tell(shell, f"That run was under edition {header.edition} of the rules, in another mine.")


def _with_replay(shell: Shell, read: Callable[[], Replay], then: Callable[[Replay], None]) -> None:
    try:
        then(read())
    except StorageError as error:
        _tell(shell, str(error))


def _tell(shell: Shell, text: str) -> None:
    shell.tell("Records", [text])


def figures(
    time: Listing | None, rounds: Listing | None, haul: Listing | None, score: Listing | None
) -> list[Span]:
    return [
        (f"{marked_time(time) if time else '- ':>11}", theme.BRIGHT),
        (f"{rounds.rounds if rounds else '-':>7}", theme.TEXT),
        (f"{haul.haul if haul else '-':>7}", theme.TEXT),
        (f"{score.score if score and score.score is not None else '-':>7}", theme.GOLD),
    ]


class RunTable(Chooser):
    columns = f"{'time ':>11}{'rounds':>7}{'haul':>7}{'score':>7}"

    def paint(self, frame: Frame) -> None:
        choices = self.choices() or [Choice(plain("Nothing yet.", theme.FAINT))]
        inside = frame.box(
            Rect(0, 0, frame.area.width, frame.area.height - 1).centred(96, 34), self.title
        )
        columns = self.columns[-inside.width :].rjust(inside.width)
        frame.write(inside.x, inside.y, plain(columns, theme.FAINT), bg=theme.SLATE)
        self.paint_rows(
            frame, inside.below(1)._replace(height=inside.height - 4), choices, theme.SLATE
        )
        about = self.explanation(self.selected(choices), inside.width)
        frame.lines(inside.below(inside.height - 2), about, theme.SLATE)


class RankedTable(RunTable):
    """While it is open it verifies the runs that are new, and they appear one by one."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.history.refresh(thorough=True)
        owed_replays.write(shell.history, owed_replays.AT_A_GLANCE)
        self._unchecked = shell.history.unchecked()
        self.finishes_before_next_key = shell.preferences.plain
        self.tick() if self.busy else self.look()

    def look(self) -> None:
        """Take in the history as it now is."""
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return bool(self._unchecked)

    def tick(self) -> None:
        referee.check(self.shell.history, self._unchecked.pop())
        self.look()

    def explanation(self, choice: Choice | None, width: int) -> list[Spans]:
        checking = [plain(f"Verifying {len(self._unchecked):,} more.", theme.ALERT)]
        return [*(checking if self.busy else []), *super().explanation(choice, width)]


class RecordsPage(RankedTable):
    """A row for each course and runner, under the league that it is ranked in."""

    columns = f"{'won':>7}{RunTable.columns}"
    _order = 0

    def look(self) -> None:
        self._table, self._refused = ranking.table(self.shell.history), self.shell.history.refused()

    def _rank(self, record: Record) -> tuple[str, bool, bool, int]:
        """What nobody has checked is below all that has been."""
        if _ORDERS[self._order] == "haul":
            best = record.richest
            merit = -best.haul if best else 0
        elif _ORDERS[self._order] == "score":
            best = record.best_score
            merit = -(best.score or 0) if best else 0
        else:
            best = record.fastest
            merit = best.played_ms if best else 0
        unverified = best.unverified if best else record.unverified
        return record.course.mode, unverified, not record.wins, merit

    def choices(self) -> list[Choice]:
        self.title = f"Records, by {_ORDERS[self._order]}"
        rows = []
        for league, quick in product(League, (False, True)):
            ranked = [r for r in self._table if (r.league, r.course.quick) == (league, quick)]
            if ranked:
                rows.append(heading(capitalised(league) + (", quick start" if quick else "")))
            courses: defaultdict[Course, list[Record]] = defaultdict(list)
            for record in sorted(ranked, key=self._rank):
                courses[record.course].append(record)
            rows += [self._row(record) for records in courses.values() for record in records]
        if self._refused:
            rows += [heading("Not ranked"), *map(self._refusal, self._refused)]
        return rows

    def _refusal(self, run: Listing) -> Choice:
        why = capitalised(f"{self.shell.history.fault(run)}.")
        label = plain(printable(run.replay.name), theme.FAINT)
        return Choice(label, partial(watch, self.shell, run), detail=[plain(printable(why))])

    def _row(self, record: Record) -> Choice:
        tries = plain(f"{f'{len(record.wins)}/{len(record.attempts)}':>7}", theme.FAINT)
        total = record.sum_of_best
        about = [f"Sum of best: {clock(total.ms)}, {total.rounds:,} rounds."] if total else []
        about += [BROKEN_OFF] if record.fastest and record.fastest.broken_off else []
        whose = [] if record.runner is None else plain(f"{record.whose}: ", theme.STORY)
        return Choice(
            [
                *whose,
                (f"{printable(record.course.mode)} ", theme.FAINT),
                (record.title, theme.TEXT),
                *(plain(f", {UNVERIFIED}", theme.FAINT) if record.unverified else []),
            ],
            partial(self.shell.open, AttemptsPage(self.shell, record)),
            note=[
                *tries,
                *figures(record.fastest, record.fewest_rounds, record.richest, record.best_score),
            ],
            detail=list(map(plain, about)),
        )

    def other_key(self, key: str) -> None:
        if key == "tab":
            self._order = (self._order + 1) % len(_ORDERS)
        else:
            super().other_key(key)

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "attempts"), ("tab", "sort"), ("escape", "back")]


class AttemptsPage(RunTable):
    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self._record, self.title = record, f"{record.title}, {record.league}, {record.whose}"
        best = record.fastest
        self._runs = sorted(record.attempts, key=lambda run: run is best)[::-1]

    def choices(self) -> list[Choice]:
        return list(map(self._row, self._runs))

    def _row(self, run: Listing) -> Choice:
        ended, started = run if run.ending else None, run.header.started[:16].replace("T", " ")
        notes = [run.ending or "unfinished", *(["best"] if run is self._record.fastest else [])]
        notes += [mark for mark in marks(run) if mark in ("resumed", "paused", UNVERIFIED)]
        return Choice(
            plain(printable(f"{started}  {', '.join(notes)}")),
            partial(watch, self.shell, run),
            note=figures(run, ended, ended, ended),
            detail=([plain(f"In {self.shell.where(run.replay)}", theme.FAINT)] if ended else []),
        )

    def other_key(self, key: str) -> None:
        self.selected(self.choices())
        run = self._runs[self.cursor]
        if key == "r":
            _race(self.shell, run)
        elif key == "p":
            practise(self.shell, run)
        elif key == "c" and run.is_save and not run.ending:
            self.shell.continue_run(run)
        elif key == "e":
            self._export()
        else:
            super().other_key(key)

    def _export(self) -> None:
        record, course = self._record, self._record.course
        if record.runner is None and record.league in (League.FIRST, League.PRACTISED):
            record = ranking.personal(self.shell.history, course)
        mode = self.shell.content.modes.get(course.mode)
        passed = list(dict.fromkeys(name for run in record.attempts for name in run.splits))
        path = replays_folder() / file_name(record)
        try:
            write_safely(path, lss(record, landmarks(mode.floors) if mode else passed))
            _tell(self.shell, f"The splits are in {self.shell.where(path)}")
        except StorageError as error:
            _tell(self.shell, str(error))

    def hints(self) -> list[Hint]:
        run = self._runs[min(self.cursor, len(self._runs) - 1)]
        resume = [("c", "continue")] if run.is_save and not run.ending else []
        return [
            ("enter", "watch"),
            ("r", "race"),
            ("p", "practise"),
            *resume,
            ("e", "export splits"),
            ("escape", "back"),
        ]
