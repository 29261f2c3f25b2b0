import ctypes

import numpy as np
import pytest

from game.world.grid.geometry import distance
from game.world.grid.lazy_paths import LazyPaths, StepCosts
from game.world.grid.paths import FAR, PathMap


def test_a_radius_bounds_the_map():
    paths = PathMap(np.ones((30, 30), bool), [(10, 10)], radius=3)
    assert paths.cost((10, 10)) == 0 < paths.cost((13, 13)) < FAR == paths.cost((14, 10))


def test_path_maps_leave_nothing_on_the_c_heap():
    class Heap(ctypes.Structure):
        _fields_ = (("before", ctypes.c_size_t * 7), ("used", ctypes.c_size_t * 3))

    try:
        heap = ctypes.CDLL("libc.so.6").mallinfo2
    except (OSError, AttributeError):
        pytest.skip("only glibc reports on its heap")
    heap.restype = Heap
    ground = np.ones((40, 40), bool)
    PathMap(ground, [(20, 20)])
    before = heap().used[0]
    for _ in range(1000):
        PathMap(ground, [(20, 20)])
    assert heap().used[0] - before < 200_000


@pytest.mark.parametrize("seed", range(6))
def test_lazy_paths_answer_as_a_whole_map_does(seed):
    chance = np.random.default_rng(seed)
    costs = np.pad(chance.choice(np.array([0, 1, 12], np.uint8), (28, 18), p=[0.35, 0.55, 0.1]), 1)
    ground, tiles = StepCosts(costs), [(x, y) for x in range(1, 29) for y in range(1, 19)]
    for radius in (None, 3, 12):
        goal = tiles[chance.integers(len(tiles))]
        lazy, whole = LazyPaths(ground, goal, radius), PathMap(costs, [goal], radius)
        for pos in sorted(tiles, key=lambda pos: distance(pos, goal) + chance.integers(4)):
            assert lazy.within(pos, 4) == (whole.steps(pos) <= 4)
            assert lazy.reaches(pos) == whole.reaches(pos)
            assert lazy.toward(pos, lambda _: True) == whole.toward(pos)
            assert lazy.cost(pos) == whole.cost(pos)
            assert radius or ground.leads(pos, goal) == whole.reaches(pos)
