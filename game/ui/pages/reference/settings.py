"""The settings: how the game looks, and which key does what."""

from functools import partial
from typing import Any

from game.packs.reading.control_characters import tamed
from game.storage.files import StorageError, home
from game.storage.journal import LONGEST_NAME
from game.storage.settings import Palette, Tiles
from game.ui.keymap import DEFAULTS, FIXED, faults, name_of
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.keys import label
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, Chooser, heading
from game.ui.widgets.dialogs import Prompt

_PALETTES = {
    Palette.AUTO: "as the terminal says",
    Palette.TRUECOLOR: "truecolour",
    Palette.C256: "256",
    Palette.C16: "16",
    Palette.NONE: "none",
}
_TILES = {Tiles.AUTO: "square if there is room", Tiles.SQUARE: "square", Tiles.NARROW: "narrow"}
_LIMITS = (5, 10, 20, 30, 50, 100)
_ON_THE_BOARD = (
    "Each run that you start under a name, and finish, is shown on this server's board, for anyone "
    "to watch. You can withdraw it there. With no name, nothing is shown."
)
_SWITCHES = {
    "color_blind": ("For colour-blind eyes", "Blue and orange take the place of green and red."),
    "ascii": ("ASCII only", "For fonts and terminals that lack other characters."),
    "animations": ("Animations", "Of shots, spells and the big rolls. No key waits for one."),
    "tips": ("Tips", "Each is shown once. Turning them on again starts them afresh."),
    "brake": ("Stop a held key at danger", "Never in haste or practice, where every tap counts."),
    "ghost_by_clock": (
        "A ghost by the clock",
        "It moves in real time. Otherwise it keeps step by rounds.",
    ),
}


class SettingsPage(Chooser):
    title = "Settings"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._binding = ""

    def choices(self) -> list[Choice]:
        settings = self.shell.preferences.settings
        looks = [
            self._cycle(
                "Colours",
                "palette",
                _PALETTES,
                "Left to the terminal, this follows COLORTERM, TERM and NO_COLOR.",
            ),
            self._cycle(
                "Tiles",
                "tiles",
                _TILES,
                "A square tile is two columns wide. A narrow one shows more of the floor.",
            ),
        ]
        limit = Choice(
            plain("Ask before a deadly move"),
            partial(
                self._change,
                ask_above=next((n for n in _LIMITS if n > settings.ask_above), _LIMITS[0]),
            ),
            note=plain(
                "never" if settings.ask_above == 100 else f"above {settings.ask_above}%",
                theme.BRIGHT,
            ),
            detail=[plain("By the sidebar's risk of death before your next go.")],
        )
        name = Choice(
            plain("Your name"),
            self._ask_for_name,
            note=plain(
                tamed(settings.name) or "none", theme.BRIGHT if settings.name else theme.FAINT
            ),
            detail=[plain("It goes into the replay of each run that you start from now on.")],
        )
        rows = [*looks, *map(self._switch, _SWITCHES), limit, name]
        if not self.shell.preferences.plain:
            usual = Choice(plain("Put back the usual keys"), partial(self._change, keys={}))
            rows += [heading("Keys"), usual, *map(self._bound, DEFAULTS)]
        return rows

    def _ask_for_name(self) -> None:
        told = _ON_THE_BOARD if self.shell.board else ""
        prompt = Prompt(self.shell, "Your name", self._rename, LONGEST_NAME, told)
        prompt.paste(self.shell.preferences.settings.name)
        self.shell.open(prompt)

    def _rename(self, name: str) -> str:
        board = self.shell.board
        try:
            if board and name.strip() and not board.claim(name, home()):
                return "Somebody else has that name on this server."
        except StorageError as error:
            self.shell.tell("The name cannot be kept", [str(error)])
            return ""
        self._change(name=name.strip())
        return ""

    def _cycle(self, words: str, name: str, values: dict[Any, str], about: str) -> Choice:
        now, order = getattr(self.shell.preferences.settings, name), list(values)
        return Choice(
            plain(words),
            partial(self._change, **{name: order[(order.index(now) + 1) % len(order)]}),
            note=plain(values[now], theme.BRIGHT),
            detail=[plain(about)],
        )

    def _switch(self, name: str) -> Choice:
        on, (words, about) = getattr(self.shell.preferences.settings, name), _SWITCHES[name]
        return Choice(
            plain(words),
            partial(self._change, **{name: not on}),
            note=plain("on", theme.GOOD) if on else plain("off", theme.FAINT),
            detail=[plain(about)],
        )

    def _bound(self, action: str) -> Choice:
        keys = " ".join(map(label, self.shell.keymap.keys[action])) or "none"
        waiting = action == self._binding
        return Choice(
            plain(name_of(action)),
            partial(self._wait_for_key, action),
            note=plain("press a key", theme.ALERT) if waiting else plain(keys, theme.KEY),
            detail=[plain("Choose it, and press its new key. If that is taken, the two swap.")],
        )

    def _wait_for_key(self, action: str) -> None:
        self._binding = action
        self.takes_any_key = self.uses_side_arrows = bool(action)

    def key(self, key: str) -> None:
        if action := self._binding:
            self._wait_for_key("")
            if key not in FIXED and not faults({action: (key,)}):
                self._change(keys=self.shell.keymap.with_key(action, key))
        else:
            super().key(key)

    def _change(self, **values: Any) -> None:
        self._wait_for_key("")
        if values.get("tips"):
            self.shell.tips.forget()
        elif "tips" in values:
            self.shell.tips.dismiss()
        try:
            self.shell.preferences.change(**values)
        except StorageError as error:
            self.shell.tell("This holds until you quit", [str(error)])

    def paint(self, frame: Frame) -> None:
        box = Rect(0, 0, frame.area.width, frame.area.height - 1).centred(72, 36)
        self.paint_list(frame, box, frame.box(box, self.title), self.choices(), 72 // box.width + 1)

    def hints(self) -> list[Hint]:
        if self._binding:
            return [("escape", "keep it as it is")]
        return [("↑↓", "move"), ("enter", "change"), ("escape", "back")]
