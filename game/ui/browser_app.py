"""The app for a visitor's page, which has buttons and taps as well as a terminal."""

from socket import socket

import msgspec
from textual import events

from game.storage import page_messages as page
from game.storage.page_messages import GameState, Kept
from game.storage.saves.saved_run import SavedRun
from game.storage.settings import Palette
from game.ui.app import Deepwick
from game.ui.game_shell import GameShell
from game.ui.pages.front.server_board import open_run
from game.ui.toolkit.browser_driver import BrowserDriver, FromThePage
from game.ui.toolkit.footer import can_be_pressed
from game.ui.toolkit.keys import label
from game.ui.widgets.dialogs import Prompt


class BrowserApp(Deepwick):
    def __init__(self, shell: GameShell, link: socket, size: tuple[int, int]) -> None:
        BrowserDriver.link = link
        super().__init__(shell, BrowserDriver)
        self._terminal_palette, self._unicode, self._first_size = Palette.TRUECOLOR, True, size
        self._told: GameState | None = None

    def play(self) -> None:
        self.run(size=self._first_size)
        self._raise_any_fault()

    def _preload(self) -> None:
        """All was loaded before this process was forked."""

    def _suspend(self) -> None:
        """There is no shell to go back to."""

    def on_from_the_page(self, message: FromThePage) -> None:
        if not (self._fault or self._signalled or self.shell.done):
            with self._guarded():
                self._answer(message.request)
            self._changed(keyed=True)

    def _answer(self, request: page.PageRequest) -> None:
        shell = self.shell
        match request:
            case page.Press():
                action = request.action in shell.keymap.keys and shell.keymap.key(request.action)
                if key := action or request.key:
                    shell.key(key)  # With no time, since quick taps are not a held key.
            case page.Tap():
                shell.tap(self.canvas.frame, request.x, request.y, request.time)
            case page.Swipe():
                shell.scroll(request.rows)
            case page.EnterLine() if isinstance(shell.top, Prompt):
                shell.top.enter(request.text)
            case page.EnterLine():
                shell.paste(request.text)
            case page.OpenRun() if shell.board:
                open_run(shell, shell.board, request.file, race=request.race)
            case page.Fit():
                self._told = None
                self._repaint()

    def _hand_over(self, event: events.Event) -> None:
        if not (isinstance(event, events.Key) and event.key == "ctrl+c"):  # It is for copying.
            super()._hand_over(event)

    def _draw(self) -> None:
        super()._draw()
        if not (self._fault or self.shell.done):
            self.tell(self._state())

    def _state(self) -> GameState:
        top, hints = self.shell.top, self.shell.top.hints()
        typed = top.text if isinstance(top, Prompt) else "" if top.takes_text else None
        buttons = [(key, label(key), does) for key, does in hints if can_be_pressed(key)]
        return GameState(buttons, typed, self.kept, self.shell.busy)

    @property
    def kept(self) -> Kept:
        session = self.shell.controller.session if self.shell.controller else None
        if not isinstance(session, SavedRun):
            return Kept.NOTHING
        return Kept.SAVED if session.is_saved else Kept.UNSAVED

    def _leave(self) -> None:
        if self.shell.controller:
            with self._guarded():
                self.shell.controller.session.save()
            self.tell(GameState(kept=self.kept))
            self.shell.controller.session.discard_if_unplayed()
        super()._leave()

    def tell(self, state: GameState) -> None:
        if state != self._told:
            self._told = state
            BrowserDriver.send(page.STATE, msgspec.json.encode(state))

    def say_goodbye(self) -> None:
        self.tell(GameState(kept=self._told.kept if self._told else Kept.NOTHING, left=True))
