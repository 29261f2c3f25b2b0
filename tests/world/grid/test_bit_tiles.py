import pytest

from game.world.grid.bit_tiles import bits, rings, squarely_joined, steps_to
from game.world.grid.geometry import Direction

MIDDLE = (2, 2)


@pytest.mark.parametrize("way", Direction)
def test_a_dash_over_a_hurdle_is_one_step_in_any_direction(way):
    over = way.of(MIDDLE)
    start, beyond = bits([MIDDLE]), bits([way.of(over)])
    assert steps_to(beyond, rings(start, start | beyond)) is None
    assert steps_to(beyond, rings(start, start | beyond, bits([over]))) == 1


@pytest.mark.parametrize("way", Direction)
def test_tiles_that_touch_only_at_a_corner_are_not_squarely_joined(way):
    x, y = way.of(MIDDLE)
    start, both = bits([MIDDLE]), bits([MIDDLE, (x, y)])
    diagonal = x != MIDDLE[0] and y != MIDDLE[1]
    assert squarely_joined(start, both) == (start if diagonal else both)
