"""Opening and closing runs.

What only a run needs is imported when one is opened, so that the title starts without numpy and
tcod. A test holds that.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.packs.problems import PackError
from game.storage import seen_seeds
from game.storage.files import Damaged, StorageError, TooNew, WouldLoseMoves, home
from game.storage.records.history import History
from game.storage.records.summary import StoredRun
from game.storage.saves import owed_replays
from game.text.templates import capitalised
from game.ui import hosting
from game.ui.loaded_packs import LoadedPacks
from game.ui.pages.front.seed_spoiler_warning import before_seeing
from game.ui.pages.front.title import TitlePage
from game.ui.preferences import Preferences
from game.ui.shell import Shell
from game.ui.toolkit.spans import plain
from game.ui.widgets.dialogs import Confirm, Reader

if TYPE_CHECKING:
    from game.packs.content import Content
    from game.storage.replays.replay import Replay
    from game.storage.saves.session import Session
    from game.storage.server_board import ServerBoard
    from game.tools.practice import Practice
    from game.ui.playing.controller import Controller


_CANNOT_START = "The run cannot be started"
_SANDBOX = "A sandbox, which is not saved. <conjure> calls things up, and <reload> reloads packs."
_PRACTICE = "Practice, which is not saved or ranked. <restart> goes back to the split."


class GameShell(Shell):
    def __init__(
        self,
        loaded_packs: LoadedPacks,
        mode: str,
        saved: Session | WouldLoseMoves | None = None,
        *,
        sandbox: bool = False,
        rival: Replay | None = None,
        preferences: Preferences | None = None,
        history: History | None = None,
        board: ServerBoard | None = None,
    ) -> None:
        super().__init__(
            loaded_packs,
            preferences or Preferences(),
            history or History(),
            mode,
            sandbox=sandbox,
            board=board,
        )
        self.controller: Controller | None = None
        self._untold_notices: list[str] = []
        self._unopenable: set[Path] = set()
        self._shown_on_board: object = None
        if saved is None or isinstance(saved, WouldLoseMoves):
            self.show_title()
        else:
            self._open(saved, rival)
        if isinstance(saved, WouldLoseMoves):
            self._ask_about(saved, rival)
        if loaded_packs.problems:
            self.tell("Some of your packs were left out", loaded_packs.problems)
        if self.preferences.problems:
            self.tell("Playing without some of your settings", self.preferences.problems)
        if lost := self.preferences.lost_keys():
            self.tell("Actions with no key", lost)

    def show_title(self) -> None:
        notices = self.close_run()
        self.history.refresh()
        owed_replays.write(self.history, owed_replays.AT_A_GLANCE)
        unfinished = [] if self.sandbox else self.history.unfinished()
        latest = next((run for run in unfinished if run.folder not in self._unopenable), None)
        self.pages = [TitlePage(self, latest)]
        if notices:
            self.tell("Saving", notices)

    def show_run(self, *, just_opened: bool = False) -> None:
        from game.ui.pages.page_for_run import page_for

        if self.controller is None:
            self.show_title()
        else:
            self.pages = [page_for(self.controller, just_opened=just_opened)]

    def start_run(self, seed: str, *, quick: bool = False, rival: Replay | None = None) -> None:
        from game.ui import rematch_content

        try:
            content = rematch_content.to_race(rival, self.content) if rival else self.content
        except (PackError, ValueError) as error:
            self.tell(_CANNOT_START, str(error).splitlines())
        else:
            self._begin(seed, rival.header.mode if rival else self.mode, content, quick, rival)

    def start_fresh_run(self) -> None:
        from game.play.fresh_seeds import fresh_seed

        self.history.refresh()
        try:
            seed = fresh_seed(self.content, self.mode, self.history.latest_seeds(self.mode))
        except PackError as error:
            self.tell(_CANNOT_START, str(error).splitlines())
        else:
            self.start_run(seed)

    def restart(self, *, choosing: bool = False) -> None:
        from game.tools.practice import Practice
        from game.ui import rematch_content

        controller = self.controller
        if controller and isinstance(controller.session, Practice):
            self.practise(controller.session.source, controller.session.split)
        elif controller:
            header, view, content = controller.session.header, controller.view, controller.content
            if header:
                content = rematch_content.to_restart(header, content, self.content)
            controller.session.discard_if_unplayed()
            quick = bool(header and header.quick) and not choosing
            self._begin(view.seed, view.mode, content, quick, controller.race.rival)
            if choosing:
                self.top.key("enter")
            if self.controller:
                self.controller.old_charts = controller.old_charts | controller.charts
            if self.controller and view.tally.deepest and not choosing:
                self._set_out_as_before(self.controller, controller.session)

    def _set_out_as_before(self, controller: Controller, earlier: Session) -> None:
        if news := controller.session.repeat_the_start_of(earlier):
            controller.follow_news(news)

    def practise(self, source: Replay, split: str) -> None:
        from game.tools.practice import Practice

        try:
            session = Practice(source, split)
        except StorageError as error:
            self.tell("Practice", [capitalised(f"{error}.")])
        else:
            self.open_practice(session)

    def open_practice(self, session: Practice) -> None:
        def begin() -> None:
            self.show_title()
            self._open(session, session.source)

        session.stop_the_clock()
        before_seeing(self, session.header.seed, begin)

    def _begin(
        self, seed: str, mode: str, content: Content, quick: bool, rival: Replay | None
    ) -> None:
        from game.play.live_run import LiveRun
        from game.storage.saves.saved_run import SavedRun
        from game.storage.saves.session import Session

        self.show_title()
        try:
            if self.in_browser:
                hosting.require_room()
            if self.sandbox:
                self._open(Session(LiveRun(seed, mode=mode, quick=True, content=content)))
            else:
                saved = SavedRun.start(
                    seed,
                    content,
                    mode=mode,
                    quick=quick,
                    practised=bool(rival),
                    history=self.history,
                )
                self._open(saved, rival)
        except (PackError, StorageError, ValueError) as error:
            self.tell(_CANNOT_START, str(error).splitlines())

    def continue_run(self, run: StoredRun, *, give_up: bool = False) -> None:
        from game.play.commands import Abandon

        self._resume(run.folder)
        if give_up and self.controller and not self.controller.view.ending:
            self.controller.send(Abandon())
            self.show_run()

    def _resume(
        self, folder: Path, rival: Replay | None = None, *, accept_loss: bool = False
    ) -> None:
        from game.storage.saves.saved_run import SavedRun

        self.show_title()
        try:
            self._open(SavedRun.resume(folder, accept_loss=accept_loss), rival)
        except WouldLoseMoves as loss:
            self._ask_about(loss, rival)
        except StorageError as error:
            if isinstance(error, Damaged | TooNew):
                self._unopenable.add(folder)  # The title then offers the next.
                self.show_title()
            self.tell("The run cannot be opened", str(error).splitlines())

    def _ask_about(self, loss: WouldLoseMoves, rival: Replay | None) -> None:
        question = f"{loss} Go on without them? If not, the save is left as it is."
        go_on = partial(self._resume, loss.folder, rival, accept_loss=True)
        self.open(Confirm(self, question, go_on, careful=True))

    @property
    def ticking(self) -> bool:
        return bool(
            self.controller and self.controller.race.pace and not self.controller.view.ending
        )

    def save_if_due(self) -> None:
        if self.controller:
            self.controller.session.save_if_due()
            self._show_on_board(self.controller.session)

    def _show_on_board(self, session: Session) -> None:
        if self.board and session.published and session.published is not self._shown_on_board:
            self._shown_on_board = session.published
            try:
                self.board.show(session.published, home())
            except StorageError as error:
                self.tell("This run is not on the board", [capitalised(f"{error}.")])

    def quit(self) -> None:
        self._untold_notices = self.close_run()
        self.done = True

    def close_run(self) -> list[str]:
        """Returns what the player has not yet been told about the save."""
        if self.controller:
            self.controller.session.close()
            self._show_on_board(self.controller.session)
            self.controller.acquaintance.write_down()
            self._untold_notices += self.controller.new_notices()
            self.controller = None
        unsaid, self._untold_notices = self._untold_notices, []
        return unsaid

    def _open(self, saved: Session, rival: Replay | None = None) -> None:
        from game.ui.playing.controller import Controller

        saved.stop_the_clock()  # Earlier runs may have to be verified, and that is not play.
        self.controller = Controller(self, saved, rival)
        if not saved.run.ending:
            saved.start_the_clock()
        if self.controller.mode.id in self.loaded_packs.modes:
            self.mode = self.controller.mode.id
        if self.sandbox or self.controller.practising:
            seen_seeds.add(self.controller.view.seed)
        if self.sandbox:
            self.controller.say_with_keys(_SANDBOX)
        elif self.controller.practising:
            self.controller.say_with_keys(_PRACTICE)
        self.controller.update_tips()
        self.show_run(just_opened=True)
        if notices := self.controller.new_notices():
            self.tell("About this save", notices)

    def tell(self, title: str, texts: list[str]) -> None:
        texts = list(map(hosting.for_a_visitor, texts)) if self.in_browser else texts
        self.open(Reader(self, title, [plain(text) for text in texts]))
