"""The Textual app. It carries input to the shell, and the shell's frames to the screen."""

import asyncio
import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from textual import events
from textual.app import App, ComposeResult
from textual.filter import LineFilter

from game.storage.settings import Palette
from game.ui.game_shell import GameShell
from game.ui.signals import leave_on_signals
from game.ui.toolkit.asciify import asciify
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.keys import keys_of
from game.ui.toolkit.palettes import Scheme, detected

_WALK_FRAME = 1 / 60
_ANIMATION_FRAME = 1 / 30
_CLOCK_FRAME = 0.5
_RIGHT_BUTTON = 3
_OBJECTS_A_COLLECTION = 10_000


class Deepwick(App[None]):
    TITLE = "Deepwick"
    ENABLE_COMMAND_PALETTE = False
    CSS = """
        Screen { background: ansi_default; overflow: hidden; }
        Canvas { width: 1fr; height: 1fr; }
    """

    def __init__(self, shell: GameShell) -> None:
        self._terminal_palette = detected()  # First, since Textual removes NO_COLOR.
        self._unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        super().__init__(ansi_color=True)
        self.shell = shell
        self.canvas = Canvas()
        self._draw_due = self._step_due = False
        self._fault: Exception | None = None

    def play(self) -> None:
        """Run, and raise any fault once the terminal is restored."""
        self.run()
        if self._fault or self.return_code:
            raise self._fault or RuntimeError("the screen has failed")

    def compose(self) -> ComposeResult:
        yield self.canvas

    def get_line_filters(self) -> Sequence[LineFilter]:
        """The palettes have done that work."""
        return []

    def on_mount(self) -> None:
        # These would otherwise kill the process with the terminal unrestored and no snapshot.
        # The loop's own add_signal_handler is Unix-only, and loses a signal in a flood of keys.
        loop = asyncio.get_running_loop()
        leave_on_signals(lambda: loop.is_closed() or loop.call_soon_threadsafe(self._leave))
        self.set_interval(_CLOCK_FRAME, self._tick_the_clock)
        # Drawing makes cycles, which would pile up at the pace of collection that suits starting.
        gc.freeze()
        gc.set_threshold(_OBJECTS_A_COLLECTION)

    async def on_event(self, event: events.Event) -> None:
        """Input skips Textual's focus and bindings: one dispatcher keeps a burst of it in order."""
        if not isinstance(event, events.Key | events.Paste | events.MouseEvent):
            await super().on_event(event)
        elif not (self._fault or self.shell.done):
            with self._guarded():
                self._hand_over(event)
            self._changed()

    def _hand_over(self, event: events.Event) -> None:
        match event:
            case events.Key():
                for key in keys_of(event.key, event.character):
                    self.shell.key(key, event.time)
            case events.Paste():
                self.shell.paste(event.text)
            case events.MouseDown() if event.button == _RIGHT_BUTTON:
                self.shell.key("escape")
            case events.MouseDown():
                self.shell.click(self.canvas.frame, event.screen_x, event.screen_y)
            case events.MouseMove():
                self.shell.hover(event.screen_x, event.screen_y)
            case events.MouseScrollDown() | events.MouseScrollUp():
                self.shell.scroll(1 if isinstance(event, events.MouseScrollDown) else -1)

    def on_resize(self) -> None:
        self._changed()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._fault = self._fault or error
            self.exit()

    def _tick_the_clock(self) -> None:
        if self._fault:
            return
        with self._guarded():
            self.shell.save_if_due()
        if self.shell.ticking:
            self._changed()

    def _leave(self) -> None:
        with self._guarded():
            self.shell.quit()
        self._changed()

    def _changed(self) -> None:
        if self.shell.done:
            self.exit()
        elif not self._draw_due:
            self._draw_due = True
            self.call_later(self._draw)

    def _draw(self) -> None:
        self._draw_due = False
        if self._fault or self.shell.done:
            return
        with self._guarded():
            frame, settings = Frame(*self.size), self.shell.preferences.settings
            moving = self.shell.busy or self.shell.animated
            self.shell.paint(frame)
            if settings.ascii or not self._unicode:
                asciify(frame)
            auto = settings.palette is Palette.AUTO
            palette = self._terminal_palette if auto else settings.palette
            self.canvas.show(frame, Scheme(palette, settings.color_blind))
            if moving and not self._step_due:
                self._step_due = True
                self.set_timer(_WALK_FRAME if self.shell.busy else _ANIMATION_FRAME, self._step)

    def _step(self) -> None:
        self._step_due = False
        if not self._fault:
            with self._guarded():
                self.shell.tick()
            self._changed()
