"""Putting a pack into the user's packs folder, and taking one out.

Nothing is deleted. What is removed or replaced goes to ``.removed`` in the same folder.
"""

import re
import shutil
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.packs.load import load_with_problems
from game.packs.problems import Problem, in_order
from game.packs.reading.files import MOST_BYTES, pack_files
from game.packs.reading.pack import CORE, ID, Pack
from game.packs.reading.spelling import as_id
from game.storage import installed_packs, loadable_packs, settings
from game.storage.files import StorageError, cannot_write

_PAPERS = ("licen", "readme", "copying")
"""How the names begin of those files of a folder that are kept beside its TOML."""
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def install(pack: Pack) -> tuple[Path, list[Path]]:
    """Returns where it is now, and where any earlier pack of the same id has gone."""
    if not ID.fullmatch(pack.id) or pack.id == CORE:
        raise StorageError(
            f"`{pack.id}` will not do as a pack's id; give one of letters, digits and hyphens, "
            'as in `id = "my-pack"` under [pack]'
        )
    if _DEVICE.fullmatch(pack.id):
        raise StorageError(f"Windows keeps the name `{pack.id}` for a device; use another id")
    folder, source = installed_packs.folder(), pack.path
    suffix = "" if source.is_dir() else ".zip" if source.suffix.lower() == ".zip" else ".toml"
    target, earlier = folder / f"{pack.id}{suffix}", _own_with_id(pack.id)
    if any(path.resolve() == source.resolve() for path in earlier):
        return source, []
    if (other := _own().get(pack.id)) and other not in earlier:
        raise StorageError(f"{other} has that name, and is another pack; rename or remove it")
    was_on = [
        name for name, path in _own().items() if path in earlier and name in settings.load().packs
    ]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".") as draft:
            _copy(source, copy := Path(draft) / target.name)
            gone = list(map(_set_aside, earlier))
            copy.replace(target)
    except OSError as error:
        raise cannot_write(target, error) from error
    if was_on:
        settings.change(packs=tuple(sorted({*settings.load().packs} - {*was_on} | {pack.id})))
    return target, gone


def spoilt_by(pack: Pack) -> list[Problem]:
    """What would go wrong, if it were installed, in packs that can be played now."""
    earlier = _own_with_id(pack.id)
    if not earlier:
        return []
    on = installed_packs.switched_on()
    groups = [on, *([path] for path in _own().values() if path not in (*on, *earlier))]
    problems = []
    for group in groups:
        needed = installed_packs.with_requirements(group)
        if any(path in earlier for path in needed):
            sound = installed_packs.with_requirements(loadable_packs.load(group).paths)
            problems += _errors([pack.path, *(path for path in sound if path not in earlier)])
    return in_order(problems)


def clashes(pack: Pack) -> list[Problem]:
    """What would go wrong if it were played beside the packs that are switched on."""
    others = [path for path in installed_packs.switched_on() if Pack(path).id != pack.id]
    return _errors([*loadable_packs.load(others).paths, pack.path]) if others else []


def _errors(paths: list[Path]) -> list[Problem]:
    return load_with_problems(installed_packs.with_requirements(paths)).errors


def remove(name: str) -> list[Path]:
    """Returns where it has gone."""
    own = _own()
    paths = [own[name]] if name in own else _own_with_id(as_id(name))
    if not paths:
        shipped = installed_packs.named(name)
        raise StorageError(
            f"`{name}` comes with the game, and cannot be removed"
            if shipped
            else f"no pack `{name}` is installed; `deepwick pack list` shows those that are"
        )
    ids = {Pack(path).id for path in paths}
    # Among what it needs itself, one that requires it is in a circle, and cannot be played anyway.
    needed = installed_packs.with_requirements(paths)
    for other in (Pack(path) for path in own.values() if path not in needed):
        if not ids.isdisjoint(map(as_id, other.header.requires)):
            raise StorageError(f"`{other.id}` requires it; remove that first")
    on = settings.load().packs
    try:
        gone = list(map(_set_aside, paths))
    except OSError as error:
        raise cannot_write(paths[0], error) from error
    if left := tuple(x for x in on if own.get(x) in paths):
        settings.change(packs=tuple(x for x in on if x not in left))
    return gone


def _own() -> dict[str, Path]:
    return installed_packs.packs_in(installed_packs.folder())


def _own_with_id(pack_id: str) -> list[Path]:
    return [path for path in _own().values() if Pack(path).id == pack_id]


def _copy(source: Path, target: Path) -> None:
    if not source.is_dir():
        shutil.copyfile(source, target)
        return
    papers = [
        path
        for path in source.iterdir()
        if path.name.lower().startswith(_PAPERS) and path.is_file()
        if path.stat().st_size <= MOST_BYTES
    ]
    for file in {*pack_files(source), *papers}:
        (copy := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _set_aside(path: Path) -> Path:
    (removed := path.parent / ".removed").mkdir(exist_ok=True)
    names = (path.name if n == 1 else f"{path.stem}-{n}{path.suffix}" for n in count(1))
    return path.replace(next(removed / name for name in names if not (removed / name).exists()))
