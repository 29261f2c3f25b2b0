import ctypes

import numpy as np
import pytest

from game.world.paths import FAR, PathMap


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
