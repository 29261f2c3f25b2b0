from collections import Counter
from itertools import count

import pytest

from game import load_packs
from game.packs.occasions import Occasion
from tests.support.monkey import Monkey


def test_random_legal_commands_break_nothing():
    seen, numbers = Counter(), count()
    while seen["random"] + seen["guided"] < 5000:
        seen += Monkey(f"monkey-{next(numbers)}").play(170)
    reached = ["floor 0", "floor 1", "floor 2", "floor 3", "in a fight", "in a sanctuary", "died"]
    reached += ["verb cast", "verb use", "verb test", "verb trade", "event Trod", "restored"]
    assert [place for place in reached if not seen[place]] == []


@pytest.mark.parametrize("occasion", [Occasion.STANDING, Occasion.ABSENCE])
def test_the_soak_can_invite_a_move_that_no_clock_brings(occasion):
    move = next(x for x in load_packs().moves.values() if x.when is occasion)
    states = (Monkey(f"invited-{n}", move.id).world.state for n in range(8))
    assert any(move.id in state.gm_clock.moves_made for state in states)
