"""Opening and closing runs, and choosing the page for where a run stands."""

from game.play.run import Run
from game.storage.catalog import Listing, list_runs
from game.storage.files import StorageError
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
from game.ui.seat import Seat
from game.ui.shell import Shell
from game.ui.spans import plain


class GameShell(Shell):
    def __init__(
        self, library: Library, mode: str, saved: Sitting | None = None, *, sandbox: bool = False
    ) -> None:
        super().__init__(library, mode, sandbox=sandbox)
        self.seat: Seat | None = None
        self._unsaid: list[str] = []
        if saved:
            self._sit(saved)
        else:
            self.show_title()
        if library.problems:
            self._tell("Playing without your packs", library.problems)

    def show_title(self) -> None:
        notices = self.close_run()
        latest = None if self.sandbox else _latest_unfinished()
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

    def start_run(self, seed: str) -> None:
        self.show_title()
        if self.sandbox:
            self._sit(Sitting(Run(seed, mode=self.mode, quick=True, content=self.content)))
            return
        try:
            self._sit(SavedRun.start(seed, self.content, mode=self.mode))
        except StorageError as error:
            self._tell("The run cannot be saved", [str(error)])

    def continue_run(self) -> None:
        self.show_title()
        try:
            if latest := _latest_unfinished():
                self._sit(SavedRun.resume(latest.folder))
        except StorageError as error:
            self._tell("The run cannot be opened", str(error).splitlines())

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

    def _sit(self, saved: Sitting) -> None:
        self.seat = Seat(self, saved)
        if self.seat.mode.id in self.content.modes:
            self.mode = self.seat.mode.id
        if self.sandbox:
            self.seat.say("A sandbox, which is not saved. & calls things up, and R reloads packs.")
        self.show_run()
        if not saved.run.commands and self.seat.view.haven and not self.seat.view.chart:
            self.pages = [CreationPage(self.seat)]
        if notices := self.seat.new_notices():
            self._tell("About this save", notices)

    def _tell(self, title: str, texts: list[str]) -> None:
        self.open(Reader(self, title, [plain(text) for text in texts]))


def _latest_unfinished() -> Listing | None:
    return next((run for run in list_runs()[0] if run.ending is None), None)
