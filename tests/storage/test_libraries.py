"""What the libraries give, on which every seed depends."""

import hashlib
import tomllib
from pathlib import Path
from random import Random

import numpy as np
import tcod.constants
import tcod.map

from game.play import libraries
from game.world.paths import PathMap, straight_distances

CHANGED = "a library has changed what a seed gives: keep the old version, or raise EDITION"
WIDTH, HEIGHT = 48, 32


def cave(rock):
    chance = Random(1)
    return np.array([[chance.random() >= rock for _ in range(HEIGHT)] for _ in range(WIDTH)])


def tiles(ground):
    return [(x, y) for x in range(WIDTH) for y in range(HEIGHT) if ground[x, y]]


def digest(arrays):
    data = b"".join(array.astype("<i4").tobytes() for array in arrays)
    return hashlib.blake2b(data, digest_size=8).hexdigest()


def test_fields_of_view_are_as_they_were():
    views = (
        tcod.map.compute_fov(ground, pos, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
        for ground in map(cave, (0.04, 0.15))
        for pos in tiles(ground)
    )
    assert digest(views) == "cfc99d403c22ad6f", CHANGED


def test_paths_are_as_they_were():
    ground = cave(0.3)
    goals = tiles(ground)[::50]
    maps = [PathMap(ground, [goal]).costs for goal in goals]
    maps += [straight_distances(ground, goal, until=goals[0]) for goal in goals]
    assert digest(maps) == "2561a27b256c8ee4", CHANGED


def test_the_package_allows_only_the_versions_that_these_were_tried_with():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    pins = {library.replace(" ", "==") for library in libraries.IN_USE}
    assert pins <= set(project["project"]["dependencies"])
