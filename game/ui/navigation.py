"""Opening and closing runs, and choosing the page for where a run stands."""

from functools import partial
from pathlib import Path

from game.packs.content import Content
from game.packs.problems import PackError
from game.play.commands import Abandon
from game.play.live_run import LiveRun
from game.storage.files import Damaged, StorageError, TooNew
from game.storage.records.history import History
from game.storage.records.listing import Stored
from game.storage.replays.replay import Replay
from game.storage.saves.saved_run import SavedRun, WouldLoseMoves
from game.storage.saves.session import Session
from game.ui.library import Library
from game.ui.pages.creation import CreationPage
from game.ui.pages.dialogs import Confirm, Reader
from game.ui.pages.dungeon import DungeonPage
from game.ui.pages.ending import EndingPage
from game.ui.pages.haven import VillagePage
from game.ui.pages.road import RoadPage
from game.ui.pages.title import TitlePage
from game.ui.preferences import Preferences
from game.ui.seat import Seat
from game.ui.shell import Shell
from game.ui.spans import plain
from game.versions import EDITION

_SANDBOX = "A sandbox, which is not saved. <conjure> calls things up, and <reload> reloads packs."


class GameShell(Shell):
    def __init__(
        self,
        library: Library,
        mode: str,
        saved: Session | WouldLoseMoves | None = None,
        *,
        sandbox: bool = False,
        rival: Replay | None = None,
        preferences: Preferences | None = None,
        history: History | None = None,
    ) -> None:
        super().__init__(
            library, preferences or Preferences(), history or History(), mode, sandbox=sandbox
        )
        self.seat: Seat | None = None
        self._unsaid: list[str] = []
        self._unopenable: set[Path] = set()
        if isinstance(saved, Session):
            self._sit(saved, rival)
        else:
            self.show_title()
        if isinstance(saved, WouldLoseMoves):
            self._ask_about(saved, rival)
        if library.problems:
            self.tell("Playing without your packs", library.problems)
        if self.preferences.problems:
            self.tell("Playing without some of your settings", self.preferences.problems)

    def show_title(self) -> None:
        notices = self.close_run()
        self.history.refresh()
        unfinished = [] if self.sandbox else self.history.unfinished()
        latest = next((run for run in unfinished if run.folder not in self._unopenable), None)
        self.pages = [TitlePage(self, latest)]
        if notices:
            self.tell("Saving", notices)

    def show_run(self) -> None:
        if self.seat is None:
            self.show_title()
        elif self.seat.view.ending:
            self.pages = [EndingPage(self.seat)]
        elif self.seat.view.road:
            self.pages = [RoadPage(self.seat)]
        elif self.seat.view.chart:
            self.pages = [DungeonPage(self.seat)]
        else:
            self.pages = [VillagePage(self.seat)]

    def start_run(self, seed: str, *, quick: bool = False, rival: Replay | None = None) -> None:
        self._begin(seed, self.content, quick, rival)

    def restart(self) -> None:
        if seat := self.seat:
            header = seat.saved.header
            # An older edition's content would give a run that nobody else can play.
            content = self.content if header and header.edition != EDITION else seat.content
            self.mode = seat.view.mode
            seat.saved.discard_if_unplayed()
            self._begin(seat.view.seed, content, bool(header and header.quick), seat.race.rival)

    def _begin(self, seed: str, content: Content, quick: bool, rival: Replay | None) -> None:
        mode = self.mode
        self.show_title()
        try:
            if self.sandbox:
                self._sit(Session(LiveRun(seed, mode=mode, quick=True, content=content)))
            else:
                saved = SavedRun.start(
                    seed,
                    content,
                    mode=mode,
                    quick=quick,
                    practised=bool(rival),
                    history=self.history,
                )
                self._sit(saved, rival)
        except (PackError, StorageError, ValueError) as error:
            self.tell("The run cannot be started", str(error).splitlines())

    def continue_run(self, run: Stored, *, give_up: bool = False) -> None:
        self._resume(run.folder)
        if give_up and self.seat and not self.seat.view.ending:
            self.seat.send(Abandon())
            self.show_run()

    def _resume(
        self, folder: Path, rival: Replay | None = None, *, accept_loss: bool = False
    ) -> None:
        self.show_title()
        try:
            self._sit(SavedRun.resume(folder, accept_loss=accept_loss), rival)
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
        return bool(self.seat and self.seat.race.pace and not self.seat.view.ending)

    def save_if_due(self) -> None:
        if self.seat:
            self.seat.saved.save_if_due()

    def quit(self) -> None:
        self._unsaid = self.close_run()
        self.done = True

    def close_run(self) -> list[str]:
        """Returns what the player has not yet been told about the save."""
        if self.seat:
            self.seat.saved.close()
            self._unsaid += self.seat.new_notices()
            self.seat = None
        unsaid, self._unsaid = self._unsaid, []
        return unsaid

    def _sit(self, saved: Session, rival: Replay | None = None) -> None:
        self.seat = Seat(self, saved, rival)
        if self.seat.mode.id in self.content.modes:
            self.mode = self.seat.mode.id
        if self.sandbox:
            self.seat.tell_keys(_SANDBOX)
        self.seat.advise()
        self.show_run()
        if not saved.run.commands and self.seat.view.haven and not self.seat.view.chart:
            self.pages = [CreationPage(self.seat)]
        if notices := self.seat.new_notices():
            self.tell("About this save", notices)

    def tell(self, title: str, texts: list[str]) -> None:
        self.open(Reader(self, title, [plain(text) for text in texts]))
