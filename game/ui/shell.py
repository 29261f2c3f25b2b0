"""The stack of pages, and the one dispatcher of input."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from game.packs.problems import printable
from game.storage.records.history import History
from game.storage.records.summary import StoredRun
from game.storage.settings import Tiles
from game.ui.keymap import Keymap
from game.ui.loaded_packs import LoadedPacks
from game.ui.preferences import Preferences
from game.ui.tips import Tips
from game.ui.toolkit.footer import Hint, paint_footer, turned
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.keys import HELD, by_place
from game.ui.toolkit.layout import is_large_enough
from game.ui.toolkit.spans import Spans, plain, wrapped

if TYPE_CHECKING:
    from game.packs.content import Content
    from game.storage.replays.replay import Replay
    from game.storage.server_board import ServerBoard


_BURST_KEYS, _BURST_SECONDS = 20, 0.05
_DOUBLE_CLICK = 0.3


def _hotspot_at(frame: Frame, x: int, y: int) -> tuple[Rect, Callable[[], object]] | None:
    return next((spot for spot in reversed(frame.hotspots) if spot[0].holds(x, y)), None)


class Page:
    """One screen or menu. The top page takes all input."""

    opaque = True
    """If not, it is painted over the page below."""
    finishes_before_next_key = True
    """Whether a key that comes while it is busy waits for it to finish."""
    uses_side_arrows = False
    """If not, they move along the footer."""
    has_sidebar = False
    """If so, a question is shown in the place of the log."""
    takes_text = False
    """If not, a letter of another alphabet counts as the key in its place."""
    takes_any_key = False
    """Whether it gets even the keys that work everywhere else."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def paint(self, frame: Frame) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return []

    def prose(self) -> Sequence[Spans]:
        """What plain mode reads out, before any choices."""
        return []

    def paste(self, text: str) -> None:
        """Most pages ignore pasted text."""

    def click(self, x: int, y: int) -> None:
        """A click that no hotspot took."""

    def hover(self, x: int, y: int) -> None:
        """The pointer has moved."""

    def part_at(self, x: int, y: int) -> object:
        """What is there, so that two taps can be known to be on one thing."""
        return None

    def scroll(self, rows: int) -> None:
        """The wheel has turned."""

    @property
    def busy(self) -> bool:
        """Whether it has something under way that ``tick`` carries on."""
        return False

    @property
    def animated(self) -> bool:
        """Whether it would look different in a moment."""
        return False

    def tick(self) -> None:
        """Called once a frame while the page is busy."""

    def close(self) -> None:
        if self in self.shell.pages:
            self.shell.pages.remove(self)


class Shell(ABC):
    """Holds the pages and hands them input. It needs no terminal, so tests can drive it."""

    def __init__(
        self,
        loaded_packs: LoadedPacks,
        preferences: Preferences,
        history: History,
        mode: str,
        *,
        sandbox: bool = False,
        board: ServerBoard | None = None,
    ) -> None:
        self.loaded_packs, self.preferences, self.history = loaded_packs, preferences, history
        self.mode, self.sandbox = mode, sandbox
        self.pages: list[Page] = []
        self.tips = Tips()
        self.done = False
        self.board = board
        """The server's, for a visitor to one."""
        self._tapped: object = None
        self._clicked_at = -inf
        self.clipboard = ""
        """Text that the terminal has yet to be asked to copy."""
        self.pause = inf
        """The seconds since the latest key was last pressed, if it was also the one before."""
        self._last_key = self._focus = ""
        self._last_time = 0.0
        self._new_key_times: deque[float] = deque(maxlen=_BURST_KEYS)

    @abstractmethod
    def show_title(self) -> None:
        """Save and close the run, if there is one, and go to the title."""

    @abstractmethod
    def show_run(self) -> None:
        """Go to wherever the open run stands: the village, the mine or its ending."""

    @abstractmethod
    def start_fresh_run(self) -> None:
        """Begin one on a seed that is unlike the last few."""

    @abstractmethod
    def start_run(self, seed: str, *, quick: bool = False, rival: Replay | None = None) -> None:
        """Begin a new run, in place of any that is open."""

    @abstractmethod
    def restart(self, *, choosing: bool = False) -> None:
        """Begin the open run's seed again, in the same way. The old run stays saved."""

    @abstractmethod
    def practise(self, source: Replay, split: str) -> None:
        """Play on from a split of a run, in place of any that is open."""

    @abstractmethod
    def continue_run(self, run: StoredRun, *, give_up: bool = False) -> None:
        """Open a save, to play on or to end it."""

    @abstractmethod
    def tell(self, title: str, texts: list[str]) -> None:
        """Show a message over the page."""

    @abstractmethod
    def quit(self) -> None:
        """Save and leave the program."""

    @property
    def content(self) -> Content:
        """What a new run would be played with."""
        return self.loaded_packs.content

    @property
    def keymap(self) -> Keymap:
        return self.preferences.keymap

    @property
    def tiles(self) -> Tiles:
        return self.preferences.settings.tiles

    @property
    def in_browser(self) -> bool:
        """If so, the player cannot get at the files, and downloads them instead."""
        return self.board is not None

    def where(self, path: Path) -> str:
        """The place of a file or folder of the player's, to follow "in"."""
        return "Downloads, at the top of the page" if self.in_browser else printable(str(path))

    def hint(self, action: str, does: str) -> Hint:
        return self.keymap.key(action), does

    @property
    def top(self) -> Page:
        return self.pages[-1]

    @property
    def backdrop(self) -> Page:
        """The page that fills the screen, under any menu."""
        return next(page for page in reversed(self.pages) if page.opaque)

    @property
    def typed_by_machine(self) -> bool:
        """Whether the latest keys came faster than a hand could send them.

        Repeats do not count, since those of a held key all come at once after a stall.
        """
        times = self._new_key_times
        return len(times) == _BURST_KEYS and 0 < times[-1] - times[0] < _BURST_SECONDS

    @property
    def held(self) -> bool:
        """Whether the latest key is a repeat."""
        return self.pause < HELD

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def key(self, key: str, time: float = 0.0) -> None:
        typed = len(key) == 1 and not self.done and (self.top.takes_text or self.top.takes_any_key)
        if not (typed or self.keymap.action(key)):
            key = by_place(key)
        again = key == self._last_key and time > 0 and time >= self._last_time
        self.pause = time - self._last_time if again else inf
        if key != self._last_key:
            self._new_key_times.append(time)
        self._last_key, self._last_time = key, time
        focus, self._focus, self._tapped = self._focus, "", None
        if key in ("ctrl+c", "ctrl+q"):
            self.quit()
        elif key in ("left", "right") and not self.done and not self.top.uses_side_arrows:
            step = 1 if key == "right" else -1
            self._focus = turned(self.top.hints(), focus, 0 if self.held else step)
        elif not (focus and key == "escape"):
            self._hand_on(focus if focus and key == "enter" else key)

    def _hand_on(self, key: str) -> None:
        # Only a chord restarts from anywhere. A letter would do so in the middle of a word.
        chord = key.startswith("ctrl+") and not self.done and not self.top.takes_any_key
        if chord and self.keymap.action(key) == "restart":
            self.restart()
            return
        # Typing ahead of a walk finishes it first, so that keys do the same at any speed.
        while self.busy and self.top.finishes_before_next_key and key != "escape":
            self.tick()
        if not self.done:
            self.top.key(key)

    def paste(self, text: str) -> None:
        self.top.paste(text)

    def click(self, frame: Frame, x: int, y: int, time: float = inf) -> None:
        """The second of a double click does not fall on whatever the first has put there."""
        spot = _hotspot_at(frame, x, y)
        if self.done or (spot and 0 <= time - self._clicked_at < _DOUBLE_CLICK):
            return
        self._focus, self.pause, self._clicked_at, self._tapped = "", inf, time, None
        frame.hotspots.clear()  # They belong to a screen that this click may take away.
        (spot[1] if spot else partial(self.top.click, x, y))()

    def tap(self, frame: Frame, x: int, y: int, time: float) -> None:
        """A finger cannot hover: a first tap reads a row or a tile, and a second acts."""
        spot = _hotspot_at(frame, x, y)
        target = (self.top, spot[0] if spot else self.top.part_at(x, y))
        if target == self._tapped or y == frame.area.height - 1:
            self.click(frame, x, y, time)
        else:
            self._tapped = target
            self.hover(x, y)

    def hover(self, x: int, y: int) -> None:
        self.top.hover(x, y)

    def scroll(self, rows: int) -> None:
        self.top.scroll(rows)

    @property
    def busy(self) -> bool:
        return not self.done and self.top.busy

    @property
    def animated(self) -> bool:
        return not self.done and self.top.animated

    @property
    def ticking(self) -> bool:
        """Whether there is a clock on the screen that should run by itself."""
        return False

    def tick(self) -> None:
        if self.busy:
            self.top.tick()

    def paint(self, frame: Frame) -> None:
        if not is_large_enough(frame.area):
            plea = plain(
                "Deepwick needs a terminal of 80 by 24, or 40 by 30. Please make this one larger."
            )
            frame.lines(frame.area, wrapped(plea, max(2, frame.area.width)))
            return
        for page in dict.fromkeys((self.backdrop, self.top)):
            frame.hotspots.clear()
            page.paint(frame)
        focus = None if self.top.uses_side_arrows else self._focus
        paint_footer(frame, self.top.hints(), focus, self.key)
