"""The player's settings as the screen uses them. Broken ones give way to the defaults."""

from typing import Any

from msgspec.structs import replace

from game.packs.problems import printable
from game.storage import settings
from game.storage.files import StorageError
from game.ui.keymap import DEFAULTS, Keymap, PlainKeymap, faults, name_of
from game.ui.toolkit.keys import label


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

    def lost_keys(self) -> list[str]:
        """What to tell a player whose bindings, perhaps older than an action, take its key."""
        keymap, lines = self.keymap, []
        for action in (robbed := keymap.robbed()):
            key = DEFAULTS[action][0]
            lines.append(f"{name_of(action)}: {label(key)} is now {name_of(keymap.action(key))}.")
        if not robbed:
            return []
        return [
            "Your settings give the usual keys of these actions to others.",
            *lines,
            "They are still under All commands. Give them keys under Settings, or end this "
            f"notice with a line such as `{robbed[0]} = []` under [keys] in settings.toml.",
        ]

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
