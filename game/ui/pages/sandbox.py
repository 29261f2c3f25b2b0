"""The sandbox's keys: calling things up, reloading the packs, and refreshing the party."""

from functools import partial
from typing import Any

from game.gm import sandbox
from game.ui.pages.codex import CodexPage
from game.ui.pages.dialogs import Reader
from game.ui.seat import Seat
from game.ui.spans import plain


class ConjurePage(CodexPage):
    title = "Call up"
    verb = "call it up"
    kinds = ("monster", "item", "treasure", "spell", "trap", "vault", "region", "terrain")

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.shell, seat.content)
        self._seat = seat

    def choose(self, kind: str, entry: Any) -> None:
        self.close()
        self._seat.take_in(self._seat.run.meddle(partial(sandbox.conjure, entry=entry)))
        if kind == "spell":
            how = self.shell.keymap.fill("Press <cast> to cast it.")
            self._seat.say(f"You know {entry.name}. {how}", quietly=True)


def reload_packs(seat: Seat) -> None:
    library = seat.shell.library
    library.reload()
    if library.problems:
        lines = list(map(plain, library.problems))
        seat.shell.open(Reader(seat.shell, "Playing on with the packs as they were", lines))
    else:
        seat.run.reload(library.content)
        seat.say(
            "The packs are reloaded. Call a monster up again for its new Skill and HD.",
            quietly=True,
        )


def refresh(seat: Seat) -> None:
    seat.take_in(seat.run.meddle(sandbox.refresh))
