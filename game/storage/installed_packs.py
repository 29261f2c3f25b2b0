"""The packs that can be switched on: those in the user's packs folder, and the examples."""

from pathlib import Path

from game.packs.reading.files import shipped
from game.packs.reading.pack import CORE, Pack
from game.packs.reading.spelling import as_id
from game.storage import settings
from game.storage.files import home


def folder() -> Path:
    return home() / "packs"


def installed() -> dict[str, Path]:
    """By the name of the file or folder. One of the user's hides an example of the same name."""
    return packs_in(shipped("examples")) | packs_in(folder())


def packs_in(place: Path) -> dict[str, Path]:
    return {
        path.name if path.is_dir() else path.stem: path
        for path in sorted(place.glob("[!.]*"), key=lambda path: path.name)  # As on any system.
        if path.is_dir() or path.suffix.lower() in (".toml", ".zip")
    }


def named(name: str) -> Path | None:
    """By the name of its file or folder, or else by its id."""
    known = installed()
    return known.get(name) or next((p for p in known.values() if Pack(p).id == as_id(name)), None)


def switched_on() -> list[Path]:
    """Raises ``StorageError`` if the settings cannot be read."""
    return paths_of(settings.load().packs)


def paths_of(names: tuple[str, ...]) -> list[Path]:
    return [path for name, path in installed().items() if name in names] if names else []


def switch(name: str) -> None:
    settings.change(packs=tuple(sorted({*settings.load().packs} ^ {name})))


def with_requirements(paths: list[Path]) -> list[Path]:
    """These, and the packs that they require, if those are installed or lie beside them."""
    packs = [Pack(path) for path in paths]
    for pack in packs:
        for name in map(as_id, pack.header.requires):
            if name not in (CORE, *(other.id for other in packs)):
                packs += filter(None, [_find(name, pack.path.resolve().parent)])
    return [pack.path for pack in packs]


def _find(name: str, beside: Path) -> Pack | None:
    named = [path for other, path in packs_in(beside).items() if as_id(other) == name]
    return next(
        (pack for pack in map(Pack, (*installed().values(), *named)) if pack.id == name), None
    )
