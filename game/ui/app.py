"""The Textual app. It carries input to the shell, and the shell's frames to the screen."""

import asyncio
import gc
import signal
from contextlib import suppress

from textual import events
from textual.app import App, ComposeResult

from game.ui.canvas import Canvas
from game.ui.frame import Frame
from game.ui.keys import keys_of
from game.ui.navigation import GameShell

_WALK_FRAME = 1 / 60
_CLOCK_FRAME = 0.5


class Deepwick(App[None]):
    TITLE = "Deepwick"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { background: #0b0a10; overflow: hidden; } Canvas { width: 1fr; height: 1fr; }"

    def __init__(self, shell: GameShell) -> None:
        super().__init__()
        self.shell = shell
        self.canvas = Canvas()
        self._draw_due = self._step_due = False

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        # These would otherwise kill the process with the terminal unrestored and no snapshot.
        for name in ("SIGHUP", "SIGTERM"):
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self._leave)
        self.set_interval(_CLOCK_FRAME, self._tick_the_clock)
        gc.freeze()

    async def on_event(self, event: events.Event) -> None:
        """Keys skip Textual's focus and bindings: one dispatcher keeps a burst of them in order."""
        if isinstance(event, events.Key):
            for key in keys_of(event.key, event.character):
                self.shell.key(key, event.time)
            self._changed()
        elif isinstance(event, events.Paste):
            self.shell.paste(event.text)
            self._changed()
        else:
            await super().on_event(event)

    def on_resize(self) -> None:
        self._changed()

    def on_click(self, event: events.Click) -> None:
        self.shell.click(self.canvas.frame, event.screen_x, event.screen_y)
        self._changed()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.shell.hover(event.screen_x, event.screen_y)
        self._changed()

    def on_mouse_scroll_down(self) -> None:
        self.shell.scroll(1)
        self._changed()

    def on_mouse_scroll_up(self) -> None:
        self.shell.scroll(-1)
        self._changed()

    def _tick_the_clock(self) -> None:
        if self.shell.ticking:
            self._changed()

    def _leave(self) -> None:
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
        frame = Frame(*self.size)
        self.shell.paint(frame)
        self.canvas.show(frame)
        if self.shell.busy and not self._step_due:
            self._step_due = True
            self.set_timer(_WALK_FRAME, self._step)

    def _step(self) -> None:
        self._step_due = False
        self.shell.tick()
        self._changed()
