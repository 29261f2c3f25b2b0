import pytest

from game.engine import events
from game.rules.npcs import Shock
from game.world.state.creatures import Mood
from tests.support.stage import hall


def shocks(table):
    return [roll.shock for roll in table.all(events.MoraleRolled)]


@pytest.mark.parametrize(("dice", "broke"), [((3, 3), False), ((3, 4), True)])
def test_fight_8_a_lone_creatures_first_wound_breaks_it_above_its_morale(dice, broke):
    table = hall("@d....", d="dog").load(morale=dice)
    table.do("step e")
    assert shocks(table) == [Shock.FIRST_WOUND]
    assert (table["d"].mind.mood is Mood.FLEEING) == broke


def test_fight_8_each_shock_comes_once():
    table = hall("@d", d="dog")
    table["d"].hd = 5
    table.do("step e", "step e")
    assert (table["d"].wounds, shocks(table)) == (6, [Shock.FIRST_WOUND])


def test_fight_8_a_wound_does_not_shake_one_of_a_pack():
    table = hall("@dd", d="dog")
    table.do("step e")
    assert (table["d"].wounds, shocks(table)) == (3, [])


@pytest.mark.parametrize(("row", "expected"), [("@dd", [Shock.HALF_DOWN]), ("@ddd", [])])
def test_fight_8_half_their_number_down(row, expected):
    table = hall(row, d="dog").load(attack=[20])
    table.do("step e")
    assert shocks(table) == expected


def test_fight_8_a_leaders_fall():
    table = hall("@ddd", d="dog").load(attack=[20])
    table.world.group(table["d"]).leader = table["d"].id
    table.do("step e")
    assert shocks(table) == [Shock.LEADER_FELL]


@pytest.mark.parametrize(("hd", "expected"), [(7, []), (8, [Shock.OUTMATCHED])])
def test_fight_8_first_blood_lost_to_four_times_their_hit_dice(hd, expected):
    table = hall("@..dd", d="dog", mood=Mood.IDLE, hero={"hd": hd}).load(reaction=[1, 1])
    table.do("wait", "wait")
    assert (len(table.world.hunters), shocks(table)) == (2, [])
    table.do("step e")
    assert shocks(table) == expected


def test_fight_8_without_morale_nothing_breaks():
    table = hall("@s", s="shadow").load(attack=[15], morale=[6, 6])
    table.do("step e")
    assert (table["s"].wounds, shocks(table)) == (3, [])


def test_fight_8_the_routed_are_defeated_keep_their_things_and_leave_unchased():
    table = hall("@d..", d="dog").load(morale=[6, 6])
    loot = table.give("silver-ingot", table["d"])
    table.do("step e", *["wait"] * 8)
    assert (table.world.floor.items, table["d"].inventory) == ([], [loot])
    assert (table.hero.xp_pending, table.world.monsters) == (25, [])


@pytest.mark.parametrize(("dice", "stays"), [((4, 4), True), ((4, 5), False)])
def test_fight_8_a_hirelings_first_wound(dice, stays):
    table = hall("@Fd", d="dog").load(attack=[2, 2], morale=dice)
    table.do("wait")
    assert table.first(events.MoraleRolled).who.id == table["F"].id
    assert bool(table.state.followers) == stays


@pytest.mark.parametrize(("d6", "bolts"), [(3, True), (4, False)])
def test_npc_4_a_bearer_who_breaks_bolts_with_the_load_half_the_time(d6, bolts):
    table = hall("@Bd", d="dog").load(morale=[6, 6], bolt=[d6])
    table.give("silver-ingot", table["B"])
    table.do("wait")
    assert table.one(events.Deserted).with_load == bolts
    assert bool(table.world.floor.items) != bolts
