"""The title screen."""

from collections.abc import Callable
from functools import partial

from game.play.seeds import LONGEST_SEED, checked_seed, daily_seed
from game.storage.records.summary import Listing
from game.storage.server_board import ServerBoard
from game.text.templates import capitalised
from game.ui.loaded_packs import ModeInBrief
from game.ui.shell import Page, Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Span, paragraphs, plain, width_of
from game.ui.toolkit.theme import Ink, mix
from game.ui.widgets.chooser import Choice, Chooser, height_of
from game.ui.widgets.dialogs import Prompt

_LOGO = (
    "                                   ▖              ",
    "                                  ▟▙              ",
    "                                  ▜▛              ",
    "████▄  █████ █████ ████▄  ██   ██ ██  ▄████ ██  ██",
    "██  ██ ██    ██    ██  ██ ██   ██ ██ ██     ██▄██ ",
    "██  ██ ████  ████  ████▀  ██ █ ██ ██ ██     ████  ",
    "██  ██ ██    ██    ██     ███▀███ ██ ██     ██ ██ ",
    "████▀  █████ █████ ██     ██▀ ▀██ ██  ▀████ ██  ██",
)
_NAME = "D E E P W I C K"
_MOTTO = "Go down with a torch. Come back with what you can carry."
_CREDITS = (
    "An unofficial adaptation of DURF by Emiel Boven.",
    "Rules and content CC BY 4.0. Code MIT.",
)
_FLAME = (35, 1)
_FLAME_ROWS = 3


def _logo() -> list[list[tuple[str, Ink]]]:
    """The I is a candle, and lights the other letters."""
    rows = []
    for y, row in enumerate(_LOGO):
        cells = []
        for x, glyph in enumerate(row):
            away = min(1.0, (((x - _FLAME[0]) / 2) ** 2 + (y - _FLAME[1]) ** 2) ** 0.5 / 19)
            color = (
                mix(0xFFD98A, 0xC2622E, away * 2)
                if away < 0.5
                else mix(0xC2622E, 0x4A4478, away * 2 - 1)
            )
            if x in (34, 35):
                color = (0xFF8A30, 0xFFB838, 0xFFE680)[y] if y < 3 else 0xFFF6E0
            cells.append((glyph, Ink(color)))
        rows.append(cells)
    return rows


def _length(mode: ModeInBrief) -> list[Span]:
    return plain(f"{mode.floors} floors", theme.FAINT)


def _open(shell: Shell, name: str) -> None:
    """These pages are imported only now, so that the title starts quickly."""
    from game.ui.pages.front.adventures import AdventuresPage
    from game.ui.pages.front.dailies import DailiesPage
    from game.ui.pages.front.packs import PacksPage
    from game.ui.pages.front.records import RecordsPage
    from game.ui.pages.front.saves import SavesPage
    from game.ui.pages.reference.codex import CodexPage
    from game.ui.pages.reference.help import HelpPage
    from game.ui.pages.reference.settings import SettingsPage

    pages: dict[str, Callable[[Shell], Page]] = {
        "adventures": AdventuresPage,
        "codex": lambda shell: CodexPage(shell, shell.content),
        "dailies": DailiesPage,
        "help": HelpPage,
        "packs": PacksPage,
        "records": RecordsPage,
        "saves": SavesPage,
        "settings": SettingsPage,
    }
    shell.open(pages[name](shell))


def _open_board(shell: Shell, board: ServerBoard) -> None:
    from game.ui.pages.front.server_board import ServerBoardPage

    shell.open(ServerBoardPage(shell, board))


class TitlePage(Chooser):
    title = "Deepwick"

    def __init__(self, shell: Shell, latest: Listing | None) -> None:
        super().__init__(shell)
        self._latest = latest
        self._any_saves = shell.history.has_saves and not shell.sandbox

    @property
    def _mode(self) -> ModeInBrief:
        modes = self.shell.loaded_packs.modes
        if self.shell.mode not in modes:  # Its pack has been switched off.
            self.shell.mode = next(iter(modes))
        return modes[self.shell.mode]

    def _next_mode(self) -> ModeInBrief:
        modes = list(self.shell.loaded_packs.modes.values())
        return modes[(modes.index(self._mode) + 1) % len(modes)]

    def _packs_on(self) -> list[Span]:
        count = self.shell.loaded_packs.count
        if self.shell.loaded_packs.problems:
            return plain(f"{count} on, some broken" if count else "broken", theme.BAD)
        return plain(f"{count} on", theme.GOOD) if count else []

    def _switch_mode(self) -> None:
        self.shell.mode = self._next_mode().id

    def choices(self) -> list[Choice]:
        shell, name, other = self.shell, self._mode.name, self._next_mode()
        rows = [
            Choice(
                plain(f"New {name}"),
                shell.start_fresh_run,
                "n",
                _length(self._mode),
            ),
            Choice(plain(f"Switch to {other.name}"), self._switch_mode, "m", _length(other)),
            Choice(plain("Type a seed"), self._ask_for_seed, "s"),
            Choice(plain(f"Daily {name}"), lambda: shell.start_run(daily_seed()), "d"),
            Choice(plain("Past dailies"), partial(_open, shell, "dailies"), "D"),
            Choice(plain("Adventures"), partial(_open, shell, "adventures"), "a"),
            Choice(plain("Records"), partial(_open, shell, "records"), "r"),
            Choice(plain("Packs"), partial(_open, shell, "packs"), "p", self._packs_on()),
            Choice(plain("Codex"), partial(_open, shell, "codex"), "x"),
            Choice(plain("Settings"), partial(_open, shell, "settings"), "o"),
            Choice(plain("How to play"), partial(_open, shell, "help"), "?"),
            Choice(plain("Quit"), shell.quit, "q"),
        ]
        if shell.board:
            rows.insert(
                4, Choice(plain("The board"), partial(_open_board, shell, shell.board), "b")
            )
        if self._any_saves:
            rows.insert(6, Choice(plain("Saved runs"), partial(_open, shell, "saves"), "l"))
        if self._latest:
            seed = plain(self._latest.header.seed[:18], theme.FAINT)
            rows.insert(
                0,
                Choice(
                    plain("Continue"), partial(shell.continue_run, self._latest), "c", note=seed
                ),
            )
        return rows

    def other_key(self, key: str) -> None:
        """There is nothing to go back to."""

    def _ask_for_seed(self) -> None:
        def accept(text: str) -> str:
            try:
                seed = checked_seed(text)
            except ValueError as error:
                return capitalised(f"{error}.")
            self.shell.start_run(seed)
            return ""

        self.shell.open(Prompt(self.shell, "Seed: any text", accept, LONGEST_SEED))

    def paint(self, frame: Frame) -> None:
        choices, width = self.choices(), frame.area.width
        logo = _logo() if width >= len(_LOGO[0]) else [[], plain(_NAME, theme.TITLE)]
        motto = paragraphs([plain(_MOTTO, theme.STORY)], width)
        credit = paragraphs((plain(line, theme.FAINT) for line in _CREDITS), width)
        # Where rows are short, the gaps go first, then a line of the credits, and then the flame.
        spare = frame.area.height - 1 - len(logo) - len(motto) - len(choices) - len(credit)
        gap = int(spare >= 3)
        above = [*logo[max(0, min(-spare - 1, _FLAME_ROWS)) :], *([[]] if gap else []), *motto]
        top = max(0, (spare - 3) // 2 - 1)
        for y, row in enumerate(above, top):
            frame.centre(y, row)
        widest = max(34, *(width_of(row.label) + width_of(row.note) + 6 for row in choices))
        area = frame.area.centred(min(widest, width - 2), 0)
        rows = height_of(frame, choices, area.width)
        area = area._replace(y=top + len(above) + (spare > 0), height=rows)
        self.paint_rows(frame, area, choices, theme.NIGHT)
        for y, line in enumerate(credit, area.bottom + gap):
            frame.centre(y, line)

    def hints(self) -> list[Hint]:
        return [("↑↓", "move"), ("enter", "choose")]
