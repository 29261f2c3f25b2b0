"""The race with the fuses, on one row of tiles."""

import pytest

from game.tools.bots.encounters.races import FuseRace, RaceGround, RaceStake

ODDS = (0.5, 0.7)
"""With no push, and with one. So for a stake of 100, a push is worth 20."""
PUSHES = pytest.mark.parametrize(("stress", "pushes", "worth"), [(5, 1, 65), (30, 0, 50)])


def outlook(columns, stake, stress, dashes=()):
    ground = frozenset((x, 0) for x in columns)
    race = FuseRace(RaceGround(ground, dashes, (stake,), most_pushes=1, stress=stress))
    return race.outlook((0, 0), steps=0, slots=5, left=frozenset({0}))


@PUSHES
def test_a_catch_is_pushed_only_if_that_gains_more_than_it_costs(stress, pushes, worth):
    runner = RaceStake(100, 1, ((1, 0),), beside=True, catch=ODDS)
    best = outlook([0, 1], runner, stress)
    assert (best.move.pushes, best.worth) == (pushes, pytest.approx(worth))


@PUSHES
def test_a_leap_is_pushed_only_if_that_gains_more_than_it_costs(stress, pushes, worth):
    beyond_a_gap = RaceStake(100, 1, ((2, 0),), beside=False)
    best = outlook([0, 2], beyond_a_gap, stress, dashes=(((0, 0), (1, 0), (2, 0), ODDS),))
    assert (best.move.pushes, best.worth) == (pushes, pytest.approx(worth))
