"""Loading as many packs as can be played together, so that a broken one spoils no other."""

from pathlib import Path
from typing import NamedTuple

from game.packs.content import Content
from game.packs.load import load_packs
from game.packs.problems import PackError, Problem, in_order
from game.storage.installed_packs import with_requirements


class Sound(NamedTuple):
    paths: list[Path]
    content: Content
    problems: list[Problem]
    """Of the packs that were left out."""


def load(paths: list[Path]) -> Sound:
    """Of two that clash, the first is kept."""
    return _adding(paths, Sound([], load_packs(), []))


def _adding(paths: list[Path], sound: Sound) -> Sound:
    together = sound.paths + paths
    try:
        return Sound(together, load_packs(with_requirements(together)), sound.problems)
    except PackError as error:
        if len(paths) == 1:
            return sound._replace(problems=in_order([*sound.problems, *error.problems]))
    half = len(paths) // 2
    return _adding(paths[half:], _adding(paths[:half], sound))
