"""The packs that the screen plays with, which can change while it is open."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import tomli

from game.packs.reading.files import core_pack, read_text
from game.storage import settings
from game.storage.files import StorageError

if TYPE_CHECKING:
    from game.packs.content import Content


class ModeInBrief(NamedTuple):
    id: str
    name: str
    floors: int


class LoadedPacks:
    """A broken pack is left out, with those that need it, and the rest are played.

    The core pack alone is not loaded until it is needed, so that the title starts quickly.
    """

    def __init__(self, given: list[Path], switched_on: tuple[str, ...] | None = None) -> None:
        self.given = given
        """Those from the command line, and adventures that have been chosen."""
        self.problems: list[str] = []
        self._content: Content | None = None
        """None for the core pack alone."""
        self._sound: list[Path] = []
        self._load(_switched_on() if switched_on is None else switched_on)

    @property
    def content(self) -> "Content":
        from game.packs.load import load_packs

        return self._content or load_packs()

    @property
    def count(self) -> int:
        """Apart from the core."""
        return len(self._content.packs) if self._content else 0

    @property
    def modes(self) -> dict[str, ModeInBrief]:
        if self._content is None:
            return self._core_modes
        return {m.id: ModeInBrief(m.id, m.name, m.floors) for m in self._content.modes.values()}

    @cached_property
    def _core_modes(self) -> dict[str, ModeInBrief]:
        modes = tomli.loads(read_text(core_pack() / "pack.toml"))["mode"]
        return {
            name: ModeInBrief(name, keys["name"], len(keys.get("floor") or keys["treasure"]))
            for name, keys in sorted(modes.items())
        }

    def add(self, path: Path) -> list[str]:
        """Until the game is closed. If that cannot be played, it is left out, and this says why."""
        before, known = self.given, self.problems
        self.given = [*before, path]
        self.reload()
        if path in self._sound:
            return []
        problems = [problem for problem in self.problems if problem not in known] or self.problems
        self.given = before
        self.reload()
        return problems

    def reload(self) -> None:
        self._load(_switched_on())

    def reload_if_switched(self) -> None:
        """For packs that were loaded with none switched on."""
        if switched_on := _switched_on():
            self._load(switched_on)

    def _load(self, switched_on: tuple[str, ...]) -> None:
        if not (switched_on or self.given):
            self._content, self.problems = None, []
            return
        from game.storage import installed_packs, loadable_packs

        paths = installed_packs.paths_of(switched_on) + self.given
        self._sound, self._content, problems = loadable_packs.load(paths)
        self.problems = list(map(str, problems))


def _switched_on() -> tuple[str, ...]:
    try:
        return settings.load().packs
    except StorageError:  # The preferences come from the same file, and report it.
        return ()
