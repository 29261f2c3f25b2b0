"""A pause: the clock stands still, and nothing of the run can be seen."""

from collections.abc import Sequence

from game.text.times import clock
from game.ui.playing.controller import Controller
from game.ui.shell import Page
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Spans, plain


class PausePage(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell)
        self._session = controller.session
        self._session.pause()

    def prose(self) -> Sequence[Spans]:
        return [
            plain(f"Paused at {clock(self._session.played_ms)}", theme.TITLE),
            plain("The run is marked as paused wherever it is listed.", theme.FAINT),
        ]

    def paint(self, frame: Frame) -> None:
        for number, line in enumerate(self.prose()):
            frame.centre(frame.area.height // 2 - 2 + 2 * number, line)

    def key(self, key: str) -> None:
        if key in ("enter", "escape") or self.shell.keymap.action(key) == "pause":
            self.close()

    def close(self) -> None:
        self._session.start_the_clock()
        super().close()

    def hints(self) -> list[Hint]:
        return [("enter", "go on")]
