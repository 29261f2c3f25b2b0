"""The player's settings as the screen uses them. Broken ones give way to the defaults."""

from typing import Any

from msgspec.structs import replace

from game.packs.problems import printable
from game.storage import settings
from game.storage.files import StorageError
from game.ui.keymap import Keymap, Words, faults


class Preferences:
    def __init__(self, *, plain: bool = False) -> None:
        self.plain = plain
        try:
            self.settings = settings.load()
        except StorageError:  # The library reads the same file, and reports it.
            self.settings = settings.Settings()
        self.problems = [
            printable(f"{settings.path()}: {fault}.") for fault in faults(self.settings.keys)
        ]
        self.keymap = Words() if plain else Keymap({} if self.problems else self.settings.keys)

    def change(self, **values: Any) -> None:
        """It holds from now on, even if it raises ``StorageError`` because it cannot be saved."""
        self.settings = replace(self.settings, **values)
        if "keys" in values and not self.plain:
            self.keymap = Keymap(self.settings.keys)
        settings.change(**values)
