"""What the run for home stops for."""

from game.engine import events
from game.play.commands import Step
from game.play.walks.base import Stop
from game.play.walks.homeward import Escape
from game.world.grid.geometry import Direction
from tests.engine.tricks import OURS, yard


def a_go_later(*rows):
    """The run has taken two steps, and ``p`` has marked the line between it and the hero."""
    table = yard(*rows, p="spitter").load(initiative=OURS)
    walk = Escape(lambda command: not table.run.refusal(command))
    for _ in range(2):
        table.do(walk.next_step(table.view))
    assert table.all(events.Foretold)
    return table, walk


def test_it_runs_on_past_an_intent_that_is_off_its_path():
    table, walk = a_go_later("<......@", "........", "........", ".......p")
    assert walk.next_step(table.view) == Step(Direction.W)


def test_it_stops_before_a_go_that_would_end_on_a_mark():
    table, walk = a_go_later("<.p....@")
    assert walk.next_step(table.view) is Stop.ENDS_ON_A_MARK
