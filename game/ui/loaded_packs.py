"""The packs that the screen plays with, which can change while it is open."""

from pathlib import Path

from game.packs.content import Content
from game.packs.load import load_packs
from game.packs.problems import PackError
from game.storage import installed_packs
from game.storage.files import StorageError


class LoadedPacks:
    """The packs in use. If they are broken, the last sound ones are kept."""

    def __init__(self, given: list[Path]) -> None:
        self.given = given
        """Those from the command line."""
        self.problems: list[str] = []
        self._content: Content | None = None
        self.reload()

    @property
    def content(self) -> Content:
        return self._content or load_packs()

    def reload(self) -> None:
        try:
            switched_on = installed_packs.switched_on()
        except StorageError:  # The preferences come from the same file, and report it.
            switched_on = []
        try:
            self._content = load_packs(installed_packs.with_requirements(switched_on + self.given))
            self.problems = []
        except PackError as error:
            self.problems = str(error).splitlines()
