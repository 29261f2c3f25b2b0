"""What a run needs, loaded while the title waits for a key."""

from contextlib import suppress
from importlib import import_module
from threading import Thread

from game.packs.problems import PackError
from game.ui.loaded_packs import LoadedPacks

MODULES = (
    "game.storage.saves.saved_run",
    "game.play.fresh_seeds",
    "game.ui.pages.page_for_run",
    "game.ui.pages.front.creation",
    "game.ui.pages.front.ending",
    "game.ui.pages.village.road",
    "game.ui.pages.village.village",
)


def preload(packs: LoadedPacks) -> Thread:
    """It must be joined before anything else is imported."""

    def load() -> None:
        for name in MODULES:
            import_module(name)
        with suppress(PackError):  # It is raised again, and told, when a run is started.
            _ = packs.content.digest

    (thread := Thread(target=load, name="preload")).start()
    return thread
