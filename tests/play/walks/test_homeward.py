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


def test_a_mark_on_the_stairs_is_no_reason_to_stop_short_of_climbing_them():
    table, walk = a_go_later("p.<..@")
    assert table.view.way_up in table.view.marked
    assert walk.next_step(table.view) == Step(Direction.W)


def test_it_ends_a_go_beside_a_mark_if_that_is_as_quick():
    table, walk = a_go_later("........", "<.p....@", "........")
    marked = table.view.marked
    for _ in range(2):
        table.do(walk.next_step(table.view))
    assert table.hero.pos not in marked
