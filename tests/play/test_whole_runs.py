from collections import Counter
from itertools import count

from tests.support.monkey import Monkey


def test_random_legal_commands_break_nothing():
    seen, numbers = Counter(), count()
    while seen["random"] + seen["guided"] < 5000:
        seen += Monkey(f"monkey-{next(numbers)}").play(170)
    reached = ["floor 0", "floor 1", "floor 2", "floor 3", "in a fight", "in a sanctuary", "died"]
    reached += ["verb cast", "verb use", "verb test", "verb trade", "event Trod", "restored"]
    assert [place for place in reached if not seen[place]] == []
