"""The careful bot's use of the ground."""

from game.play.commands import Shove
from game.rules.combat import flanks
from game.tools.bots.fighting.footwork import Footwork
from tests.engine.tricks import OURS, yard


def footwork(table):
    return Footwork(table.run.content, table.view, table.view.chart)


def warned(*rows, kind):
    table = yard(*rows, p=kind).load(initiative=OURS)
    table.do("wait")
    assert table.hero.pos in table.view.marked
    return table


def test_it_steps_off_marked_tiles():
    table = warned(".....", "@...p", ".....", kind="spitter")
    step = next(footwork(table).dodge(keep_close=False))
    assert step.direction.of(table.hero.pos) not in table.view.marked


def test_with_nowhere_to_step_it_shoves():
    table = warned("@p..", kind="pounder")
    assert list(footwork(table).dodge(keep_close=True)) == [Shove(table["p"].id, 1)]


def test_it_shoves_into_a_hazard_and_not_into_thin_air():
    over_a_shaft, in_the_open = yard("@mo", o="shaft"), yard("@m..")
    assert list(footwork(over_a_shaft).shove(0)) == [Shove(over_a_shaft["m"].id, 0)]
    assert list(footwork(in_the_open).shove(0)) == []


def test_it_steps_round_to_a_flank():
    table = yard(".@.", ".tF", "...")
    step = next(footwork(table).improve(table.view.monsters[0]))
    assert flanks(table["t"].pos, step.direction.of(table.hero.pos), table.view.followers[0].pos)
