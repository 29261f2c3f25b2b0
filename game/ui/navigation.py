"""Opening and closing runs, and choosing the page for where a run stands."""

from game.packs.content import Content
from game.play.run import Run
from game.storage.catalog import Listing, latest_unfinished
from game.storage.files import StorageError
from game.storage.replay import Replay
from game.storage.saved_run import SavedRun
from game.storage.sitting import Sitting
from game.ui.library import Library
from game.ui.pages.creation import CreationPage
from game.ui.pages.dialogs import Reader
from game.ui.pages.dungeon import DungeonPage
from game.ui.pages.ending import EndingPage
from game.ui.pages.haven import VillagePage
from game.ui.pages.road import RoadPage
from game.ui.pages.title import TitlePage
from game.ui.preferences import Preferences
from game.ui.seat import Seat
from game.ui.shell import Shell
from game.ui.spans import plain

_SANDBOX = "A sandbox, which is not saved. <conjure> calls things up, and <reload> reloads packs."


class GameShell(Shell):
    def __init__(
        self,
        library: Library,
        mode: str,
        saved: Sitting | None = None,
        *,
        sandbox: bool = False,
        rival: Replay | None = None,
        preferences: Preferences | None = None,
    ) -> None:
        super().__init__(library, preferences or Preferences(), mode, sandbox=sandbox)
        self.seat: Seat | None = None
        self._unsaid: list[str] = []
        if saved:
            self._sit(saved, rival)
        else:
            self.show_title()
        if library.problems:
            self._tell("Playing without your packs", library.problems)
        if self.preferences.problems:
            self._tell("Playing without some of your settings", self.preferences.problems)

    def show_title(self) -> None:
        notices = self.close_run()
        latest = None if self.sandbox else latest_unfinished()
        self.pages = [TitlePage(self, latest)]
        if notices:
            self._tell("Saving", notices)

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
            quick = bool(seat.saved.header and seat.saved.header.quick)
            self.mode = seat.view.mode
            seat.saved.discard_if_unplayed()
            self._begin(seat.view.seed, seat.content, quick, seat.race.rival)

    def _begin(self, seed: str, content: Content, quick: bool, rival: Replay | None) -> None:
        mode = self.mode
        self.show_title()
        try:
            if self.sandbox:
                self._sit(Sitting(Run(seed, mode=mode, quick=True, content=content)))
            else:
                saved = SavedRun.start(seed, content, mode=mode, quick=quick, practised=bool(rival))
                self._sit(saved, rival)
        except (StorageError, ValueError) as error:
            self._tell("The run cannot be started", [str(error)])

    def continue_run(self, run: Listing) -> None:
        self.show_title()
        try:
            self._sit(SavedRun.resume(run.source))
        except StorageError as error:
            self._tell("The run cannot be opened", str(error).splitlines())

    @property
    def ticking(self) -> bool:
        return bool(self.seat and self.seat.race.pace and not self.seat.view.ending)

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

    def _sit(self, saved: Sitting, rival: Replay | None = None) -> None:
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
            self._tell("About this save", notices)

    def _tell(self, title: str, texts: list[str]) -> None:
        self.open(Reader(self, title, [plain(text) for text in texts]))
