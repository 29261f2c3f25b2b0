from collections import Counter
from itertools import count

from game import Run
from tests.support.delver import Delver
from tests.support.monkey import Monkey


def test_a_sprint_can_be_won_and_the_delver_is_never_stuck():
    for n in range(20):
        run = Delver(Run(f"delve-{n}")).play()
        assert run.ending, f"delve-{n} is stuck after {run.commands} commands"
        if run.ending == "won":
            break
    assert run.ending == "won"
    assert run.view().tally.haul > 0


def test_random_legal_commands_break_nothing():
    seen, numbers = Counter(), count()
    while seen["random"] + seen["guided"] < 5000:
        seen += Monkey(f"monkey-{next(numbers)}").play(170)
    reached = ["floor 0", "floor 1", "floor 2", "floor 3", "in a fight", "in a sanctuary", "died"]
    reached += ["verb cast", "verb use", "verb test", "verb trade", "event Trod", "restored"]
    assert [place for place in reached if not seen[place]] == []
