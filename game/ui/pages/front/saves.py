"""The list of saved runs, from which one can be continued, given up or deleted."""

from functools import partial

from game.packs.problems import printable
from game.storage.files import StorageError
from game.storage.records.run_labels import BROKEN_OFF, marked_time
from game.storage.records.summary import Listing, StoredRun, Unreadable
from game.storage.saves import folders, owed_replays
from game.ui.pages.front.records import RunTable, practise, watch
from game.ui.shell import Shell
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice
from game.ui.widgets.dialogs import Confirm


class SavesPage(RunTable):
    """Those that have not ended come first."""

    title = "Saved runs"
    columns = f"{'moves':>7}{'time ':>11}{'':11}"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.history.refresh(thorough=True)
        owed_replays.write(shell.history, owed_replays.AT_A_GLANCE)
        self._saves = sorted(shell.history.saves(), key=_has_ended)

    def choices(self) -> list[Choice]:
        return list(map(self._row, self._saves))

    def _row(self, save: Listing | Unreadable) -> Choice:
        open_it = partial(self.shell.continue_run, save)
        if isinstance(save, Unreadable):
            note = plain("unreadable", theme.BAD)
            return Choice(plain(printable(save.name)), open_it, note=note, detail=[plain(save.why)])
        header = save.header
        started = header.started[:16].replace("T", " ")
        about = [BROKEN_OFF] if save.broken_off else []
        about += [] if self.shell.in_browser else [printable(str(save.folder))]
        return Choice(
            [(f"{started}  {header.mode} ", theme.FAINT), (printable(header.seed), theme.TEXT)],
            partial(watch, self.shell, save) if save.ending else open_it,
            note=[
                (f"{save.commands:>7,}{marked_time(save):>11}", theme.TEXT),
                (f"{save.ending or 'alive':>11}", theme.FAINT if save.ending else theme.GOOD),
            ],
            detail=[plain(text, theme.FAINT) for text in about],
        )

    @property
    def _chosen(self) -> Listing | Unreadable | None:
        return self._saves[max(0, min(self.cursor, len(self._saves) - 1))] if self._saves else None

    def other_key(self, key: str) -> None:
        save = self._chosen
        if save and key in ("d", "delete"):
            question = f"Delete {_named(save)}, with its replay and its place in the records?"
            self.shell.open(
                Confirm(self.shell, question, partial(self._delete, save), careful=True)
            )
        elif isinstance(save, Listing) and key == "p":
            practise(self.shell, save)
        elif save and key == "g" and not _has_ended(save):
            question = f"Give up {_named(save)}? It ends for good, and is recorded as a death."
            give_up = partial(self.shell.continue_run, save, give_up=True)
            self.shell.open(Confirm(self.shell, question, give_up, careful=True))
        else:
            super().other_key(key)

    def _delete(self, save: StoredRun) -> None:
        try:
            folders.delete(save)
        except StorageError as error:
            self.shell.tell(self.title, [str(error)])
            return
        self.shell.show_title()
        page = SavesPage(self.shell)
        page.cursor = self.cursor
        self.shell.open(page)

    def hints(self) -> list[Hint]:
        if (save := self._chosen) is None:
            return [("escape", "back")]
        uses = (
            [("enter", "watch")] if _has_ended(save) else [("enter", "continue"), ("g", "give up")]
        )
        return [*uses, ("p", "practise"), ("d", "delete"), ("escape", "back")]


def _has_ended(save: Listing | Unreadable) -> bool:
    return isinstance(save, Listing) and bool(save.ending)


def _named(save: Listing | Unreadable) -> str:
    if isinstance(save, Unreadable):
        return printable(save.name)
    return printable(f"the {save.header.mode} {save.header.seed[:40]} ({save.commands:,} moves)")
