"""When going for a stake asks for Stress."""

import pytest

from game.play.advice.routes import routes
from game.play.commands import Rush
from game.play.walks.to_a_stake import Raid
from tests.support.encounters import at_the_door, cast


@pytest.mark.parametrize(("fuse", "offered"), [(1, True), (2, False)])
def test_stake_4_a_rush_is_offered_only_on_the_last_go(fuse, offered):
    table = at_the_door()
    table.do("step e", "step e")
    table.world.floor.monsters.remove(cast(table, "hits"))
    table.hero.pos, table.staging.wagers[1].goes = table.at(8, 4), fuse
    assert table.view.last_step and routes(table.view, 1)[0].short > 0
    walk = Raid(lambda command: not table.run.refusal(command), 1, dashing=False)
    walk.next_step(table.view)
    assert walk.proposal == (Rush() if offered else None)
