"""The sandbox's keys: calling things up, reloading the packs, and refreshing the party."""

from functools import partial
from typing import Any

from game.gm import sandbox
from game.ui.pages.reference.codex import CodexPage
from game.ui.playing.controller import Controller
from game.ui.toolkit.spans import plain
from game.ui.widgets.dialogs import Reader


class ConjurePage(CodexPage):
    title = "Call up"
    verb = "call it up"
    kinds = ("monster", "item", "treasure", "spell", "trap", "vault", "region", "terrain")

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell, controller.content)
        self._controller = controller

    def choose(self, kind: str, entry: Any) -> None:
        self.close()
        self._controller.follow_news(
            self._controller.run.apply_deed(partial(sandbox.conjure, entry=entry))
        )
        if kind == "spell":
            how = self.shell.keymap.fill("Press <cast> to cast it.")
            self._controller.say(f"You know {entry.name}. {how}", quietly=True)


def reload_packs(controller: Controller) -> None:
    loaded_packs = controller.shell.loaded_packs
    loaded_packs.reload()
    if loaded_packs.problems:
        lines = list(map(plain, loaded_packs.problems))
        controller.shell.open(
            Reader(controller.shell, "Playing on with the packs as they were", lines)
        )
    else:
        controller.run.reload(loaded_packs.content)
        controller.say(
            "The packs are reloaded. Call a monster up again for its new Skill and HD.",
            quietly=True,
        )


def refresh(controller: Controller) -> None:
    controller.follow_news(controller.run.apply_deed(sandbox.refresh))
