"""What the game counts on in its libraries. CI also runs these on the lowest allowed versions."""

import hashlib
import tomllib
from importlib.metadata import version
from pathlib import Path
from random import Random

import numpy as np
import tcod.constants
import tcod.map

from game import load_packs
from game.storage import journal
from game.storage.saves.saved_run import SavedRun
from game.world.grid.paths import FAR, flood
from tests.support.saves import delve, edit, listed

SIDE = 40
CENTRE = (SIDE // 2, SIDE // 2)
NEW_EDITION = "runs would differ: keep the old version of tcod, or raise EDITION"


def caves():
    chance = Random(0)
    for _ in range(200):
        yield np.array([[chance.random() > 0.12 for _ in range(SIDE)] for _ in range(SIDE)])


def digest(arrays):
    return hashlib.sha256(str([array.tolist() for array in arrays]).encode()).hexdigest()[:12]


def test_only_the_version_of_tcod_that_is_tested_can_be_installed():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    assert f"tcod=={version('tcod')}" in project["project"]["dependencies"]


def test_the_field_of_view_is_what_it_was():
    symmetric = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    views = (tcod.map.compute_fov(cave, CENTRE, algorithm=symmetric) for cave in caves())
    assert digest(views) == "b4663e0ad190", NEW_EDITION


def test_distances_are_what_they_were():
    def distances(cave):
        far = np.full(cave.shape, FAR, np.int32)
        far[CENTRE] = 0
        flood(far, cave, 2, 3)
        return far

    assert digest(map(distances, caves())) == "00936b876214", NEW_EDITION


def test_a_journal_with_a_torn_last_line_is_read():
    saved = SavedRun.start("torn", load_packs(), quick=True)
    delve(saved, 3)
    saved.close()
    edit(saved.folder / journal.NAME, lambda data: data + b'{"do":"wa')
    assert [save.commands for save in listed()] == [3]
