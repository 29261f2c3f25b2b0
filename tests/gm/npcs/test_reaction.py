import pytest

from game.engine import events
from game.rules.npcs import reaction
from game.world.state.creatures import Mood
from tests.support.stage import hall


def meeting(row, total, **options):
    """Dogs whose 2d6 and temper come to this."""
    table = hall(row, d="dog", mood=Mood.IDLE, **options)
    dice = total - table.world.species(table["d"]).temper
    return table.load(reaction=[dice // 2, dice - dice // 2])


def test_npc_2_the_reaction_table():
    expected = ["hostile"] * 2 + ["unfriendly"] * 2 + ["indifferent"] * 3
    assert [reaction(n) for n in range(2, 13)] == expected + ["friendly"] * 2 + ["helpful"] * 2


@pytest.mark.parametrize(("total", "result"), [(3, "hostile"), (4, "unfriendly"), (9, "friendly")])
def test_npc_2_a_group_rolls_once_shifted_by_temper(total, result):
    table = meeting("@.......dd", total).load(sneak=[1])
    table.do("wait", "wait")
    assert table.one(events.Reacted).reaction == result
    assert len(table.world.hunters) == (2 if result == "hostile" else 0)


def test_npc_2_the_obvious_is_not_rolled():
    table = hall("@....s", s="shadow", mood=Mood.IDLE)
    table.do("wait")
    reacted = table.one(events.Reacted)
    assert (reacted.dice, reacted.reaction) == ((), "hostile")


@pytest.mark.parametrize(
    ("row", "total", "fight"), [("@.d", 4, True), ("@..d", 4, False), ("@.d", 7, False)]
)
def test_npc_2_the_unfriendly_attack_if_you_linger_within_two_tiles(row, total, fight):
    table = meeting(row, total)
    table.do(*["wait"] * 5)
    assert bool(table.all(events.Warned)) == bool(table.state.fight) == fight


@pytest.mark.parametrize(("total", "fight"), [(4, True), (7, True), (9, False)])
def test_npc_2_who_fights_for_their_treasure(total, fight):
    table = meeting("@t....d", total, t="silver-ingot")
    table.world.floor.items[0].hoard = table["d"].group
    table.do("step e", f"take {table['t'].id}")
    assert bool(table.state.fight) == fight


def test_npc_2_the_helpful_show_the_way_on():
    table = hall("@.h+....>", h="hireling", mood=Mood.IDLE).load(reaction=[6, 6])
    floor = table.world.floor
    assert not floor.known.codes[floor.down]
    table.do("wait")
    assert floor.known.codes[floor.down]


def test_attacking_one_angers_its_whole_group():
    table = meeting("@dd", 9)
    table.do("wait", f"strike {table['d'].id}")
    assert table.world.hunters == table.cast["d"]
