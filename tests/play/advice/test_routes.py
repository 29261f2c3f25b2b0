"""Walking a way to a stake, with somebody in it."""

from game.play.advice.routes import RouteLeg, commands
from game.play.commands import Strike
from game.world.grid.geometry import distance
from tests.support.encounters import at_the_door, cast


def test_it_walks_up_to_a_foe_on_the_only_bridge_and_then_takes_it_on():
    table = at_the_door()
    table.do("step e")
    foe, floor = cast(table, "hits"), table.world.floor
    floor.monsters[:], foe.pos = [foe], table.at(3, 1)
    table.world.map.set_terrain(table.at(3, 4), "open-shaft")
    floor.learn([table.at(3, 4)])
    across = RouteLeg(0, table.at(5, 1))
    [step] = commands(table.view, across)
    table.do(step)
    assert distance(table.hero.pos, foe.pos) == 1
    assert Strike(foe.id) in commands(table.view, across)
