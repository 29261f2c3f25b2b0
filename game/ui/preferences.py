"""The player's settings as the screen uses them. Broken ones give way to the defaults."""

from typing import Any

from msgspec.structs import replace

from game.packs.problems import printable
from game.storage import settings
from game.storage.files import StorageError
from game.ui.keymap import Keymap, PlainKeymap, faults


class Preferences:
    def __init__(self, *, plain: bool = False) -> None:
        self.plain = plain
        try:
            self.settings = settings.load()
            found = [f"{settings.path()}: {fault}" for fault in faults(self.settings.keys)]
        except StorageError as error:
            self.settings, found = settings.Settings(), [str(error)]
        self.problems = [printable(f"{problem}.") for problem in found]
        self.keymap = PlainKeymap() if plain else Keymap({} if found else self.settings.keys)

    def change(self, **values: Any) -> None:
        """It holds from now on, even if it raises ``StorageError`` because it cannot be saved."""
        self.settings = replace(self.settings, **values)
        if "keys" in values:
            self.keymap = Keymap(self.settings.keys)
            # Saving now would lose those of the file's bindings that are sound.
            if self.problems and self.settings.keys:
                raise StorageError(self.problems[0])
            self.problems = []
        settings.change(**values)
