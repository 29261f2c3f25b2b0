"""The Textual app. It carries input to the shell, and the shell's frames to the screen."""

import asyncio
import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import copy_context
from threading import Thread

from textual import events
from textual.app import App, ComposeResult, SuspendNotSupported
from textual.driver import Driver
from textual.filter import LineFilter

from game.storage.settings import Palette
from game.ui.game_shell import GameShell
from game.ui.preload import preload
from game.ui.signals import can_stop, leave_on_signals, on_job_control, stop_until_continued
from game.ui.toolkit import key_parser
from game.ui.toolkit.asciify import asciify, speaks_unicode
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.keys import by_place, keys_of
from game.ui.toolkit.palettes import Scheme, detected

_WALK_FRAME = 1 / 60
_ANIMATION_FRAME = 1 / 30
_CLOCK_FRAME = 0.5
_TITLE_DRAWN = 0.1
_RIGHT_BUTTON = 3
_OBJECTS_A_COLLECTION = 10_000


class Deepwick(App[None]):
    TITLE = "Deepwick"
    ENABLE_COMMAND_PALETTE = False
    CSS = """
        Screen { background: ansi_default; overflow: hidden; }
        Canvas { width: 1fr; height: 1fr; }
    """

    def __init__(self, shell: GameShell, driver: type[Driver] | None = None) -> None:
        self._terminal_palette = detected()  # First, since Textual removes NO_COLOR.
        self._unicode = speaks_unicode()
        super().__init__(driver, ansi_color=True)
        self.shell = shell
        key_parser.install()
        self.canvas = Canvas(self._write)
        self._draw_due = self._step_due = self._signalled = False
        self._fault: Exception | None = None
        self._preloading: Thread | None = None

    def play(self) -> None:
        """Run, and raise any fault once the terminal is restored."""
        self.run()
        self._raise_any_fault()

    def _raise_any_fault(self) -> None:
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
        loop, context = asyncio.get_running_loop(), copy_context()

        def soon(act: Callable[[], None]) -> Callable[[], object]:
            return lambda: loop.is_closed() or loop.call_soon_threadsafe(act, context=context)

        def leave() -> None:
            self._signalled = True  # The loop gets no turn until the keys typed ahead are gone.
            soon(self._leave)()

        leave_on_signals(leave)
        on_job_control(stop=soon(self._suspend), resume=soon(self._repaint))
        self.set_interval(_CLOCK_FRAME, self._tick_the_clock)
        # Drawing makes cycles, which would pile up at the pace of collection that suits starting.
        gc.freeze()
        gc.set_threshold(_OBJECTS_A_COLLECTION)
        self.set_timer(_TITLE_DRAWN, self._preload)

    def _preload(self) -> None:
        if self.shell.controller is None:
            self._preloading = preload(self.shell.loaded_packs)

    async def on_event(self, event: events.Event) -> None:
        """Input skips Textual's focus and bindings: one dispatcher keeps a burst of it in order."""
        if not isinstance(event, events.Key | events.Paste | events.MouseEvent):
            await super().on_event(event)
        elif not (self._fault or self._signalled or self.shell.done):
            with self._guarded():
                self._hand_over(event)
            self._changed(keyed=True)

    def _hand_over(self, event: events.Event) -> None:
        if self._preloading and not isinstance(event, events.MouseMove):
            self._preloading.join()
        match event:
            case events.Key():
                for key in keys_of(event.key, event.character):
                    self._press(key, event.time)
            case events.Paste():
                self.shell.paste(event.text)
            case events.MouseDown() if event.button == _RIGHT_BUTTON:
                self.shell.key("escape")
            case events.MouseDown():
                self.shell.click(self.canvas.frame, event.screen_x, event.screen_y, event.time)
            case events.MouseMove():
                self.shell.hover(event.screen_x, event.screen_y)
            case events.MouseScrollDown() | events.MouseScrollUp():
                self.shell.scroll(1 if isinstance(event, events.MouseScrollDown) else -1)

    def _press(self, key: str, time: float) -> None:
        """A player who has bound the terminal's own two keys to actions keeps them."""
        own = {"ctrl+l": self._repaint, "ctrl+z": self._suspend}.get(by_place(key))
        if own and not self.shell.keymap.action(key):
            own()
        else:
            self.shell.key(key, time)

    def _repaint(self) -> None:
        self.canvas.refresh()

    def _suspend(self) -> None:
        if can_stop() and not self.shell.done:
            with suppress(SuspendNotSupported), self.suspend():
                stop_until_continued()
            self._repaint()

    def _write(self, text: str) -> None:
        if self._driver:
            self._driver.write(text)
            self._driver.flush()

    def on_parser_fault(self, fault: key_parser.ParserFault) -> None:
        with self._guarded():
            raise fault.error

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

    def _changed(self, *, keyed: bool = False) -> None:
        """A key with no other behind it is drawn at once, and a burst when it is over."""
        if self.shell.done:
            self.exit()
        elif keyed and not (self._draw_due or self.message_queue_size):
            self._draw()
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
            if self.shell.clipboard:
                self.copy_to_clipboard(self.shell.clipboard)
                self.shell.clipboard = ""
            self.canvas.show(frame, Scheme(palette, settings.color_blind))
            if moving and not self._step_due:
                self._step_due = True
                # Textual's own timers skip a tick that is already late, and a walk would freeze.
                delay = _WALK_FRAME if self.shell.busy else _ANIMATION_FRAME
                asyncio.get_running_loop().call_later(delay, self._step)

    def _step(self) -> None:
        self._step_due = False
        if not self._fault:
            with self._guarded():
                self.shell.tick()
            self._changed()
